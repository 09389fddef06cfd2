// The operator that calls a user's element(). It follows the user's source, and has no loop of its own for a
// driver to cut short.

#define OUTPUT_PARAMETER(number, name, packet, isRead) inout Packet packet,
#define OUTPUT_ARGUMENT(number, name, packet, isRead) packet,

void applyToLane(FOR_EACH_USER_OUTPUT(OUTPUT_PARAMETER) int row, int lane) {
  enterElement(FIRST_ROW + row, lane);
#if USER_LOOPS
  // A lane outside the output is discarded anyway, and on its index or values a loop might never end.
  if (uint(row + lane) >= uint(sizeOf(FIRST_VALUE).x) || ownIndex >= USER_COUNT) return;
#endif
#define LOAD_USER_OUTPUT(number, name, packet, isRead) name = isRead ? packet[lane] : 0.0;
  FOR_EACH_USER_OUTPUT(LOAD_USER_OUTPUT)
  USER_ELEMENT(ownIndex);
#define STORE_USER_OUTPUT(number, name, packet, isRead) packet[lane] = name;
  FOR_EACH_USER_OUTPUT(STORE_USER_OUTPUT)
}

// A mark that came from the data becomes another NaN.
Packet markedIf(bool isCut, Packet packet) {
  uvec4 bits = floatBitsToUint(packet);
  return uintBitsToFloat(isCut ? uvec4(CUT_MARK) : bits ^ uvec4(equal(bits, uvec4(CUT_MARK))));
}

void userElement(FOR_EACH_USER_OUTPUT(OUTPUT_PARAMETER) ivec3 cell) {
  loadOwnPackets(FIRST_ROW + cell.x);
#define APPLY_TO_LANE(lane) applyToLane(FOR_EACH_USER_OUTPUT(OUTPUT_ARGUMENT) cell.x, lane);
  FOR_EACH_LANE(APPLY_TO_LANE)
#if USER_CHECKS_LOOPS
  bool isCut = !loopsStillRun();
#define MARK_USER_OUTPUT(number, name, packet, isRead) packet = markedIf(isCut, packet);
  FOR_EACH_USER_OUTPUT(MARK_USER_OUTPUT)
#endif
}
