// A group solves COLUMNS right-hand sides of operand 0 in place, four quads of unknowns to a stage. Each quad of
// rows has four invocations, which each take away what one quad of every stage contributes. While one invocation
// for each column solves a stage, the others mask their next block and load the one that is two stages on.

shared vec4 unknowns[COLUMNS * QUADS];
// The stage's square of blocks on the diagonal, and what is left of its right-hand sides, in parts.
shared Pivot square[16];
shared vec4 parts[16 * COLUMNS];

// This invocation's quad of rows, its place in a square, and the stage that solves it, or -1.
int quad;
int part;
int place;
int ownStage;
Pivot own;
vec4 left[COLUMNS];

// Without LOADS_AHEAD, each block is loaded where it is used, and the stage's unknowns stay in shared memory.
#if LOADS_AHEAD
#define SOLVED(row) solved[row]
#else
#define SOLVED(row) unknowns[(stage + row) * COLUMNS + column]
#endif

void solveStage(int stage, int column) {
  vec4 solved[4];
  for (int row = 0; row < 4; ++row) {
    vec4 values = parts[4 * row * COLUMNS + column];
    for (int other = 1; other < 4; ++other) values += parts[(4 * row + other) * COLUMNS + column];
    for (int other = 0; other < row; ++other) values = lessProduct(values, square[4 * row + other].block, SOLVED(other));
    SOLVED(row) = solveQuad(square[5 * row], values);
  }
#if LOADS_AHEAD
  for (int row = 0; row < 4; ++row) unknowns[(stage + row) * COLUMNS + column] = solved[row];
#endif
}

void loadForStage(int stage, inout mat4 stored) {
  if (LOADS_AHEAD != 0 && stage < ownStage) stored = loadStored(quad, inOrder(stage + part));
}

// A stage is numbered by the rank of its first quad.
void takeStage(int stage, inout mat4 stored) {
  if (stage == ownStage) {
    if (LOADS_AHEAD == 0) own = pivotOf(quad, inOrder(ownStage + part));
    square[place] = own;
    for (int column = 0; column < COLUMNS; ++column) parts[place * COLUMNS + column] = left[column];
  }
  SYNCHRONIZE();
  int local = int(gl_LocalInvocationID.x);
  if (local < COLUMNS && stage < quadCount()) solveStage(stage, local);
  mat4 coefficients = mat4(0.0);
  if (LOADS_AHEAD != 0 && stage < ownStage) coefficients = coefficientsOf(stored, quad, inOrder(stage + part));
  loadForStage(stage + 8, stored);
  SYNCHRONIZE();
  if (stage < ownStage) {
    if (LOADS_AHEAD == 0) coefficients = coefficientsOf(loadStored(quad, inOrder(stage + part)), quad, inOrder(stage + part));
    for (int column = 0; column < COLUMNS; ++column) {
      left[column] = lessProduct(left[column], coefficients, unknowns[(stage + part) * COLUMNS + column]);
    }
  }
}

void run(uint item) {
  // Neighbouring invocations take blocks that are neighbours in memory.
  // Unsigned, because virgl cannot translate a signed shift of a built-in variable.
  uint local = gl_LocalInvocationID.x;
  place = int(FLIPPED ? local & 15u : (local & 3u) * 4u + (local >> 2 & 3u));
  part = place & 3;
  // Quads are ranked in the order in which they are solved. Those past the last hold anything.
  int rank = int(local >> 4) * 4 + (place >> 2);
  quad = inOrder(rank);
  ownStage = rank < quadCount() ? rank & -4 : -1;
  int firstColumn = int(groupIndex()) * COLUMNS;

  mat4 evenBlock = mat4(0.0);
  mat4 oddBlock = mat4(0.0);
  loadForStage(0, evenBlock);
  loadForStage(4, oddBlock);
  for (int column = 0; column < COLUMNS; ++column) {
    left[column] = part == 0 ? loadRightSide(0, quad, firstColumn + column) : vec4(0.0);
  }
#if LOADS_AHEAD
  own = pivotOf(quad, inOrder(ownStage + part));

  for (int stage = 0; stage < quadCount(); stage += 8) {
    takeStage(stage, evenBlock);
    takeStage(stage + 4, oddBlock);
  }
#else
  for (int stage = 0; stage < quadCount(); stage += 4) takeStage(stage, evenBlock);
#endif

  if (ownStage < 0) return;
  for (int column = part; column < COLUMNS; column += 4) {
    storeProduct(ivec3(4 * quad, firstColumn + column, 0), 0u, 1.0, unknowns[rank * COLUMNS + column], 0.0);
  }
}
