// Loading and storing. `slot` is a constant at every call, so each choice here is made at compile time.

const int ALIGNED = 0;
const int SHIFTED = 1;
const int BROADCAST = 2;
const int GATHERED = 3;
const int ACCESS[OPERANDS] = int[OPERANDS](ACCESSES);

#if SHARERS > 1
layout(binding = 0) uniform sampler2D sources[SHARERS * OPERANDS];
#define SOURCE_OF_SHARER(index) sources[SHARER * OPERANDS + index]
#else
#define DECLARE_SOURCE(index, name) uniform sampler2D name;
FOR_EACH_SOURCE(DECLARE_SOURCE)
#endif

#if BUFFER_SLOT >= 0
layout(std430, binding = 0) buffer HostBuffer { vec4 hostTexels[]; };
// Only a part of the buffer is bound, and lastTexelOf() counts from its start.
#define HOST_TEXEL(texel) hostTexels[min((texel) - FIRST_TEXEL_OF(BUFFER_SLOT), lastTexelOf(BUFFER_SLOT))]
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

// Operands are conjugated as they are loaded, so no inner loop sees it.
#define loadAligned(slot, texel) conjugatedIf(IS_CONJUGATED(slot), asPacket(loadTexel(slot, texel)))

Element loadElement(int slot, uint address) {
  return laneOf(loadAligned(slot, TEXEL_OF(address)), address);
}

// The elements that run down a column from `address`.
Packet loadPacket(int slot, uint address) {
  Packet packet = loadAligned(slot, TEXEL_OF(address));
  if (ACCESS[slot] == SHIFTED) {
    packet = packetAcross(packet, loadAligned(slot, TEXEL_OF(address + LAST_LANE)), address);
  } else if (ACCESS[slot] != ALIGNED) {
    packet = everyLane(laneOf(packet, address));
    if (ACCESS[slot] == GATHERED) {
      for (int lane = 1; lane < LANES; ++lane) SET_LANE(packet, lane, loadElement(slot, address + uint(lane) * stridesOf(slot).x));
    }
  }
  return packet;
}

// Stores some words of a texel and keeps the others. The caller is the texel's only writer in this pass.
void storeWords(int slot, uint texel, int words, vec4 value) {
#if BUFFER_SLOT == 0
  // The host may be writing the other words.
  if (words == ALL_WORDS) {
    HOST_TEXEL(texel) = value;
  } else {
    for (int word = 0; word < TEXEL_WORDS; ++word) {
      if ((words >> word & 1) != 0) HOST_TEXEL(texel)[word] = value[word];
    }
  }
#else
  if (words != ALL_WORDS) value = selectWords(words, value, loadTexel(slot, texel));
  storeTexel(slot, texel, value);
#endif
}

#define storeLanes(slot, texel, lanes, packet) storeWords(slot, texel, wordsOfLanes(lanes), asTexel(packet))
#define storePacket(slot, texel, packet) storeTexel(slot, texel, asTexel(packet))

// Mail and the states of reductions carry a packet as integers.
#define bitsOfPacket(packet) floatBitsToUint(asTexel(packet))
#define packetOfBits(bits) asPacket(uintBitsToFloat(bits))
