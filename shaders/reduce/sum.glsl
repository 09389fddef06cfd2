// Sums of floats. A matrix product keeps four in a state; dot and asum use the first.

uvec4 identity() {
  return uvec4(0u);
}

uvec4 term(float x, float y, int index) {
  return uvec4(floatBitsToUint(OPERATOR_OPTION != 0 ? abs(x) : x * y), 0u, 0u, 0u);
}

uvec4 combine(uvec4 first, uvec4 second) {
  return floatBitsToUint(uintBitsToFloat(first) + uintBitsToFloat(second));
}

uvec2 finish(uvec4 state) {
  return uvec2(state.x, 0u);
}
