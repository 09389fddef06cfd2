// Single precision: how floats lie in a texel, and their bits.
// Most of this is macros: NVIDIA's compiler allocates a tiled product's registers by what it sees.

#define Real float
#define Pair vec2
#define Packet vec4
// A square of one packet for each column.
#if LANES == 4
#define Block mat4
#else
#define Block mat2x4
#endif
// These have an entry for each real in a packet.
#define Mask bvec4
#define Indices ivec4
#define Distances uvec4

#define REAL_WORDS 1
#define REAL_NUMBERS Indices(0, 1, 2, 3)

#define asPacket(texel) (texel)
#define asTexel(packet) (packet)
#define realAt(word) uintBitsToFloat(ARGUMENT(word))

// The high word has the sign, the exponent and the first HIGH_FRACTION_BITS of the fraction.
#define highWordOf(real) floatBitsToUint(real)
#define lowWordOf(real) 0u
#define realOfWords(high, low) uintBitsToFloat(high)

const int FRACTION_BITS = 23;
const int HIGH_FRACTION_BITS = 23;
const int EXPONENT_BIAS = 127;

#define NEARLY_LARGEST 3e38
// The reciprocal of anything larger is close to being flushed.
#define HUGE_DIVISOR 1e37
// The Newton steps that make a quotient or a root as good as a float's is in GLSL, for its own precision.
const int EXTRA_STEPS = 0;

// Rounds off the last two bits. `zero` is 0.
float shortened(float value, uint zero) {
  return uintBitsToFloat((floatBitsToUint(value) + 2u) & ~(3u | zero));
}
