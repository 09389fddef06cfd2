// The map family where some input is transposed: an item takes a 4 x 4 block of an aligned output, so that every
// texel is loaded once. Bit i of FLIPPED_VALUES says that value i is bound as its transpose.

#define COLUMN_TILE_SHIFT ARGUMENT(3)

void run(uint item) {
  ivec3 size = sizeOf(0);
  uint inTile = item & ((1u << COLUMN_TILE_SHIFT) - 1u);
  item >>= COLUMN_TILE_SHIFT;
  ivec3 cell;
  cell.x = 4 * takeDigit(item, uint(size.x + 3) >> 2);
  cell.y = 4 * ((takeDigit(item, (uint(size.y - 1) >> (2u + COLUMN_TILE_SHIFT)) + 1u) << COLUMN_TILE_SHIFT) + int(inTile));
  cell.z = int(item);
  if (cell.y >= size.y || cell.x + 3 - cell.y < diagonalsOf(0).x || cell.x - 3 - cell.y > diagonalsOf(0).y) return;

  mat4 blocks[VALUES];
  for (int index = 0; index < VALUES; ++index) {
    bool isLoaded = index > 0 || READS_OUTPUTS != 0;
    blocks[index] = isLoaded ? loadBlock(index, (FLIPPED_VALUES >> index & 1) != 0, cell) : mat4(0.0);
  }
  for (int line = 0; line < 4; ++line, ++cell.y) {
    vec4 values[VALUES];
    for (int index = 0; index < VALUES; ++index) values[index] = blocks[index][line];
    apply(values, cell);
    int lanes = elementLanes(0, cell);
    if (lanes != 0) storeLanes(0, addressOf(0, cell) >> 2, lanes, values[0]);
  }
}
