// A product through shared memory: a group sums one tile of C, and an invocation ROW_QUADS x COLUMN_QUADS blocks
// of it. While the group multiplies one layer of the factors, the next is on its way into the other buffer.

#define PANEL_TILES ARGUMENT(4)

const int A_QUADS = TILE_ROWS / 4;
const int B_QUADS = TILE_COLUMNS / 4;
const int DEPTH_QUADS = TILE_DEPTH / 4;
const int A_BLOCKS = A_QUADS * DEPTH_QUADS;
const int BLOCKS = (A_QUADS + B_QUADS) * DEPTH_QUADS;
const int LOADS = (BLOCKS + GROUP_SIZE - 1) / GROUP_SIZE;
const int ROW_THREADS = A_QUADS / ROW_QUADS;
const int COLUMN_THREADS = B_QUADS / COLUMN_QUADS;
// One line holds A's and B's quads at one depth. The spare quad spreads a flipped factor's stores over the banks.
const int LINE = A_QUADS + B_QUADS + 1;
const int LAYER = TILE_DEPTH * LINE;

shared vec4 layers[2 * LAYER];

vec4 sums[ROW_QUADS * COLUMN_QUADS * 4];
mat4 loaded[LOADS];

// The quad within a line, and the depth within a layer, of one of the blocks that make up a layer.
// Neighbouring invocations take blocks that are neighbours in memory.
ivec2 blockPlace(int block) {
  bool inA = block < A_BLOCKS;
  uint index = uint(inA ? block : block - A_BLOCKS);
  uint quads = uint(inA ? A_QUADS : B_QUADS);
  uvec2 place = (inA ? A_FLIPPED : B_FLIPPED) ? uvec2(index / uint(DEPTH_QUADS), index % uint(DEPTH_QUADS))
                                              : uvec2(index % quads, index / quads);
  return ivec2(int(place.x) + (inA ? 0 : A_QUADS), 4 * int(place.y));
}

void loadLayer(ivec3 corner, int depth) {
  for (int turn = 0; turn < LOADS; ++turn) {
    int block = int(gl_LocalInvocationID.x) + turn * GROUP_SIZE;
    ivec2 place = blockPlace(block);
    if (block < A_BLOCKS) {
      loaded[turn] = loadBlock(A, A_FLIPPED, ivec3(corner.x + 4 * place.x, depth + place.y, corner.z));
    } else if (BLOCKS % GROUP_SIZE == 0 || block < BLOCKS) {
      loaded[turn] = loadBlock(B, B_FLIPPED, ivec3(corner.y + 4 * (place.x - A_QUADS), depth + place.y, corner.z));
    }
  }
}

// Only `depthLeft` lines of the layer hold terms.
void shareLayer(int layer, int depthLeft) {
  for (int turn = 0; turn < LOADS; ++turn) {
    int block = int(gl_LocalInvocationID.x) + turn * GROUP_SIZE;
    ivec2 place = blockPlace(block);
    if (BLOCKS % GROUP_SIZE != 0 && block >= BLOCKS) continue;
    int first = layer + place.y * LINE + place.x;
    for (int line = 0; line < 4; ++line) layers[first + line * LINE] = loaded[turn][line];
    if (depthLeft < TILE_DEPTH) {
      for (int line = max(depthLeft - place.y, 0); line < 4; ++line) layers[first + line * LINE] = vec4(0.0);
    }
  }
}

// The row and column, within the tile, of one of an invocation's quads.
ivec2 quadPlace(ivec2 thread, int rowQuad, int column) {
  return ivec2(4 * (thread.x + rowQuad * ROW_THREADS), 4 * (thread.y + column / 4 * COLUMN_THREADS) + column % 4);
}

void addLine(int start, ivec2 thread, bool isMasked, ivec2 corner, int depth) {
  vec4 a[ROW_QUADS];
  vec4 b[COLUMN_QUADS];
  for (int quad = 0; quad < ROW_QUADS; ++quad) a[quad] = layers[start + thread.x + quad * ROW_THREADS];
  for (int quad = 0; quad < COLUMN_QUADS; ++quad) b[quad] = layers[start + A_QUADS + thread.y + quad * COLUMN_THREADS];
  for (int column = 0; column < 4 * COLUMN_QUADS; ++column) {
    for (int quad = 0; quad < ROW_QUADS; ++quad) {
      int index = column * ROW_QUADS + quad;
      float entry = b[column / 4][column % 4];
      sums[index] = isMasked ? addBandedTerm(sums[index], a[quad], entry, corner + quadPlace(thread, quad, column), depth)
                             : sums[index] + a[quad] * entry;
    }
  }
}

// Whether `count` rows from `row` have elements throughout the layer at `depth`.
bool isInsideBand(int slot, bool flipped, int row, int count, int depth) {
  ivec2 band = bandOf(slot, flipped);
  int lastRow = min(row + count, shapeOf(slot, flipped).x) - 1;
  return row - (depth + TILE_DEPTH - 1) >= band.x && lastRow - depth <= band.y;
}

void addLayer(int layer, ivec2 thread, ivec2 corner, int depth) {
#if BANDED
  if (!isInsideBand(A, A_FLIPPED, corner.x, TILE_ROWS, depth) || !isInsideBand(B, B_FLIPPED, corner.y, TILE_COLUMNS, depth)) {
    int lines = min(TILE_DEPTH, shapeOf(A, A_FLIPPED).y - depth);
    for (int line = 0; line < lines; ++line) addLine(layer + line * LINE, thread, true, corner, depth + line);
    return;
  }
#endif
  for (int line = 0; line < TILE_DEPTH; ++line) addLine(layer + line * LINE, thread, false, corner, 0);
}

// Tiles go across a panel of a few tile rows at a time, which keeps the factors that they share in cache.
ivec2 tileAt(uint index, uvec2 tiles) {
  uint firstRow = index / (PANEL_TILES * tiles.y) * PANEL_TILES;
  uint inPanel = index - firstRow * tiles.y;
  int row = takeDigit(inPanel, min(PANEL_TILES, tiles.x - firstRow));
  ivec2 tile = ivec2(int(firstRow) + row, inPanel);
#if BANDED
  // The longest sums start first, so that the short ones fill in at the end.
  if (bandOf(A, A_FLIPPED).x > 1 - shapeOf(A, A_FLIPPED).y) tile.x = int(tiles.x) - 1 - tile.x;
  if (bandOf(B, B_FLIPPED).x > 1 - shapeOf(B, B_FLIPPED).y) tile.y = int(tiles.y) - 1 - tile.y;
#endif
  return tile;
}

void run(uint item) {
  const ivec2 TILE = ivec2(TILE_ROWS, TILE_COLUMNS);
  ivec3 size = sizeOf(0);
  uvec2 tiles = uvec2((size.xy - 1) / TILE + 1);
  uint group = groupIndex();
  ivec3 corner;
  corner.xy = TILE * tileAt(uint(takeDigit(group, tiles.x * tiles.y)), tiles);
  corner.z = takeDigit(group, uint(size.z));
  uint slice = group;

  uint local = gl_LocalInvocationID.x;
  ivec2 thread;
  thread.x = takeDigit(local, uint(WARP_ROWS));
  thread.y = takeDigit(local, uint(COLUMN_THREADS));
  thread.x += int(local) * WARP_ROWS;

  ivec2 last = corner.xy + TILE - 1;
  ivec2 depths = depthsOf(corner.xy, last, int(slice));
  // A tile that a triangular C does not reach has nothing to sum.
  if (last.x - corner.y < diagonalsOf(0).x || corner.x - last.y > diagonalsOf(0).y) depths.y = depths.x;

  for (int index = 0; index < sums.length(); ++index) sums[index] = vec4(0.0);
  int layer = 0;
  if (depths.x < depths.y) loadLayer(corner, depths.x);
  for (int depth = depths.x; depth < depths.y; depth += TILE_DEPTH) {
    shareLayer(layer, depths.y - depth);
    SYNCHRONIZE();
    if (depth + TILE_DEPTH < depths.y) loadLayer(corner, depth + TILE_DEPTH);
    addLayer(layer, thread, corner.xy, depth);
    layer = LAYER - layer;
  }

  for (int column = 0; column < 4 * COLUMN_QUADS; ++column) {
    for (int quad = 0; quad < ROW_QUADS; ++quad) {
      ivec3 cell = corner + ivec3(quadPlace(thread, quad, column), 0);
      storeProduct(cell, slice * SLICE_TEXELS, ALPHA, sums[column * ROW_QUADS + quad], BETA);
    }
  }
}
