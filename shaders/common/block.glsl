// Matrices in 4 x 4 blocks, and the store of a product. A matrix whose rows are contiguous is bound as its
// transpose, and `flipped` says so; cells here are those of the matrix itself.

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

// Which of the four rows from `row` have an element in `column`. Rows past the last one are not ruled out.
bvec4 rowsInBand(int slot, bool flipped, int row, int column) {
  ivec2 band = bandOf(slot, flipped);
  uint width = column < shapeOf(slot, flipped).y ? uint(band.y - band.x + 1) : 0u;
  return lessThan(uvec4(row - column - band.x + LANES), uvec4(width));
}

// Entries that are not elements hold anything, NaN included.
mat4 loadBlock(int slot, bool flipped, ivec3 cell) {
  ivec3 stored = flipped ? cell.yxz : cell;
  mat4 block;
  for (int line = 0; line < 4; ++line) block[line] = loadQuad(slot, addressOf(slot, stored + ivec3(0, line, 0)));
  return flipped ? transpose(block) : block;
}

// Sets a quad of operand 0, which is aligned, to alpha * sum + beta * itself. Each slice of a split sum
// has its own copy of the operand, `sliceOffset` texels along.
void storeProduct(ivec3 cell, uint sliceOffset, float alpha, vec4 sum, float beta) {
  int lanes = elementLanes(0, cell);
  if (lanes == 0) return;
  uint texel = (addressOf(0, cell) >> 2) + sliceOffset;
  vec4 value = alpha * sum;
  if (beta != 0.0) value += beta * loadTexel(0, texel);
  storeLanes(0, texel, lanes, value);
}
