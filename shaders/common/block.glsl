// Matrices in square blocks, and the store of a product. A matrix whose rows are contiguous is bound as its
// transpose, and `flipped` says so; cells here are those of the matrix itself.

// A block is as wide as a packet is long, so that it transposes in registers.
const int BLOCK_SIDE = LANES;
#define ZERO_BLOCK Block(0.0)

ivec3 shapeOf(int slot, bool flipped) {
  return flipped ? sizeOf(slot).yxz : sizeOf(slot);
}

ivec2 bandOf(int slot, bool flipped) {
  return flipped ? -diagonalsOf(slot).yx : diagonalsOf(slot);
}

// The columns in which rows `first` to `last` have elements, as a half-open range.
ivec2 columnsOfRows(int slot, bool flipped, int first, int last) {
  ivec2 band = bandOf(slot, flipped);
  return ivec2(max(first - band.y, 0), min(last - band.x, shapeOf(slot, flipped).y - 1) + 1);
}

// Which of a packet's rows from `row` have an element in `column`. Rows past the last one are not ruled out.
Mask rowsInBand(int slot, bool flipped, int row, int column) {
  ivec2 band = bandOf(slot, flipped);
  uint width = column < shapeOf(slot, flipped).y ? uint(band.y - band.x + 1) : 0u;
  return lessThan(Distances(row - column - band.x + LANE_NUMBERS), Distances(width));
}

// Entries that are not elements hold anything, NaN included.
Block loadBlock(int slot, bool flipped, ivec3 cell) {
  ivec3 stored = flipped ? cell.yxz : cell;
  Block block;
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    block[line] = loadPacket(slot, addressOf(slot, stored + ivec3(0, line, 0)));
    KEEP_DIAGONAL_REAL(slot, stored + ivec3(0, line, 0), block[line]);
  }
  return flipped ? transposed(block) : block;
}

// Sets a packet of the target, which is aligned, to alpha * sum + beta * itself. Each slice of a split sum
// has its own copy of the target, `sliceOffset` texels along.
void storeProduct(ivec3 cell, uint sliceOffset, Element alpha, Packet sum, Element beta) {
  int lanes = elementLanes(TARGET, cell);
  if (lanes == 0) return;
  uint texel = TEXEL_OF(addressOf(TARGET, cell)) + sliceOffset;
  Packet value = times(alpha, sum);
  if (beta != ZERO) value += times(beta, loadAligned(TARGET, texel));
  KEEP_DIAGONAL_REAL(TARGET, cell, value);
  storeLanes(TARGET, texel, lanes, value);
}
