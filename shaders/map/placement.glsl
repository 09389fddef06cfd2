// Gives each texel of the output, operand PLACED, to exactly one item. The output's rows are contiguous and its
// addresses rise with row, column and batch.

#if BY_COLUMN
uint columnStart(uint column) {
  uint columns = uint(sizeOf(PLACED).y);
  return BATCHED != 0 ? addressOf(PLACED, ivec3(0, column % columns, column / columns)) : addressOf(PLACED, ivec3(0, column, 0));
}

// Items walk the columns and skip the gaps. A texel that columns share goes to the first of them.
bool placeItem(uint item, out uint texel) {
  ivec3 size = sizeOf(PLACED);
  uint inTile = item & ((1u << COLUMN_TILE_SHIFT) - 1u);
  uint rest = item >> COLUMN_TILE_SHIFT;
  uint tile = rest / TEXELS_PER_COLUMN;
  uint along = rest - tile * TEXELS_PER_COLUMN;
  uint column = (tile << COLUMN_TILE_SHIFT) + inTile;
  uint start = columnStart(column);
  uint lastRow = uint(size.x - 1);
  texel = TEXEL_OF(start) + along;
  bool isTaken = STRADDLES != 0 && along == 0u && column > 0u && TEXEL_OF(columnStart(column - 1u) + lastRow) == texel;
  return column < uint(size.y * size.z) && texel <= TEXEL_OF(start + lastRow) && !isTaken;
}
#else
// Items cover every texel from the first element to the last.
bool placeItem(uint item, out uint texel) {
  texel = TEXEL_OF(FIRST_ADDRESS) + item;
  return true;
}
#endif
