// The fold that calls a user's identity() and combine(). It follows the user's source. A state is the
// value and, where loops are checked, the number of terms in it: any loop that is cut short loses some.

uvec4 stateOf(float value, uint terms) {
  return uvec4(floatBitsToUint(value), USER_CHECKS_LOOPS != 0 ? terms : 0u, 0u, 0u);
}

uvec4 userIdentity() {
  resetScalars();
  return stateOf(USER_IDENTITY(), 0u);
}

uvec4 userCombine(uvec4 first, uvec4 second) {
  // The launch that only compiles has no terms, and scalars on which a loop might never end.
  if (USER_LOOPS != 0 && USER_COUNT == 0) return first;
  resetScalars();
  float value = USER_COMBINE(uintBitsToFloat(first.x), uintBitsToFloat(second.x));
  return stateOf(value, loopsStillRun() ? first.y + second.y : 0u);
}

uvec4 userFinish(uvec4 state) {
  return uvec4(state.x, state.y == uint(USER_COUNT) && loopsStillRun() ? 0u : 1u, 0u, 0u);
}
