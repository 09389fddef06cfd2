// With no shared memory: an item finds one quad of the solution by solving everything before it again.
// Operand 2 holds the right-hand sides, and the solution goes to scratch.

void run(uint item) {
  int column = int(item) / quadCount();
  int lastStage = inOrder(int(item) - column * quadCount());
  vec4 solved[QUADS];
  vec4 values;
  for (int stage = 0; stage <= lastStage; ++stage) {
    int quad = inOrder(stage);
    values = loadRightSide(2, quad, column);
    for (int earlier = 0; earlier < stage; ++earlier) {
      values -= withinBand(loadCoefficients(quad, inOrder(earlier)), quad, inOrder(earlier)) * solved[earlier];
    }
    values = solveQuad(diagonalBlock(quad), values);
    solved[stage] = values;
  }
  storeTexel(0, item, values);
}
