// Brings the factors of a tile into shared memory, a layer of TILE_DEPTH lines at a time. A line holds A's packets
// and then B's, at one depth. While one layer is multiplied, the next is on its way into registers.

const int A_PACKETS = TILE_ROWS / LANES;
const int B_PACKETS = TILE_COLUMNS / LANES;
const int DEPTH_PACKETS = TILE_DEPTH / LANES;
const int LINE = A_PACKETS + B_PACKETS;
// A gap after every LANES lines spreads a flipped factor's stores over the banks.
const int PACKETS_IN_BANKS = 8;
const int GAP = DEPTH_PACKETS < PACKETS_IN_BANKS ? PACKETS_IN_BANKS / DEPTH_PACKETS : 1;
const int LAYER = TILE_DEPTH * LINE + DEPTH_PACKETS * GAP;
const int A_LOADS = (A_PACKETS * TILE_DEPTH + GROUP_SIZE - 1) / GROUP_SIZE;
const int B_LOADS = (B_PACKETS * TILE_DEPTH + GROUP_SIZE - 1) / GROUP_SIZE;
// Teams also add up their sums here.
const int SHARED_PACKETS = LAYER > SUMS_AT_ONCE * GROUP_SIZE || TEAMS == 1 ? LAYER : SUMS_AT_ONCE * GROUP_SIZE;

// Elements, because NVIDIA turns a store to a variable lane into a branch. It joins those of a packet again.
shared Element layers[LANES * SHARED_PACKETS];

Packet getPacket(int packet) {
#define SHARED_LANE(lane) layers[LANES * packet + lane]
  return PACKET_OF_LANES(SHARED_LANE);
}

void setPacket(int packet, Packet value) {
  for (int lane = 0; lane < LANES; ++lane) layers[LANES * packet + lane] = LANE(value, lane);
}

// Where this invocation loads next from A and from B, and what it loaded last.
uint cursors[2];
Packet loaded[A_LOADS + B_LOADS];

int lineStart(int line) {
  return line * LINE + (line >> LANE_SHIFT) * GAP;
}

// The row and the depth, within a layer, at which a load starts. Neighbouring loads are neighbours in memory.
ivec2 placeOfLoad(bool flipped, int packets, uint index) {
  return flipped ? ivec2(index / uint(DEPTH_PACKETS), uint(LANES) * (index % uint(DEPTH_PACKETS)))
                 : ivec2(uint(LANES) * (index % uint(packets)), index / uint(packets));
}

// The cursor of an aligned factor counts texels.
int cursorShift(int slot) {
  return ACCESS[slot] == ALIGNED ? LANE_SHIFT : 0;
}

uint distanceOf(int slot, bool flipped, ivec2 cells) {
  uvec2 terms = uvec2(flipped ? cells.yx : cells) * stridesOf(slot).xy;
  return (terms.x + terms.y) >> cursorShift(slot);
}

// A thin factor has fewer loads than the group has invocations.
bool takesPart(int packets) {
  return packets * TILE_DEPTH >= GROUP_SIZE || gl_LocalInvocationID.x < uint(packets * TILE_DEPTH);
}

void startFactor(int slot, bool flipped, int packets, ivec3 first) {
  ivec3 cell = first + ivec3(placeOfLoad(flipped, packets, gl_LocalInvocationID.x), 0);
  cursors[slot - A] = addressOf(slot, flipped ? cell.yxz : cell) >> cursorShift(slot);
}

void loadFactor(int slot, bool flipped, int packets, int firstLoad, int loads) {
  if (!takesPart(packets)) return;
  for (int turn = 0; turn < loads; ++turn) {
    uint at = cursors[slot - A] + distanceOf(slot, flipped, placeOfLoad(flipped, packets, uint(turn * GROUP_SIZE)));
    loaded[firstLoad + turn] = ACCESS[slot] == ALIGNED ? loadAligned(slot, at) : loadPacket(slot, at);
  }
  cursors[slot - A] += distanceOf(slot, flipped, ivec2(0, TILE_DEPTH));
}

void shareFactor(int start, bool flipped, int packets, int firstLoad, int loads) {
  if (!takesPart(packets)) return;
  ivec2 place = placeOfLoad(flipped, packets, gl_LocalInvocationID.x);
  for (int turn = 0; turn < loads; ++turn) {
    ivec2 ahead = placeOfLoad(flipped, packets, uint(turn * GROUP_SIZE));
    int packet = start + lineStart(place.y) + lineStart(ahead.y) + ahead.x / LANES;
    Packet value = loaded[firstLoad + turn];
    if (flipped) {
      for (int line = 0; line < LANES; ++line) layers[LANES * (packet + line * LINE) + place.x] = LANE(value, line);
    } else {
      setPacket(packet + (place.x >> LANE_SHIFT), value);
    }
  }
}

// Loads the layer at `depth`, which is the next one. Entries that are not elements hold anything, NaN included.
void loadLayer(int depth, int end) {
  if (depth >= end) return;
  loadFactor(A, A_FLIPPED, A_PACKETS, 0, A_LOADS);
  loadFactor(B, B_FLIPPED, B_PACKETS, A_LOADS, B_LOADS);
}

void shareLayer() {
  shareFactor(0, A_FLIPPED, A_PACKETS, 0, A_LOADS);
  shareFactor(A_PACKETS, B_FLIPPED, B_PACKETS, A_LOADS, B_LOADS);
}

// Leaves the layer at `depth` in shared memory, and the next in registers.
void startLayers(ivec3 corner, int depth, int end) {
  startFactor(A, A_FLIPPED, A_PACKETS, ivec3(corner.x, depth, corner.z));
  startFactor(B, B_FLIPPED, B_PACKETS, ivec3(corner.y, depth, corner.z));
  loadLayer(depth, end);
  shareLayer();
  loadLayer(depth + TILE_DEPTH, end);
  SYNCHRONIZE();
}
