// Substitution in a triangular block, a quad of unknowns at a time. Operand 1 is the matrix.

const bool FLIPPED = MATRIX_IS_FLIPPED != 0;

#define HAS_UNIT_DIAGONAL (ARGUMENT(0) != 0u)

int quadCount() {
  return (sizeOf(1).x + 3) >> 2;
}

// The quad that is solved at a stage, and equally the stage at which a quad is solved.
int inOrder(int index) {
  return BACKWARD != 0 ? quadCount() - 1 - index : index;
}

mat4 loadCoefficients(int rowQuad, int columnQuad) {
  return loadBlock(1, FLIPPED, ivec3(4 * rowQuad, 4 * columnQuad, 0));
}

// Zeroes the entries of a block that are not elements.
mat4 withinBand(mat4 block, int rowQuad, int columnQuad) {
  for (int line = 0; line < 4; ++line) {
    block[line] = mix(vec4(0.0), block[line], rowsInBand(1, FLIPPED, 4 * rowQuad, 4 * columnQuad + line));
  }
  return block;
}

// Has ones on the diagonal where that is implied, and past the last row.
mat4 diagonalBlock(int quad) {
  mat4 block = withinBand(loadCoefficients(quad, quad), quad, quad);
  for (int line = 0; line < 4; ++line) {
    if (HAS_UNIT_DIAGONAL || 4 * quad + line >= sizeOf(1).x) block[line][line] = 1.0;
  }
  return block;
}

vec4 loadRightSide(int slot, int quad, int column) {
  vec4 values = loadQuad(slot, addressOf(slot, ivec3(4 * quad, column, 0)));
  return selectLanes(lanesBetween(0, sizeOf(1).x - 1 - 4 * quad), values, vec4(0.0));
}

// GPUs divide by multiplying with a reciprocal, which is inexact and flushes to zero for a huge divisor.
float divide(float numerator, float divisor) {
  float scale = abs(divisor) > 1e37 ? 0.25 : 1.0;
  numerator *= scale;
  divisor *= scale;
  float reciprocal = 1.0 / divisor;
  float quotient = numerator * reciprocal;
  float refined = quotient + (numerator - quotient * divisor) * reciprocal;
  return (floatBitsToUint(refined) & 0x7f800000u) == 0x7f800000u ? quotient : refined;
}

vec4 solveQuad(mat4 diagonal, vec4 values) {
  for (int stage = 0; stage < 4; ++stage) {
    int line = BACKWARD != 0 ? 3 - stage : stage;
    values[line] = divide(values[line], diagonal[line][line]);
    for (int later = stage + 1; later < 4; ++later) {
      int row = BACKWARD != 0 ? 3 - later : later;
      values[row] -= diagonal[line][row] * values[line];
    }
  }
  return values;
}
