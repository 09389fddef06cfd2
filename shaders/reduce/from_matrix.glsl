// An output is a packet of the product of a matrix and a vector, and a step is a block of the matrix.
// A MIRRORED matrix is one triangle of a symmetric one, and also stands for the other.

const bool FLIPPED = MATRIX_IS_FLIPPED != 0;

ivec3 outputCell(uint index) {
  uint packets = UNSIGNED_PACKETS_IN(shapeOf(MATRIX, FLIPPED).x);
  uint batch = BATCHED != 0 ? index / packets : 0u;
  return ivec3(uint(LANES) * (index - batch * packets), 0, batch);
}

ivec2 stepsOf(uint index) {
  int row = outputCell(index).x;
  // A power of two of neighbouring outputs start at the same step, so that they load side by side.
  int firstRow = row & -(LANES * OUTPUTS_IN_STEP);
  ivec2 columns = columnsOfRows(MATRIX, FLIPPED, firstRow, row + (LANES - 1));
#if MIRRORED
  ivec2 ofMirror = columnsOfRows(MATRIX, !FLIPPED, firstRow, row + (LANES - 1));
  columns = ivec2(min(columns.x, ofMirror.x), max(columns.y, ofMirror.y));
#endif
  return ivec2(columns.x, columns.y + (BLOCK_SIDE - 1)) >> LANE_SHIFT;
}

Packet addBlock(Packet sum, ivec3 cell, Packet x, bool isMirror) {
  bool flipped = FLIPPED != isMirror;
#if BANDED
  ivec2 band = bandOf(MATRIX, flipped);
  if (cell.x - (cell.y + (BLOCK_SIDE - 1)) > band.y || (MIRRORED != 0 && cell.x + (LANES - 1) - cell.y < band.x)) return sum;
#endif
  Block block = conjugatedIf(isMirror && IS_HERMITIAN(MATRIX), loadBlock(MATRIX, flipped, cell));
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    // The product is dropped, not the entry zeroed: zero times an infinite x would be NaN.
    int column = cell.y + line;
    Mask counts = BANDED != 0 ? rowsInBand(MATRIX, flipped, cell.x, column) : Mask(column < shapeOf(MATRIX, flipped).y);
    if (isMirror && cell.x == cell.y) DROP_LANE(counts, line);
    sum = mix(sum, plusScaled(sum, block[line], LANE(x, line)), counts);
  }
  return sum;
}

uvec4 termOf(uint index, int packet) {
  ivec3 cell = outputCell(index) + ivec3(0, BLOCK_SIDE * packet, 0);
  Packet x = loadPacket(VECTOR, addressOf(VECTOR, ivec3(cell.y, 0, cell.z)));
  KEEP_DIAGONAL_REAL(VECTOR, ivec2(cell.y, 0), x);
  Packet sum = addBlock(Packet(0.0), cell, x, false);
  return bitsOfPacket(MIRRORED != 0 ? addBlock(sum, cell, x, true) : sum);
}
