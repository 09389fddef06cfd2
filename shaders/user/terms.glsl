// The reduce source that calls a user's term(). Steps are quads of indices; operand 1 only gives their number.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOfLane(int first, int lane) {
  enterElement(first, lane);
  bool isTerm = ownIndex < USER_COUNT;
  // Without loops an index past the end is harmless, and with no branch the lanes' loads overlap.
  if (USER_LOOPS != 0 && !isTerm) return identity();
  uvec4 state = stateOf(USER_TERM(ownIndex), 1u);
  return isTerm ? state : identity();
}

uvec4 termOf(uint index, int quad) {
  int first = 4 * quad;
  loadOwnQuads(first);
  return combine(combine(termOfLane(first, 0), termOfLane(first, 1)), combine(termOfLane(first, 2), termOfLane(first, 3)));
}
