// The Euclidean norm, over the whole range. The state is the high and the low word of a sum of squares, and the class
// of numbers/range.glsl by which they were scaled.

uvec4 stateOfSquares(Real sum, uint sizeClass) {
  return uvec4(highWordOf(sum) & MAGNITUDE_BITS, lowWordOf(sum), sizeClass, 0u);
}

uvec4 squaresOf(Packet x) {
  uint sizeClass = classOf(x);
  for (int index = 0; index < TEXEL_WORDS / REAL_WORDS; ++index) x[index] = magnitudeInRange(x[index], sizeClass);
  return stateOfSquares(dot(x, x), sizeClass);
}

// What underflows on the scale of a larger class is too small to count there.
Real squaresInClass(uvec4 state, uint sizeClass) {
  uint drop = (sizeClass - state.z) * (2u * SCALE);
  return realOfWords(max(state.x, drop) - drop, state.y);
}

uvec4 addSquares(uvec4 first, uvec4 second) {
  uint sizeClass = max(first.z, second.z);
  return stateOfSquares(squaresInClass(first, sizeClass) + squaresInClass(second, sizeClass), sizeClass);
}

uvec4 rootOfSquares(uvec4 state) {
  uvec2 words = state.xy;
  if (state.x != 0u && state.x < INFINITY_BITS) {
    Real root = rootOf(realOfWords(state.x, state.y));
    // A subnormal result is rounded by adding the hidden bit, which then goes with the rest of the exponent.
    bool isSubnormal = state.z == SMALL && highWordOf(root) < HIDDEN_BITS;
    if (isSubnormal) root = hidden(root) + realOfWords(HIDDEN_BITS, 0u);
    words = uvec2(highWordOf(root) + state.z * SCALE - (isSubnormal ? HIDDEN_BITS : SCALE), lowWordOf(root));
    if (words.x >= INFINITY_BITS) words = uvec2(INFINITY_BITS, 0u);
  }
  return bitsOfPacket(Packet(realOfWords(words.x, words.y)));
}
