// With no shared memory: an item finds one quad of the solution by solving everything before it again.
// Operand 2 holds the right-hand sides, and the solution goes to scratch.

void run(uint item) {
  int column = int(item) / quadCount();
  int lastStage = inOrder(int(item) - column * quadCount());
  vec4 solved[QUADS];
  vec4 values;
  for (int stage = 0; stage <= lastStage; ++stage) {
    int quad = inOrder(stage);
#if QUADS == 1
    // In this order Midgard's compiler spills nothing.
    Pivot pivot = pivotOf(quad, quad);
    values = solveQuad(pivot, loadRightSide(2, quad, column));
#else
    values = loadRightSide(2, quad, column);
    for (int earlier = 0; earlier < stage; ++earlier) {
      mat4 coefficients = coefficientsOf(loadStored(quad, inOrder(earlier)), quad, inOrder(earlier));
      values = lessProduct(values, coefficients, solved[earlier]);
    }
    values = solveQuad(pivotOf(quad, quad), values);
    // softpipe stores every invocation's element at the index that the first one has.
    for (int place = 0; place < QUADS; ++place) solved[place] = place == stage ? values : solved[place];
#endif
  }
  storeTexel(0, item, values);
}
