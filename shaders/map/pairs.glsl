// The map family where two contiguous outputs are in different lanes. A group takes a run of the first one's texels,
// and passes each packet of the second to the invocation that stores its other end. Neighbouring runs share a texel of
// the second output, so the even runs go in one pass and the odd ones in the next.

const int SECOND = TARGET + 1;

shared Packet seconds[GROUP_SIZE];

void run(uint item) {
  const uint RUN = uint(GROUP_SIZE - 1);
  uint local = gl_LocalInvocationID.x;
  uint texel = TEXEL_OF(FIRST_ADDRESS) + (2u * groupIndex() + IS_ODD_PASS) * RUN + local;
  ivec3 cell = ivec3(START_OF(texel) - FIRST_ADDRESS, 0, 0);
  Packet values[VALUES];
  evaluate(texel, cell, values);
  // So every load has arrived by the barrier, before any store.
  tieResults(values);
  seconds[local] = values[1];
  SYNCHRONIZE();

  int lanes = local < RUN ? elementLanes(TARGET, cell) : 0;
  if (lanes != 0) storeLanes(TARGET, texel, lanes, values[0]);
  uint address = addressOf(SECOND, cell);
  uint shift = LANE_OF(address);
  int earlierLanes = local > 0u ? elementLanes(TARGET, cell - ivec3(LANES, 0, 0)) : 0;
  lanes = (lanes << LANES | earlierLanes) >> (uint(LANES) - shift) & ALL_LANES;
  if (lanes != 0) storeLanes(SECOND, TEXEL_OF(address), lanes, packetAcross(seconds[max(local, 1u) - 1u], values[1], uint(LANES) - shift));
}
