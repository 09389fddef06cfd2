// The reduce operator that gives 1 if a vector holds the bits of the scalar, and 0 if not.

uvec4 identity() {
  return uvec4(0u);
}

uvec4 term(float x, float y, int index) {
  return uvec4(floatBitsToUint(x) == floatBitsToUint(OPERATOR_SCALAR));
}

uvec4 combine(uvec4 first, uvec4 second) {
  return first | second;
}

uvec2 finish(uvec4 state) {
  return uvec2(floatBitsToUint(float(state.x)), 0u);
}
