// A group solves COLUMNS right-hand sides of the target in place, PARTS packets of unknowns to a stage. Each packet of
// rows has PARTS invocations, which each take away what one packet of every stage contributes. While one invocation
// for each column solves a stage, the others mask their next block and load the one that is two stages on.

const int PARTS = 1 << PART_SHIFT;
const uint LAST_PART = uint(PARTS - 1);

shared Packet unknowns[COLUMNS * PACKETS];
// The stage's square of blocks on the diagonal, and what is left of its right-hand sides, in parts.
shared Pivot square[PARTS * PARTS];
shared Packet parts[PARTS * PARTS * COLUMNS];

// This invocation's packet of rows, its place in a square, and the stage that solves it, or -1.
int packet;
int part;
int place;
int ownStage;
Pivot own;
Packet left[COLUMNS];

// Without LOADS_AHEAD, each block is loaded where it is used, and the stage's unknowns stay in shared memory.
#if LOADS_AHEAD
#define SOLVED(row) solved[row]
#else
#define SOLVED(row) unknowns[(stage + row) * COLUMNS + column]
#endif

void solveStage(int stage, int column) {
  Packet solved[PARTS];
  for (int row = 0; row < PARTS; ++row) {
    Packet values = parts[PARTS * row * COLUMNS + column];
    for (int other = 1; other < PARTS; ++other) values += parts[(PARTS * row + other) * COLUMNS + column];
    for (int other = 0; other < row; ++other) values = lessProduct(values, square[PARTS * row + other].block, SOLVED(other));
    SOLVED(row) = solvePacket(square[(PARTS + 1) * row], values);
  }
#if LOADS_AHEAD
  for (int row = 0; row < PARTS; ++row) unknowns[(stage + row) * COLUMNS + column] = solved[row];
#endif
}

void loadForStage(int stage, inout Block stored) {
  if (LOADS_AHEAD != 0 && stage < ownStage) stored = loadStored(packet, inOrder(stage + part));
}

// A stage is numbered by the rank of its first packet.
void takeStage(int stage, inout Block stored) {
  if (stage == ownStage) {
    if (LOADS_AHEAD == 0) own = pivotOf(packet, inOrder(ownStage + part));
    square[place] = own;
    for (int column = 0; column < COLUMNS; ++column) parts[place * COLUMNS + column] = left[column];
  }
  SYNCHRONIZE();
  int local = int(gl_LocalInvocationID.x);
  if (local < COLUMNS && stage < packetCount()) solveStage(stage, local);
  Block coefficients = ZERO_BLOCK;
  if (LOADS_AHEAD != 0 && stage < ownStage) coefficients = coefficientsOf(stored, packet, inOrder(stage + part));
  loadForStage(stage + 2 * PARTS, stored);
  SYNCHRONIZE();
  if (stage < ownStage) {
    if (LOADS_AHEAD == 0) coefficients = coefficientsOf(loadStored(packet, inOrder(stage + part)), packet, inOrder(stage + part));
    for (int column = 0; column < COLUMNS; ++column) {
      left[column] = lessProduct(left[column], coefficients, unknowns[(stage + part) * COLUMNS + column]);
    }
  }
}

void run(uint item) {
  // Neighbouring invocations take blocks that are neighbours in memory.
  // Unsigned, because virgl cannot translate a signed shift of a built-in variable.
  uint local = gl_LocalInvocationID.x;
  place = int(FLIPPED ? local & uint(PARTS * PARTS - 1) : (local & LAST_PART) * uint(PARTS) + (local >> PART_SHIFT & LAST_PART));
  part = place & (PARTS - 1);
  // Packets are ranked in the order in which they are solved. Those past the last hold anything.
  int rank = int(local >> 2 * PART_SHIFT) * PARTS + (place >> PART_SHIFT);
  packet = inOrder(rank);
  ownStage = rank < packetCount() ? rank & -PARTS : -1;
  int firstColumn = int(groupIndex()) * COLUMNS;

  Block evenBlock = ZERO_BLOCK;
  Block oddBlock = ZERO_BLOCK;
  loadForStage(0, evenBlock);
  loadForStage(PARTS, oddBlock);
  for (int column = 0; column < COLUMNS; ++column) {
    left[column] = part == 0 ? loadRightSide(TARGET, packet, firstColumn + column) : Packet(0.0);
  }
#if LOADS_AHEAD
  own = pivotOf(packet, inOrder(ownStage + part));

  for (int stage = 0; stage < packetCount(); stage += 2 * PARTS) {
    takeStage(stage, evenBlock);
    takeStage(stage + PARTS, oddBlock);
  }
#else
  for (int stage = 0; stage < packetCount(); stage += PARTS) takeStage(stage, evenBlock);
#endif

  if (ownStage < 0) return;
  for (int column = part; column < COLUMNS; column += PARTS) {
    storeProduct(ivec3(LANES * packet, firstColumn + column, 0), 0u, ONE, unknowns[rank * COLUMNS + column], ZERO);
  }
}
