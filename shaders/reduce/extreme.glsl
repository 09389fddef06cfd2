// The index of the largest magnitude, or with OPERATOR_OPTION of the smallest. Magnitudes are compared as
// integers, because float comparisons see subnormals as zero. The state is (rank, complement of the index), and the
// greater pair wins: so NaN beats everything, and the lowest index breaks a tie.

uvec4 identity() {
  return uvec4(0u);
}

uvec4 term(float x, float y, int index) {
  uint magnitude = floatBitsToUint(x) & MAGNITUDE_BITS;
  uint rank = OPERATOR_OPTION != 0 ? INFINITY_BITS - magnitude : magnitude;
  return uvec4(min(rank, INFINITY_BITS + 1u), ~uint(index), 0u, 0u);
}

uvec4 combine(uvec4 first, uvec4 second) {
  return first.x > second.x || (first.x == second.x && first.y > second.y) ? first : second;
}

uvec2 finish(uvec4 state) {
  return uvec2(~state.y + 1u, 0u);
}
