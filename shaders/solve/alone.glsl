// With no shared memory: an item finds one packet of the solution by solving everything before it again.
// The solution goes to scratch.

void run(uint item) {
  int column = int(item) / packetCount();
  int lastStage = inOrder(int(item) - column * packetCount());
  Packet solved[PACKETS];
  Packet values;
  for (int stage = 0; stage <= lastStage; ++stage) {
    int packet = inOrder(stage);
#if PACKETS == 1
    // In this order Midgard's compiler spills nothing.
    Pivot pivot = pivotOf(packet, packet);
    values = solvePacket(pivot, loadRightSide(RIGHT_SIDES, packet, column));
#else
    values = loadRightSide(RIGHT_SIDES, packet, column);
    for (int earlier = 0; earlier < stage; ++earlier) {
      Block coefficients = coefficientsOf(loadStored(packet, inOrder(earlier)), packet, inOrder(earlier));
      values = lessProduct(values, coefficients, solved[earlier]);
    }
    values = solvePacket(pivotOf(packet, packet), values);
    // softpipe stores every invocation's element at the index that the first one has.
    for (int place = 0; place < PACKETS; ++place) solved[place] = place == stage ? values : solved[place];
#endif
  }
  storePacket(TARGET, item, values);
}
