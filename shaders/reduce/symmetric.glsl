// The product of a symmetric matrix and a vector, reading each element of the stored triangle once. A group takes
// the square tile (i, j), and leaves the sums of its rows in slice j of the target and the sums of its columns in
// slice i. So every slice is filled, by one writer for each texel.

const int TILE_PACKETS = SIDE * BLOCKS;
// The spare packet spreads the stores of column sums over the banks.
const int PITCH = TILE_PACKETS + 1;

// What each invocation along a row of the tile found for it, and then the same for the columns.
shared Packet parts[2 * SIDE * PITCH];

Packet loadVector(int first) {
  return loadPacket(VECTOR, addressOf(VECTOR, ivec3(first, 0, 0)));
}

// At an edge, products are dropped, not entries zeroed: zero times an infinite x would be NaN.
void addBlock(ivec2 cell, bool isAtEdge, Packet xOfRows, Packet xOfColumns, inout Packet rowSums, inout Packet columnSums) {
  Block block = loadBlock(MATRIX, false, ivec3(cell, 0));
#define MIRRORED_BLOCK conjugatedIf(IS_HERMITIAN(MATRIX), block)
  if (!isAtEdge) {
    rowSums += blockTimes(block, xOfColumns);
    columnSums += timesBlock(xOfRows, MIRRORED_BLOCK);
    return;
  }
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    Mask inBand = rowsInBand(MATRIX, false, cell.x, cell.y + line);
    rowSums = mix(rowSums, plusScaled(rowSums, block[line], LANE(xOfColumns, line)), inBand);
    for (int lane = 0; lane < LANES; ++lane) {
      bool isMirrored = HAS_LANE(inBand, lane) && cell.x + lane < sizeOf(MATRIX).x && cell.x + lane != cell.y + line;
      Element term = product(LANE(MIRRORED_BLOCK[line], lane), LANE(xOfRows, lane));
      SET_LANE(columnSums, line, LANE(columnSums, line) + (isMirrored ? term : ZERO));
    }
  }
}

void sumTile(ivec2 corner, bool isAtEdge) {
  ivec2 ownBlock = ivec2(gl_LocalInvocationID.x % uint(SIDE), gl_LocalInvocationID.x / uint(SIDE));
  Packet rowSums[BLOCKS];
  Packet xOfRows[BLOCKS];
  for (int down = 0; down < BLOCKS; ++down) {
    rowSums[down] = Packet(0.0);
    xOfRows[down] = loadVector(corner.x + BLOCK_SIDE * (ownBlock.x + down * SIDE));
  }
  for (int across = ownBlock.y; across < TILE_PACKETS; across += SIDE) {
    Packet columnSums = Packet(0.0);
    Packet xOfColumns = loadVector(corner.y + BLOCK_SIDE * across);
    for (int down = 0; down < BLOCKS; ++down) {
      ivec2 cell = corner + BLOCK_SIDE * ivec2(ownBlock.x + down * SIDE, across);
      addBlock(cell, isAtEdge, xOfRows[down], xOfColumns, rowSums[down], columnSums);
    }
    parts[(SIDE + ownBlock.x) * PITCH + across] = columnSums;
  }
  for (int down = 0; down < BLOCKS; ++down) parts[ownBlock.y * PITCH + ownBlock.x + down * SIDE] = rowSums[down];
}

Packet totalOf(int axis, int packet) {
  Packet total = Packet(0.0);
  for (int part = 0; part < SIDE; ++part) total += parts[(axis * SIDE + part) * PITCH + packet];
  return total;
}

void run(uint item) {
  int packets = PACKETS_IN(sizeOf(MATRIX).x);
  uint group = groupIndex();
  ivec2 tile;
  tile.x = takeDigit(group, uint(packets + TILE_PACKETS - 1) / uint(TILE_PACKETS));
  tile.y = int(group);
  if (diagonalsOf(MATRIX).x == 0 ? tile.x < tile.y : tile.x > tile.y) return;
  if (tile.x == tile.y || BLOCK_SIDE * TILE_PACKETS * (max(tile.x, tile.y) + 1) > sizeOf(MATRIX).x) {
    sumTile(BLOCK_SIDE * TILE_PACKETS * tile, true);
  } else {
    sumTile(BLOCK_SIDE * TILE_PACKETS * tile, false);
  }
  SYNCHRONIZE();

  int axis = int(gl_LocalInvocationID.x / uint(TILE_PACKETS));
  int inTile = int(gl_LocalInvocationID.x % uint(TILE_PACKETS));
  if (axis >= (tile.x == tile.y ? 1 : 2)) return;
  Packet total = totalOf(axis, inTile);
  if (tile.x == tile.y) total += totalOf(1, inTile);
  if (axis == 1) tile = tile.yx;
  int packet = tile.x * TILE_PACKETS + inTile;
  if (packet < packets) storePacket(TARGET, uint(tile.y * packets + packet), total);
}
