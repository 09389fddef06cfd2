// How floats lie in a texel, and what depends on their bits.
// Most of this is macros: NVIDIA's compiler allocates a tiled product's registers by what it sees.

#define Element float
#define Packet vec4
// A square of one packet for each column.
#define Block mat4
// These have an entry for each component of a packet.
#define Mask bvec4
#define Indices ivec4
#define Distances uvec4

const Indices LANE_NUMBERS = Indices(0, 1, 2, 3);

#define asPacket(texel) (texel)
#define asTexel(packet) (packet)
#define wordsOfLanes(lanes) (lanes)
#define scalarAt(word) uintBitsToFloat(ARGUMENT(word))
// As the first words of a reduction's state.
#define bitsOfElement(element) uvec4(floatBitsToUint(element), 0u, 0u, 0u)

#define FOR_EACH_LANE(DO) DO(0) DO(1) DO(2) DO(3)
#define PACKET_OF_LANES(OF) Packet(OF(0), OF(1), OF(2), OF(3))
#define TREE_OF_LANES(JOIN, OF) JOIN(JOIN(OF(0), OF(1)), JOIN(OF(2), OF(3)))

// A lane that is known only at run time, modulo their number.
Element laneOf(Packet packet, uint lane) {
  vec2 pair = (lane & 2u) != 0u ? packet.zw : packet.xy;
  return (lane & 1u) != 0u ? pair.y : pair.x;
}

// Lane r takes lane r ^ bits, modulo their number.
Packet exchangedLanes(Packet packet, int bits) {
  Packet pairs = (bits & 2) != 0 ? packet.zwxy : packet;
  return (bits & 1) != 0 ? pairs.yxwz : pairs;
}

const uint MAGNITUDE_BITS = 0x7fffffffu;
const uint MANTISSA_BITS = 0x007fffffu;
const uint INFINITY_BITS = 0x7f800000u;

#define NEARLY_LARGEST 3e38
// The reciprocal of anything larger is close to being flushed.
#define HUGE_DIVISOR 1e37

// A magnitude's place in rising or falling order, with NaN last in both. It is an integer of RANK_WORDS words,
// because comparisons of floats see subnormals as zero.
#define RANK_WORDS 1

uint rankOf(Element element, bool falls) {
  uint bits = floatBitsToUint(element) & MAGNITUDE_BITS;
  return min(falls ? INFINITY_BITS - bits : bits, INFINITY_BITS + 1u);
}

#if REFINES_AS_WRITTEN
#define opaque(value) (value)
#define firstGuess(value) (value)
#else
// The same value, but an optimiser cannot simplify what follows by how it was computed.
float opaque(float value) {
  return uintBitsToFloat(floatBitsToUint(value) ^ OPAQUE_ZERO);
}

// Where a Newton step starts. With no fused multiplication the step can pass an exact result by, so the last two
// bits are rounded off, which lands on any short one.
float firstGuess(float value) {
  return uintBitsToFloat((floatBitsToUint(value) + 2u) & ~(3u | OPAQUE_ZERO));
}
#endif
