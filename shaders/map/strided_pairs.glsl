// The map family for two output vectors whose texels do not pair up. An invocation takes one element of each, and
// the first in a texel stores it. As in pairs.glsl, the even runs go in one pass and the odd ones in the next.

#define IS_ODD_PASS ARGUMENT(7)

shared vec2 results[GROUP_SIZE];

void run(uint item) {
  uint local = gl_LocalInvocationID.x;
  uint first = (2u * groupIndex() + IS_ODD_PASS) * uint(GROUP_SIZE);
  uint count = min(uint(sizeOf(0).y) - first, uint(GROUP_SIZE));
  ivec3 cell = ivec3(0, first + local, 0);
  vec4 texels[2];
  vec4 values[VALUES];
  for (int slot = 0; slot < 2; ++slot) {
    texels[slot] = loadTexel(slot, addressOf(slot, cell) >> 2);
    values[slot] = vec4(laneOf(texels[slot], addressOf(slot, cell)));
  }
  apply(values, cell);
  results[local] = vec2(values[0].x, values[1].x);
  SYNCHRONIZE();

  for (int slot = 0; slot < 2; ++slot) {
    uint address = addressOf(slot, cell);
    uint stride = stridesOf(slot).y;
    if (local >= count || (local > 0u && (address - stride) >> 2 == address >> 2)) continue;
    for (uint next = 0u; next < 4u; ++next) {
      uint other = address + next * stride;
      if (local + next >= count || other >> 2 != address >> 2) break;
      texels[slot] = selectLanes(1 << (other & 3u), vec4(results[local + next][slot]), texels[slot]);
    }
    storeTexel(slot, address >> 2, texels[slot]);
  }
}
