// The product of a symmetric matrix and a vector, reading each stored element once. Operand 1 is the stored triangle
// and operand 2 the vector. A group takes the square tile (i, j), and leaves the sums of its rows in slice j of
// operand 0 and the sums of its columns in slice i. So every slice is filled, by one writer for each texel.

const int TILE_QUADS = SIDE * BLOCKS;
// The spare quad spreads the stores of column sums over the banks.
const int PITCH = TILE_QUADS + 1;

// What each invocation along a row of the tile found for it, and then the same for the columns.
shared vec4 parts[2 * SIDE * PITCH];

vec4 loadVector(int first) {
  return loadQuad(2, addressOf(2, ivec3(first, 0, 0)));
}

// At an edge, products are dropped, not entries zeroed: zero times an infinite x would be NaN.
void addBlock(ivec2 cell, bool isAtEdge, vec4 xOfRows, vec4 xOfColumns, inout vec4 rowSums, inout vec4 columnSums) {
  mat4 block = loadBlock(1, false, ivec3(cell, 0));
  if (!isAtEdge) {
    rowSums += block * xOfColumns;
    columnSums += xOfRows * block;
    return;
  }
  for (int line = 0; line < 4; ++line) {
    bvec4 inBand = rowsInBand(1, false, cell.x, cell.y + line);
    rowSums = mix(rowSums, rowSums + block[line] * xOfColumns[line], inBand);
    for (int lane = 0; lane < 4; ++lane) {
      bool isMirrored = inBand[lane] && cell.x + lane < sizeOf(1).x && cell.x + lane != cell.y + line;
      columnSums[line] += isMirrored ? block[line][lane] * xOfRows[lane] : 0.0;
    }
  }
}

void sumTile(ivec2 corner, bool isAtEdge) {
  ivec2 seat = ivec2(gl_LocalInvocationID.x % uint(SIDE), gl_LocalInvocationID.x / uint(SIDE));
  vec4 rowSums[BLOCKS];
  vec4 xOfRows[BLOCKS];
  for (int down = 0; down < BLOCKS; ++down) {
    rowSums[down] = vec4(0.0);
    xOfRows[down] = loadVector(corner.x + 4 * (seat.x + down * SIDE));
  }
  for (int across = seat.y; across < TILE_QUADS; across += SIDE) {
    vec4 columnSums = vec4(0.0);
    vec4 xOfColumns = loadVector(corner.y + 4 * across);
    for (int down = 0; down < BLOCKS; ++down) {
      ivec2 cell = corner + 4 * ivec2(seat.x + down * SIDE, across);
      addBlock(cell, isAtEdge, xOfRows[down], xOfColumns, rowSums[down], columnSums);
    }
    parts[(SIDE + seat.x) * PITCH + across] = columnSums;
  }
  for (int down = 0; down < BLOCKS; ++down) parts[seat.y * PITCH + seat.x + down * SIDE] = rowSums[down];
}

vec4 totalOf(int axis, int quad) {
  vec4 total = vec4(0.0);
  for (int part = 0; part < SIDE; ++part) total += parts[(axis * SIDE + part) * PITCH + quad];
  return total;
}

void run(uint item) {
  int quads = (sizeOf(1).x + 3) >> 2;
  uint group = groupIndex();
  ivec2 tile;
  tile.x = takeDigit(group, uint(quads + TILE_QUADS - 1) / uint(TILE_QUADS));
  tile.y = int(group);
  if (diagonalsOf(1).x == 0 ? tile.x < tile.y : tile.x > tile.y) return;
  if (tile.x == tile.y || 4 * TILE_QUADS * (max(tile.x, tile.y) + 1) > sizeOf(1).x) {
    sumTile(4 * TILE_QUADS * tile, true);
  } else {
    sumTile(4 * TILE_QUADS * tile, false);
  }
  SYNCHRONIZE();

  int axis = int(gl_LocalInvocationID.x / uint(TILE_QUADS));
  int inTile = int(gl_LocalInvocationID.x % uint(TILE_QUADS));
  if (axis >= (tile.x == tile.y ? 1 : 2)) return;
  vec4 total = totalOf(axis, inTile);
  if (tile.x == tile.y) total += totalOf(1, inTile);
  if (axis == 1) tile = tile.yx;
  int quad = tile.x * TILE_QUADS + inTile;
  if (quad < quads) storeTexel(0, uint(tile.y * quads + quad), total);
}
