// Brings the factors of a tile into shared memory, a layer of TILE_DEPTH lines at a time. A line holds A's quads
// and then B's, at one depth. While one layer is multiplied, the next is on its way into registers.

const int A_QUADS = TILE_ROWS / 4;
const int B_QUADS = TILE_COLUMNS / 4;
const int DEPTH_QUADS = TILE_DEPTH / 4;
const int LINE = A_QUADS + B_QUADS;
// A gap after every four lines spreads a flipped factor's stores over the banks.
const int GAP = DEPTH_QUADS < 8 ? 8 / DEPTH_QUADS : 1;
const int LAYER = TILE_DEPTH * LINE + DEPTH_QUADS * GAP;
const int A_LOADS = (A_QUADS * TILE_DEPTH + GROUP_SIZE - 1) / GROUP_SIZE;
const int B_LOADS = (B_QUADS * TILE_DEPTH + GROUP_SIZE - 1) / GROUP_SIZE;
// Teams also add up their sums here.
const int SHARED_QUADS = LAYER > 4 * GROUP_SIZE || TEAMS == 1 ? LAYER : 4 * GROUP_SIZE;

// Floats, because NVIDIA turns a store to a variable lane into a branch. It joins the four of a quad again.
shared float layers[4 * SHARED_QUADS];

vec4 getQuad(int quad) {
  return vec4(layers[4 * quad], layers[4 * quad + 1], layers[4 * quad + 2], layers[4 * quad + 3]);
}

void setQuad(int quad, vec4 value) {
  for (int lane = 0; lane < 4; ++lane) layers[4 * quad + lane] = value[lane];
}

// Where this invocation loads next from A and from B, and what it loaded last.
uint cursors[2];
vec4 loaded[A_LOADS + B_LOADS];

int lineStart(int line) {
  return line * LINE + (line >> 2) * GAP;
}

// The row and the depth, within a layer, at which a load starts. Neighbouring loads are neighbours in memory.
ivec2 placeOfLoad(bool flipped, int quads, uint index) {
  return flipped ? ivec2(index / uint(DEPTH_QUADS), 4u * (index % uint(DEPTH_QUADS)))
                 : ivec2(4u * (index % uint(quads)), index / uint(quads));
}

// The cursor of an aligned factor counts texels.
int cursorShift(int slot) {
  return ACCESS[slot] == ALIGNED ? 2 : 0;
}

uint distanceOf(int slot, bool flipped, ivec2 cells) {
  uvec2 terms = uvec2(flipped ? cells.yx : cells) * stridesOf(slot).xy;
  return (terms.x + terms.y) >> cursorShift(slot);
}

// A thin factor has fewer loads than the group has invocations.
bool takesPart(int quads) {
  return quads * TILE_DEPTH >= GROUP_SIZE || gl_LocalInvocationID.x < uint(quads * TILE_DEPTH);
}

void startFactor(int slot, bool flipped, int quads, ivec3 first) {
  ivec3 cell = first + ivec3(placeOfLoad(flipped, quads, gl_LocalInvocationID.x), 0);
  cursors[slot - A] = addressOf(slot, flipped ? cell.yxz : cell) >> cursorShift(slot);
}

void loadFactor(int slot, bool flipped, int quads, int firstLoad, int loads) {
  if (!takesPart(quads)) return;
  for (int turn = 0; turn < loads; ++turn) {
    uint at = cursors[slot - A] + distanceOf(slot, flipped, placeOfLoad(flipped, quads, uint(turn * GROUP_SIZE)));
    loaded[firstLoad + turn] = ACCESS[slot] == ALIGNED ? loadTexel(slot, at) : loadQuad(slot, at);
  }
  cursors[slot - A] += distanceOf(slot, flipped, ivec2(0, TILE_DEPTH));
}

void shareFactor(int start, bool flipped, int quads, int firstLoad, int loads) {
  if (!takesPart(quads)) return;
  ivec2 place = placeOfLoad(flipped, quads, gl_LocalInvocationID.x);
  for (int turn = 0; turn < loads; ++turn) {
    ivec2 ahead = placeOfLoad(flipped, quads, uint(turn * GROUP_SIZE));
    int quad = start + lineStart(place.y) + lineStart(ahead.y) + ahead.x / 4;
    vec4 value = loaded[firstLoad + turn];
    if (flipped) {
      for (int line = 0; line < 4; ++line) layers[4 * (quad + line * LINE) + place.x] = value[line];
    } else {
      setQuad(quad + (place.x >> 2), value);
    }
  }
}

// Loads the layer at `depth`, which is the next one. Entries that are not elements hold anything, NaN included.
void loadLayer(int depth, int end) {
  if (depth >= end) return;
  loadFactor(A, A_FLIPPED, A_QUADS, 0, A_LOADS);
  loadFactor(B, B_FLIPPED, B_QUADS, A_LOADS, B_LOADS);
}

void shareLayer() {
  shareFactor(0, A_FLIPPED, A_QUADS, 0, A_LOADS);
  shareFactor(A_QUADS, B_FLIPPED, B_QUADS, A_LOADS, B_LOADS);
}

// Leaves the layer at `depth` in shared memory, and the next in registers.
void startLayers(ivec3 corner, int depth, int end) {
  startFactor(A, A_FLIPPED, A_QUADS, ivec3(corner.x, depth, corner.z));
  startFactor(B, B_FLIPPED, B_QUADS, ivec3(corner.y, depth, corner.z));
  loadLayer(depth, end);
  shareLayer();
  loadLayer(depth + TILE_DEPTH, end);
  SYNCHRONIZE();
}
