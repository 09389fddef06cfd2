// The map family: applies operators to every element of an output, a texel to an item.
// Target t receives output FIRST_RESULT + t.

#ifndef LONE_ELEMENTS
#define LONE_ELEMENTS 0
#endif

// Evaluates the column that holds `lane` of the texel. Leaves `lane` at the end of the column before.
int evaluateColumn(uint texel, inout int lane, out ivec3 cell, out Packet values[VALUES]) {
  int along;
  cell = locate(START_OF(texel) + uint(lane), along) - ivec3(lane, 0, 0);
  int lanes = elementLanes(PLACED, cell) & lanesBetween(0, lane);
  lane -= along + 1;
  if (MANY_COLUMNS == 0 || lanes != 0) evaluate(texel, cell, values);
  return lanes;
}

void run(uint item) {
  uint texel;
  if (!placeItem(item, texel)) return;
  uint start = START_OF(texel);
  int lane = int(min(LAST_ADDRESS - start, LAST_LANE));
  ivec3 cell;
  Packet values[VALUES];
#if STRADDLES
  int lanes = 0;
  Packet results[VALUES];
  for (int index = 0; index < VALUES; ++index) results[index] = Packet(0.0);
  do {
    int found = evaluateColumn(texel, lane, cell, values);
    for (int index = 0; index < OUTPUTS; ++index) results[index] = selectLanes(found, values[index], results[index]);
    lanes |= found;
  } while (lane >= 0 && start + uint(lane) >= FIRST_ADDRESS);
  values = results;
#else
  int lanes = evaluateColumn(texel, lane, cell, values);
#endif
#if TARGETS > 1
  tieResults(values);
#endif
  Packet result = values[FIRST_RESULT];

#if PLACED != 0
  // The target is a stage: it takes whole texels, for unstage.glsl to put in place.
  storePacket(TARGET, item, selectLanes(lanes, result, loadAligned(PLACED, texel)));
#else
  if (lanes == 0) return;
#if LONE_ELEMENTS
  // The texel holds one element, and the second output's may be in any lane, even of this same texel.
  uint address = addressOf(TARGET + 1, ivec3(0, cell.yz));
  int secondLane = 1 << LANE_OF(address);
  Packet second = everyLane(laneOf(values[1], uint(-cell.x)));
  if (OUTPUTS_INTERLEAVE != 0 && TEXEL_OF(address) == texel) {
    storeLanes(TARGET, texel, lanes | secondLane, selectLanes(lanes, result, second));
  } else {
    storeLanes(TARGET, texel, lanes, result);
    storeLanes(TARGET + 1, TEXEL_OF(address), secondLane, second);
  }
#else
  storeLanes(TARGET, texel, KEEPS_OTHER_LANES != 0 ? lanes : ALL_LANES, result);
  // Not a loop: a user's operator may have left none of the iterations that llvmpipe allows.
#define STORE_LATER_TARGET(index, name) if (index > 0) storeLanes(index, TEXEL_OF(addressOf(index, cell)), lanes, values[FIRST_RESULT + index]);
  FOR_EACH_TARGET(STORE_LATER_TARGET)
#endif
#endif
}
