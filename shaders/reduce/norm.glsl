// The Euclidean norm over the whole float range. The state is three sums of squares: of small elements scaled up,
// of middling ones, and of large ones scaled down. Scaling edits the exponent's bits, which a compiler cannot
// reorder and a driver does not flush.

const uint SCALE = 86u << 23;
const uint SMALL_BELOW = (127u - 40u) << 23;
const uint LARGE_FROM = (127u + 40u) << 23;
const float SCALED_SUBNORMAL_UNIT = 1.0842021724855044e-19;  // 2^(86 - 149)

uvec4 identity() {
  return uvec4(0u);
}

uvec4 term(float x, float y, int index) {
  uint magnitude = floatBitsToUint(x) & MAGNITUDE_BITS;
  bool isSmall = magnitude < SMALL_BELOW;
  bool isLarge = magnitude - LARGE_FROM < INFINITY_BITS - LARGE_FROM;
  float scaled = uintBitsToFloat(magnitude + (isSmall ? SCALE : isLarge ? 0u - SCALE : 0u));
  // A subnormal has no hidden bit: take it away again, and double what is left.
  float hiddenBit = uintBitsToFloat(SCALE);
  scaled = magnitude <= MANTISSA_BITS ? 2.0 * (scaled - hiddenBit) : scaled;
  uint square = floatBitsToUint(scaled * scaled);
  return uvec4(isSmall ? square : 0u, isSmall || isLarge ? 0u : square, isLarge ? square : 0u, 0u);
}

uvec4 combine(uvec4 first, uvec4 second) {
  return uvec4(floatBitsToUint(uintBitsToFloat(first.xyz) + uintBitsToFloat(second.xyz)), 0u);
}

// A sum of squares on the scale of the next larger class. What underflows is too small to count there.
float scaledDownTwice(uint bits) {
  return bits > 2u * SCALE + MANTISSA_BITS ? uintBitsToFloat(bits - 2u * SCALE) : 0.0;
}

// One Newton step makes the root of a perfect square exact, which sqrt alone does not promise.
uint rootBits(float square) {
  float root = sqrt(square);
  return floatBitsToUint(root + (square - root * root) * (0.5 / root));
}

uvec2 finish(uvec4 state) {
  vec3 sums = uintBitsToFloat(state.xyz);
  uint bits = 0u;
  if (state.y >= INFINITY_BITS) {
    bits = state.y & MAGNITUDE_BITS;
  } else if (state.z != 0u) {
    bits = min(rootBits(sums.z + scaledDownTwice(state.y)) + SCALE, INFINITY_BITS);
  } else if (state.y != 0u) {
    bits = rootBits(sums.y + scaledDownTwice(state.x));
  } else if (state.x != 0u) {
    bits = rootBits(sums.x);
    bits = bits > SCALE + MANTISSA_BITS ? bits - SCALE : uint(uintBitsToFloat(bits) / SCALED_SUBNORMAL_UNIT + 0.5);
  }
  return uvec2(bits, 0u);
}
