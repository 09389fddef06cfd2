// The reduce source that calls a user's term(). Steps are packets of indices; the first vector only gives their number.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOfLane(int first, int lane) {
  enterElement(first, lane);
  bool isTerm = ownIndex < USER_COUNT;
  // Without loops an index past the end is harmless, and with no branch the lanes' loads overlap.
  if (USER_LOOPS != 0 && !isTerm) return IDENTITY();
  uvec4 state = stateOf(USER_TERM(ownIndex), 1u);
  return isTerm ? state : IDENTITY();
}

uvec4 termOf(uint index, int packet) {
  int first = LANES * packet;
  loadOwnPackets(first);
#define TERM_OF_LANE(lane) termOfLane(first, lane)
  return TREE_OF_LANES(COMBINE, TERM_OF_LANE);
}
