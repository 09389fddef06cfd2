// Moves finished texels from a stage into the output, where a fragment pass cannot sample its own target.

void run(uint item) {
  storeTexel(0, 0u, loadTexel(1, item - ARGUMENT(7)));
}
