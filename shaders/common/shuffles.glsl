// Moving elements between lanes that are known only at run time, and count modulo their number.

Element laneOf(Packet packet, uint lane) {
#if LANES == 4
  Pair pair = (lane & 2u) != 0u ? packet.zw : packet.xy;
  return (lane & 1u) != 0u ? pair.y : pair.x;
#else
  return (lane & LAST_LANE) != 0u ? LANE(packet, LANES - 1) : LANE(packet, 0);
#endif
}

// Lane r takes lane r ^ bits.
Packet exchangedLanes(Packet packet, int bits) {
#if LANES == 4
  Packet pairs = (bits & 2) != 0 ? packet.zwxy : packet;
  return (bits & 1) != 0 ? pairs.yxwz : pairs;
#else
#define EXCHANGED_LANE(lane) laneOf(packet, uint(lane ^ bits))
  return PACKET_OF_LANES(EXCHANGED_LANE);
#endif
}
