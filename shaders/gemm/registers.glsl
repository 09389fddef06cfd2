// A product with no shared memory: an item sums one packet of rows in COLUMNS columns that lie SPREAD apart.
// A fragment writes each column to its own target, which then holds SPREAD adjacent columns of the product.

Packet sums[COLUMNS];

void addBlockOfTerms(ivec3 cell, int depth, bool isMasked) {
  Block a = loadBlock(A, A_FLIPPED, ivec3(cell.x, depth, cell.z));
  for (int index = 0; index < COLUMNS; ++index) {
    int column = cell.y + index * int(SPREAD);
    Packet b = loadPacket(B, addressOf(B, ivec3(depth, column, cell.z)));
    for (int line = 0; line < BLOCK_SIDE; ++line) {
      sums[index] = isMasked ? addBandedTerm(sums[index], a[line], LANE(b, line), ivec2(cell.x, column), depth + line)
                             : plusScaled(sums[index], a[line], LANE(b, line));
    }
  }
}

void run(uint item) {
  ivec3 shape = shapeOf(A, A_FLIPPED);
  ivec3 cell;
  cell.x = LANES * takeDigit(item, UNSIGNED_PACKETS_IN(shape.x));
  cell.y = takeDigit(item, SPREAD);
  cell.z = takeDigit(item, uint(shape.z));
  uint slice = item;

  for (int index = 0; index < COLUMNS; ++index) sums[index] = Packet(0.0);
  ivec2 last = cell.xy + ivec2(LANES - 1, (COLUMNS - 1) * int(SPREAD));
  ivec2 depths = depthsOf(cell.xy, last, int(slice));
  int depth = depths.x;
#if BANDED
  ivec2 whole = wholeDepthsOf(cell.xy, last, depths.y);
  for (; depth < depths.y; depth += BLOCK_SIDE) {
    for (; depth >= whole.x && depth + BLOCK_SIDE < whole.y; depth += BLOCK_SIDE) addBlockOfTerms(cell, depth, false);
    addBlockOfTerms(cell, depth, true);
  }
#else
  for (; depth + BLOCK_SIDE <= depths.y; depth += BLOCK_SIDE) addBlockOfTerms(cell, depth, false);
  if (depth < depths.y) addBlockOfTerms(cell, depth, true);
#endif

  for (int index = 0; index < COLUMNS; ++index) {
#if COMPUTE
    storeProduct(cell + ivec3(0, index * int(SPREAD), 0), slice * SLICE_TEXELS, ALPHA, sums[index], BETA);
#else
    storePacket(index, 0u, sums[index]);
#endif
  }
}
