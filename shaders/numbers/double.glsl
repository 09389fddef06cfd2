// Double precision, with the names that float.glsl explains.

#define Real double
#define Pair dvec2
#define Packet dvec2
// No matrix has one column, so a block of one complex number leaves the second unused.
#define Block dmat2
#define Mask bvec2
#define Indices ivec2
#define Distances uvec2

#define REAL_WORDS 2
#define REAL_NUMBERS Indices(0, 1)

Packet asPacket(vec4 texel) {
  uvec4 words = floatBitsToUint(texel);
  return Packet(packDouble2x32(words.xy), packDouble2x32(words.zw));
}

vec4 asTexel(Packet packet) {
  return uintBitsToFloat(uvec4(unpackDouble2x32(packet.x), unpackDouble2x32(packet.y)));
}

#define realAt(word) realOfWords(ARGUMENT((word) + 1), ARGUMENT(word))

#define highWordOf(real) unpackDouble2x32(real).y
#define lowWordOf(real) unpackDouble2x32(real).x
#define realOfWords(high, low) packDouble2x32(uvec2(low, high))

const int FRACTION_BITS = 52;
const int HIGH_FRACTION_BITS = 20;
const int EXPONENT_BIAS = 1023;

#define NEARLY_LARGEST 1.6e308LF
#define HUGE_DIVISOR 5e306LF
// GLSL promises doubles no more than a float's accuracy.
const int EXTRA_STEPS = 2;

double shortened(double value, uint zero) {
  uint low = lowWordOf(value) + 2u;
  return realOfWords(highWordOf(value) + (low < 2u ? 1u : 0u), low & ~(3u | zero));
}
