// The map operator that calls a user's element(). It follows the user's source, and has no loop of its own for a
// driver to cut short.

void applyToLane(inout vec4 values[VALUES], int row, int lane) {
  enterElement(FIRST_ROW + row, lane);
#if USER_LOOPS
  // A lane outside the output is discarded anyway, and on its index or values a loop might never end.
  if (uint(row + lane) >= uint(sizeOf(FIRST_VALUE).x) || ownIndex >= USER_COUNT) return;
#endif
#define LOAD_USER_OUTPUT(number, name, isRead) name = isRead ? values[number][lane] : 0.0;
  FOR_EACH_USER_OUTPUT(LOAD_USER_OUTPUT)
  USER_ELEMENT(ownIndex);
#define STORE_USER_OUTPUT(number, name, isRead) values[number][lane] = name;
  FOR_EACH_USER_OUTPUT(STORE_USER_OUTPUT)
}

// A mark that came from the data becomes another NaN.
vec4 markedIf(bool isCut, vec4 quad) {
  uvec4 bits = floatBitsToUint(quad);
  return uintBitsToFloat(isCut ? uvec4(CUT_MARK) : bits ^ uvec4(equal(bits, uvec4(CUT_MARK))));
}

void apply(inout vec4 values[VALUES], ivec3 cell) {
  loadOwnQuads(FIRST_ROW + cell.x);
  applyToLane(values, cell.x, 0);
  applyToLane(values, cell.x, 1);
  applyToLane(values, cell.x, 2);
  applyToLane(values, cell.x, 3);
#if USER_CHECKS_LOOPS
  bool isCut = !loopsStillRun();
#define MARK_USER_OUTPUT(number, name, isRead) values[number] = markedIf(isCut, values[number]);
  FOR_EACH_USER_OUTPUT(MARK_USER_OUTPUT)
#endif
}
