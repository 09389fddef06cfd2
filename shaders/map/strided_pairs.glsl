// The map family for two output vectors whose texels do not pair up. An invocation takes one element of each, and
// the first in a texel stores it. As in pairs.glsl, the even runs go in one pass and the odd ones in the next.

shared Element results[2 * GROUP_SIZE];

void run(uint item) {
  uint local = gl_LocalInvocationID.x;
  uint first = (2u * groupIndex() + IS_ODD_PASS) * uint(GROUP_SIZE);
  uint count = min(uint(sizeOf(TARGET).y) - first, uint(GROUP_SIZE));
  ivec3 cell = ivec3(0, first + local, 0);
  Packet texels[2];
  Packet values[VALUES];
  for (int slot = 0; slot < 2; ++slot) {
    texels[slot] = loadAligned(slot, TEXEL_OF(addressOf(slot, cell)));
    values[slot] = everyLane(laneOf(texels[slot], addressOf(slot, cell)));
  }
  apply(values, cell);
  for (int slot = 0; slot < 2; ++slot) results[uint(slot * GROUP_SIZE) + local] = LANE(values[slot], 0);
  SYNCHRONIZE();

  for (int slot = 0; slot < 2; ++slot) {
    uint address = addressOf(slot, cell);
    uint stride = stridesOf(slot).y;
    if (local >= count || (local > 0u && TEXEL_OF(address - stride) == TEXEL_OF(address))) continue;
    for (uint next = 0u; next < uint(LANES); ++next) {
      uint other = address + next * stride;
      if (local + next >= count || TEXEL_OF(other) != TEXEL_OF(address)) break;
      texels[slot] = selectLanes(1 << LANE_OF(other), everyLane(results[uint(slot * GROUP_SIZE) + local + next]), texels[slot]);
    }
    storePacket(slot, TEXEL_OF(address), texels[slot]);
  }
}
