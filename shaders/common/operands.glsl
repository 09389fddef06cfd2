// Loading and storing. `slot` is a constant at every call, so each choice here is made at compile time.

const int ALIGNED = 0;
const int SHIFTED = 1;
const int BROADCAST = 2;
const int GATHERED = 3;
const int ACCESS[OPERANDS] = int[OPERANDS](ACCESSES);

#if SEATS > 1
layout(binding = 0) uniform sampler2D sources[SEATS * OPERANDS];
#define SOURCE_OF_SEAT(index) sources[SEAT * OPERANDS + index]
#else
#define DECLARE_SOURCE(index, name) uniform sampler2D name;
FOR_EACH_SOURCE(DECLARE_SOURCE)
#endif

#if BUFFER_SLOT >= 0
layout(std430, binding = 0) buffer HostBuffer { vec4 hostTexels[]; };
// Only a part of the buffer is bound, and lastTexelOf() counts from its start.
#define HOST_TEXEL(texel) hostTexels[min((texel) - OPERAND_QUAD(BUFFER_SLOT, 3).w, lastTexelOf(BUFFER_SLOT))]
#endif

// Kernels load past the edges of a view and then ignore those lanes, so every load is clamped.
vec4 loadTexel(int slot, uint texel) {
  vec4 value = vec4(0.0);
#if BUFFER_SLOT >= 0
  if (slot == BUFFER_SLOT) value = HOST_TEXEL(texel);
#endif
  ivec2 position = positionOf(slot, min(texel, lastTexelOf(slot)));
#define LOAD_SOURCE(index, name) if (slot == index) value = texelFetch(name, position, 0);
  FOR_EACH_SOURCE(LOAD_SOURCE)
  return value;
}

float loadFloat(int slot, uint address) {
  return laneOf(loadTexel(slot, address >> 2), address);
}

// The four elements that run down a column from `address`.
vec4 loadQuad(int slot, uint address) {
  vec4 quad = loadTexel(slot, address >> 2);
  if (ACCESS[slot] == SHIFTED) {
    quad = quadAcross(quad, loadTexel(slot, (address + 3u) >> 2), address);
  } else if (ACCESS[slot] != ALIGNED) {
    quad = vec4(laneOf(quad, address));
    if (ACCESS[slot] == GATHERED) {
      for (int lane = 1; lane < 4; ++lane) quad[lane] = loadFloat(slot, address + uint(lane) * stridesOf(slot).x);
    }
  }
  return quad;
}

// Stores some lanes of a texel and keeps the others. The caller is the texel's only writer in this pass.
void storeLanes(int slot, uint texel, int lanes, vec4 value) {
#if BUFFER_SLOT == 0
  // The host may be writing the other lanes.
  if (lanes == ALL_LANES) {
    HOST_TEXEL(texel) = value;
  } else {
    for (int lane = 0; lane < 4; ++lane) {
      if ((lanes >> lane & 1) != 0) HOST_TEXEL(texel)[lane] = value[lane];
    }
  }
#else
  if (lanes != ALL_LANES) value = selectLanes(lanes, value, loadTexel(slot, texel));
  storeTexel(slot, texel, value);
#endif
}
