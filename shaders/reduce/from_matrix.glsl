// An output is a quad of the product of operand 1 and the vector in operand 2, and a step is a block of the matrix.
// A MIRRORED matrix is one triangle of a symmetric one, and also stands for the other.

const bool FLIPPED = MATRIX_IS_FLIPPED != 0;

// This many neighbouring outputs start at the same step, so that they load side by side. A power of two.
#define OUTPUTS_IN_STEP int(ARGUMENT(7))

ivec3 outputCell(uint index) {
  uint quads = uint(shapeOf(1, FLIPPED).x + 3) >> 2;
  uint batch = BATCHED != 0 ? index / quads : 0u;
  return ivec3(4u * (index - batch * quads), 0, batch);
}

ivec2 stepsOf(uint index) {
  int row = outputCell(index).x;
  int firstRow = row & -(4 * OUTPUTS_IN_STEP);
  ivec2 columns = columnsOfRows(1, FLIPPED, firstRow, row + 3);
#if MIRRORED
  ivec2 ofMirror = columnsOfRows(1, !FLIPPED, firstRow, row + 3);
  columns = ivec2(min(columns.x, ofMirror.x), max(columns.y, ofMirror.y));
#endif
  return ivec2(columns.x, columns.y + 3) >> 2;
}

vec4 addBlock(vec4 sum, ivec3 cell, vec4 x, bool isMirror) {
  bool flipped = FLIPPED != isMirror;
#if BANDED
  ivec2 band = bandOf(1, flipped);
  if (cell.x - (cell.y + 3) > band.y || (MIRRORED != 0 && cell.x + 3 - cell.y < band.x)) return sum;
#endif
  mat4 block = loadBlock(1, flipped, cell);
  for (int line = 0; line < 4; ++line) {
    // The product is dropped, not the entry zeroed: zero times an infinite x would be NaN.
    int column = cell.y + line;
    bvec4 counts = BANDED != 0 ? rowsInBand(1, flipped, cell.x, column) : bvec4(column < shapeOf(1, flipped).y);
    if (isMirror && cell.x == cell.y) counts[line] = false;
    sum = mix(sum, sum + block[line] * x[line], counts);
  }
  return sum;
}

uvec4 termOf(uint index, int quad) {
  ivec3 cell = outputCell(index) + ivec3(0, 4 * quad, 0);
  vec4 x = loadQuad(2, addressOf(2, ivec3(cell.y, 0, cell.z)));
  vec4 sum = addBlock(vec4(0.0), cell, x, false);
  return floatBitsToUint(MIRRORED != 0 ? addBlock(sum, cell, x, true) : sum);
}
