// Moves finished texels from a stage into the output, where a fragment pass cannot sample its own target.

void run(uint item) {
  storeTexel(TARGET, 0u, loadTexel(STAGE, item - FIRST_STAGED_ITEM));
}
