// The map family where some input is transposed: an item takes a block of an aligned output, so that every
// texel is loaded once. Bit i of FLIPPED_VALUES says that value i is bound as its transpose.

void run(uint item) {
  ivec3 size = sizeOf(TARGET);
  uint inTile = item & ((1u << COLUMN_TILE_SHIFT) - 1u);
  item >>= COLUMN_TILE_SHIFT;
  ivec3 cell;
  cell.x = LANES * takeDigit(item, UNSIGNED_PACKETS_IN(size.x));
  cell.y = BLOCK_SIDE * ((takeDigit(item, (uint(size.y - 1) >> (uint(LANE_SHIFT) + COLUMN_TILE_SHIFT)) + 1u) << COLUMN_TILE_SHIFT) + int(inTile));
  cell.z = int(item);
  if (cell.y >= size.y || cell.x + (LANES - 1) - cell.y < diagonalsOf(TARGET).x ||
      cell.x - (BLOCK_SIDE - 1) - cell.y > diagonalsOf(TARGET).y) return;

  Block blocks[VALUES];
  for (int index = 0; index < VALUES; ++index) {
    bool isLoaded = index > 0 || READS_OUTPUTS != 0;
    blocks[index] = isLoaded ? loadBlock(FIRST_VALUE + index, (FLIPPED_VALUES >> index & 1) != 0, cell) : ZERO_BLOCK;
  }
  for (int line = 0; line < BLOCK_SIDE; ++line, ++cell.y) {
    Packet values[VALUES];
    for (int index = 0; index < VALUES; ++index) values[index] = blocks[index][line];
    apply(values, cell);
    int lanes = elementLanes(TARGET, cell);
    if (lanes != 0) storeLanes(TARGET, TEXEL_OF(addressOf(TARGET, cell)), lanes, values[0]);
  }
}
