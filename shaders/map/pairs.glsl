// The map family where two contiguous outputs are in different lanes. A group takes a run of the first one's texels,
// and passes each quad of the second to the invocation that stores its other end. Neighbouring runs share a texel of
// the second output, so the even runs go in one pass and the odd ones in the next.

#define IS_ODD_PASS ARGUMENT(7)

shared vec4 seconds[GROUP_SIZE];

void run(uint item) {
  const uint RUN = uint(GROUP_SIZE - 1);
  uint local = gl_LocalInvocationID.x;
  uint texel = (FIRST_ADDRESS >> 2) + (2u * groupIndex() + IS_ODD_PASS) * RUN + local;
  ivec3 cell = ivec3((texel << 2) - FIRST_ADDRESS, 0, 0);
  vec4 values[VALUES];
  evaluate(texel, cell, values);
  // So every load has arrived by the barrier, before any store.
  tieResults(values);
  seconds[local] = values[1];
  SYNCHRONIZE();

  int lanes = local < RUN ? elementLanes(0, cell) : 0;
  if (lanes != 0) storeLanes(0, texel, lanes, values[0]);
  uint address = addressOf(1, cell);
  uint shift = address & 3u;
  int earlierLanes = local > 0u ? elementLanes(0, cell - ivec3(4, 0, 0)) : 0;
  lanes = (lanes << 4 | earlierLanes) >> (4u - shift) & ALL_LANES;
  if (lanes != 0) storeLanes(1, address >> 2, lanes, quadAcross(seconds[max(local, 1u) - 1u], values[1], 4u - shift));
}
