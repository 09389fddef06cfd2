// A dot product of floats with more than double precision's accuracy, in integers alone. The state is a 64-bit two's
// complement mantissa of at most 62 bits (low, high), a biased exponent, and flags for values that are not finite.

const uint MANTISSA_BITS = 0x007fffffu;
const uint PLUS_INFINITY = 1u;
const uint MINUS_INFINITY = 2u;
const uint NOT_A_NUMBER = 3u;
// The value of a state is its mantissa times 2^(exponent - WIDE_BIAS). Zero has the least exponent.
const int WIDE_BIAS = 2 * (150 + 32) + 13;

uvec2 negated(uvec2 wide) {
  return uvec2(0u - wide.x, ~wide.y + (wide.x == 0u ? 1u : 0u));
}

uvec2 added(uvec2 first, uvec2 second) {
  uint low = first.x + second.x;
  return uvec2(low, first.y + second.y + (low < first.x ? 1u : 0u));
}

uvec2 shiftedDown(uvec2 wide, uint count) {
  if (count >= 32u) wide = uvec2(wide.y, uint(int(wide.y) >> 31));
  uint rest = count >= 64u ? 31u : count & 31u;
  return uvec2(wide.x >> rest | (wide.y << 1) << (31u - rest), uint(int(wide.y) >> rest));
}

// A 24-bit mantissa with its top bit set, and the float's exponent field plus 32.
uvec2 unpacked(uint magnitudeBits) {
  bool isSubnormal = magnitudeBits <= MANTISSA_BITS;
  uint bits = isSubnormal ? floatBitsToUint(float(magnitudeBits)) : magnitudeBits;
  return uvec2((bits & MANTISSA_BITS) | 0x00800000u, (bits >> 23) + (isSubnormal ? 32u - 149u : 32u));
}

uvec4 wideTerm(float x, float y, int index) {
  uvec2 bits = floatBitsToUint(vec2(x, y));
  bool isNegative = (bits.x ^ bits.y) > MAGNITUDE_BITS;
  bits &= MAGNITUDE_BITS;
  uint least = min(bits.x, bits.y);
  uint most = max(bits.x, bits.y);
  uvec2 first = unpacked(bits.x);
  uvec2 second = unpacked(bits.y);
  // The exact 48-bit product from 12-bit halves, placed 13 bits up.
  uvec2 a = uvec2(first.x & 0xfffu, first.x >> 12);
  uvec2 b = uvec2(second.x & 0xfffu, second.x >> 12);
  uint low = a.x * b.x;
  uint middle = a.x * b.y + a.y * b.x + (low >> 12);
  uvec2 exact = uvec2((low & 0xfffu) << 13 | middle << 25, (a.y * b.y << 5) + (middle >> 7));
  uvec4 finite = uvec4(isNegative ? negated(exact) : exact, first.y + second.y, 0u);
  uint flags = most > INFINITY_BITS || least == 0u ? NOT_A_NUMBER : isNegative ? MINUS_INFINITY : PLUS_INFINITY;
  return most >= INFINITY_BITS ? uvec4(0u, 0u, 0u, flags) : least == 0u ? zeroState() : finite;
}

uvec4 addWide(uvec4 first, uvec4 second) {
  uvec4 large = first.z >= second.z ? first : second;
  uvec4 small = first.z >= second.z ? second : first;
  uvec2 sum = added(large.xy, shiftedDown(small.xy, large.z - small.z));
  uint carry = sum.y + 0x20000000u >= 0x40000000u ? 1u : 0u;
  return uvec4(shiftedDown(sum, carry), (sum.x | sum.y) == 0u ? 0u : large.z + carry, first.w | second.w);
}

// The top `kept` bits of a mantissa whose bit 61 is its highest, rounded to nearest with ties to even.
uvec2 rounded(uvec2 mantissa, int kept) {
  uint dropped = uint(62 - kept);
  uvec2 belowHalf = shiftedDown(uvec2(~0u, MAGNITUDE_BITS), 64u - dropped);
  uvec2 isOdd = uvec2(shiftedDown(mantissa, dropped).x & 1u, 0u);
  return shiftedDown(added(added(mantissa, belowHalf), isOdd), dropped);
}

uvec2 roundedWide(uvec4 state, bool toFloat) {
  bool isNegative = state.w != 0u ? state.w == MINUS_INFINITY : state.y > MAGNITUDE_BITS;
  uint signBit = isNegative ? ~MAGNITUDE_BITS : 0u;
  if (state.w != 0u) {
    bool isNan = state.w == NOT_A_NUMBER;
    return toFloat ? uvec2(isNan ? 0x7fc00000u : INFINITY_BITS | signBit, 0u) : uvec2(0u, isNan ? 0x7ff80000u : 0x7ff00000u | signBit);
  }
  if (state.z == 0u) return uvec2(0u);
  uvec2 mantissa = isNegative ? negated(state.xy) : state.xy;
  int power = int(state.z) - WIDE_BIAS + 61;
  for (; mantissa.y < 0x20000000u && power > -1000; --power) mantissa = added(mantissa, mantissa);
  // The mantissa's top bit adds one to the exponent field, and a carry from rounding adds another.
  if (!toFloat) return rounded(mantissa, 53) + uvec2(0u, uint(power + 1022) << 20 | signBit);
  if (power > 127) return uvec2(INFINITY_BITS | signBit, 0u);
  if (power < -150) return uvec2(signBit, 0u);
  return uvec2((rounded(mantissa, min(24, power + 150)).x + (uint(max(power + 126, 0)) << 23)) | signBit, 0u);
}

uvec4 wideAsDouble(uvec4 state) {
  return uvec4(roundedWide(state, false), 0u, 0u);
}

#ifdef FOLD_SCALAR
uvec4 widePlusScalar(uvec4 state) {
  return uvec4(roundedWide(addWide(state, wideTerm(FOLD_SCALAR(0), 1.0, 0)), true), 0u, 0u);
}
#endif
