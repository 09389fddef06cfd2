// A group solves COLUMNS right-hand sides of operand 0 in place. Each quad of rows has PHASES invocations, which
// take the stages in turn, so each has several stages' time to load its next block.

const int PHASES = GROUP_SIZE / QUADS;

shared vec4 rightSides[COLUMNS * QUADS];
shared vec4 solution[COLUMNS * QUADS];
shared mat4 diagonals[QUADS];

void run(uint item) {
  int quad = int(gl_LocalInvocationID.x % uint(QUADS));
  int phase = int(gl_LocalInvocationID.x / uint(QUADS));
  int firstColumn = int(groupIndex()) * COLUMNS;
  int lastStage = quad < quadCount() ? inOrder(quad) : -1;

  mat4 block = mat4(0.0);
  if (phase < lastStage) block = loadCoefficients(quad, inOrder(phase));
  if (lastStage >= 0) {
    if (phase == PHASES - 1) diagonals[quad] = diagonalBlock(quad);
    for (int column = phase; column < COLUMNS; column += PHASES) {
      rightSides[column * QUADS + quad] = loadRightSide(0, quad, firstColumn + column);
    }
  }

  for (int stage = 0; stage < quadCount(); ++stage) {
    SYNCHRONIZE();
    if ((stage & (PHASES - 1)) != phase || stage > lastStage) continue;
    // Every invocation solves the stage's quad for itself, which saves a barrier.
    int pivot = inOrder(stage);
    mat4 diagonal = diagonals[pivot];
    mat4 coefficients = withinBand(block, quad, pivot);
    vec4 solved[COLUMNS];
    for (int column = 0; column < COLUMNS; ++column) solved[column] = solveQuad(diagonal, rightSides[column * QUADS + pivot]);
    if (stage < lastStage) {
      for (int column = 0; column < COLUMNS; ++column) rightSides[column * QUADS + quad] -= coefficients * solved[column];
      if (stage + PHASES < lastStage) block = loadCoefficients(quad, inOrder(stage + PHASES));
    } else {
      for (int column = 0; column < COLUMNS; ++column) solution[column * QUADS + quad] = solved[column];
    }
  }

  SYNCHRONIZE();
  for (int column = phase; column < COLUMNS; column += PHASES) {
    storeProduct(ivec3(4 * quad, firstColumn + column, 0), 0u, 1.0, solution[column * QUADS + quad], 0.0);
  }
}
