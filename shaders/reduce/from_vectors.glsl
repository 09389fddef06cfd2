// Steps are packets of one vector, or of two.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOf(uint index, int packet) {
  const int X = FIRST_INPUT;
  const int Y = OPERANDS - 1;
  // The steps start with the first vector's texels.
  ivec3 cell = ivec3(LANES * packet - (ACCESS[X] == ALIGNED ? int(LANE_OF(offsetOf(X))) : 0), 0, 0);
  Packet x = loadPacket(X, addressOf(X, cell));
  Packet y = loadPacket(Y, addressOf(Y, cell));
  Mask counts = lessThan(Distances(cell.x + LANE_NUMBERS), Distances(sizeOf(X).x));
#ifdef PACKET_TERM
  return PACKET_TERM(mix(Packet(0.0), x, counts));
#else
  uvec4 terms[LANES];
  for (int lane = 0; lane < LANES; ++lane) {
    uvec4 found = TERM(LANE(x, lane), LANE(y, lane), cell.x + lane);
    terms[lane] = HAS_LANE(counts, lane) ? found : IDENTITY();
  }
#define TERM_OF_LANE(lane) terms[lane]
  return TREE_OF_LANES(COMBINE, TERM_OF_LANE);
#endif
}
