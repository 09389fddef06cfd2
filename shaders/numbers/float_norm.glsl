// The fold of the Euclidean norm, over the whole float range. The state is three sums of squares: of small elements scaled up,
// of middling ones, and of large ones scaled down. Scaling up edits the exponent's bits, which a compiler cannot
// reorder and a driver does not flush.

const uint SCALE = 86u << 23;
const uint ONE_BITS = 127u << 23;
const uint SMALL_BELOW = (127u - 40u) << 23;
const uint LARGE_FROM = (127u + 40u) << 23;
const float SCALED_SUBNORMAL_UNIT = 1.0842021724855044e-19;  // 2^(86 - 149)

// A packet is of the class of its largest element, beside which what underflows is too small to count.
uvec4 squaresOf(vec4 x) {
  uvec4 magnitudes = floatBitsToUint(x) & MAGNITUDE_BITS;
  uint largest = max(max(magnitudes.x, magnitudes.y), max(magnitudes.z, magnitudes.w));
  bool isSmall = largest < SMALL_BELOW;
  bool isLarge = largest - LARGE_FROM < INFINITY_BITS - LARGE_FROM;
  vec4 raised = uintBitsToFloat(magnitudes + (isSmall ? SCALE : 0u));
  // Raising gave a subnormal a hidden bit. Without it, and doubled, it is the lesser of these two.
  float twoHiddenBits = isSmall ? 2.0 * uintBitsToFloat(SCALE) : 0.0;
  vec4 inRange = min(raised * (isLarge ? uintBitsToFloat(ONE_BITS - SCALE) : 1.0), 2.0 * raised - twoHiddenBits);
  uint squares = floatBitsToUint(dot(inRange, inRange));
  return uvec4(isSmall ? squares : 0u, isSmall || isLarge ? 0u : squares, isLarge ? squares : 0u, 0u);
}

uvec4 addSquares(uvec4 first, uvec4 second) {
  return uvec4(floatBitsToUint(uintBitsToFloat(first.xyz) + uintBitsToFloat(second.xyz)), 0u);
}

// A sum of squares on the scale of the next larger class. What underflows is too small to count there.
float scaledDownTwice(uint bits) {
  return bits > 2u * SCALE + MANTISSA_BITS ? uintBitsToFloat(bits - 2u * SCALE) : 0.0;
}

// One Newton step makes the root of a perfect square exact, which sqrt alone does not promise.
uint rootBits(float square) {
  float root = firstGuess(sqrt(square));
  return floatBitsToUint(root + (square - root * root) * (0.5 / root));
}

uvec4 rootOfSquares(uvec4 state) {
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
  return uvec4(bits, 0u, 0u, 0u);
}
