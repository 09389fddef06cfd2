// An output is a quad of the product of operand 1 and the vector in operand 2, and a step is a block of the matrix.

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
  ivec2 columns = columnsOfRows(1, FLIPPED, row & -(4 * OUTPUTS_IN_STEP), row + 3);
  return ivec2(columns.x, columns.y + 3) >> 2;
}

uvec4 termOf(uint index, int quad) {
  ivec3 cell = outputCell(index) + ivec3(0, 4 * quad, 0);
  vec4 sum = vec4(0.0);
#if BANDED
  if (cell.x - (cell.y + 3) > bandOf(1, FLIPPED).y) return identity();
#endif
  mat4 block = loadBlock(1, FLIPPED, cell);
  vec4 x = loadQuad(2, addressOf(2, ivec3(cell.y, 0, cell.z)));
  for (int line = 0; line < 4; ++line) {
    // The product is dropped, not the entry zeroed: zero times an infinite x would be NaN.
    int column = cell.y + line;
    bvec4 counts = BANDED != 0 ? rowsInBand(1, FLIPPED, cell.x, column) : bvec4(column < shapeOf(1, FLIPPED).y);
    sum = mix(sum, sum + block[line] * x[line], counts);
  }
  return floatBitsToUint(sum);
}
