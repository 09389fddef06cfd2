// A texel holds a packet of LANES elements, each of ELEMENT_WORDS words. An address counts elements.

const uint LAST_LANE = uint(LANES - 1);
const int ALL_LANES = (1 << LANES) - 1;
const int ALL_WORDS = (1 << TEXEL_WORDS) - 1;

#define TEXEL_OF(address) ((address) >> LANE_SHIFT)
#define LANE_OF(address) ((address) & LAST_LANE)
#define START_OF(texel) ((texel) << LANE_SHIFT)
#define PACKETS_IN(count) (((count) + (LANES - 1)) >> LANE_SHIFT)
#define UNSIGNED_PACKETS_IN(count) (uint((count) + (LANES - 1)) >> LANE_SHIFT)

// These repeat a macro, which takes a lane's number. wordsOfLanes() turns one kind of set into the other.
#if LANES == 4
#define FOR_EACH_LANE(DO) DO(0) DO(1) DO(2) DO(3)
#define PACKET_OF_LANES(OF) Packet(OF(0), OF(1), OF(2), OF(3))
#define TREE_OF_LANES(JOIN, OF) JOIN(JOIN(OF(0), OF(1)), JOIN(OF(2), OF(3)))
#define wordsOfLanes(lanes) (lanes)
#elif LANES == 2
#define PACKET_OF_LANES(OF) Packet(OF(0), OF(1))
#define TREE_OF_LANES(JOIN, OF) JOIN(OF(0), OF(1))
#define wordsOfLanes(lanes) (((lanes) & 1) * 3 | ((lanes) & 2) * 6)
#else
#define PACKET_OF_LANES(OF) Packet(OF(0))
#define TREE_OF_LANES(JOIN, OF) OF(0)
#define wordsOfLanes(lanes) ((lanes) * ALL_WORDS)
#endif

// Sets of lanes or words are bit masks, because GLSL has no logic on boolean vectors.
int lanesBetween(int first, int last) {
  return ((1 << (clamp(last, -1, LANES - 1) + 1)) - 1) & -(1 << clamp(first, 0, LANES));
}

// Takes `chosen` in the given words and `other` in the rest. It only moves bits, so NaN in the rest is harmless.
vec4 selectWords(int words, vec4 chosen, vec4 other) {
  return mix(other, chosen, notEqual(ivec4(words) & ivec4(1, 2, 4, 8), ivec4(0)));
}

#define selectLanes(lanes, chosen, other) asPacket(selectWords(wordsOfLanes(lanes), asTexel(chosen), asTexel(other)))

// The words from `first` modulo their number of one texel, running on into the next.
vec4 wordsAcross(vec4 texel, vec4 next, uint first) {
  vec4 low = (first & 2u) != 0u ? vec4(texel.zw, next.xy) : texel;
  float fifth = (first & 2u) != 0u ? next.z : next.x;
  return (first & 1u) != 0u ? vec4(low.yzw, fifth) : low;
}

#define packetAcross(packet, next, lane) asPacket(wordsAcross(asTexel(packet), asTexel(next), (lane) * uint(ELEMENT_WORDS)))
