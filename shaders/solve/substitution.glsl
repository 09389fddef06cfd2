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

// A block as it lies in memory. Nothing is done with it here, so the loads need not have arrived.
mat4 loadStored(int rowQuad, int columnQuad) {
  return loadBlock(1, false, 4 * (FLIPPED ? ivec3(columnQuad, rowQuad, 0) : ivec3(rowQuad, columnQuad, 0)));
}

// The block of the matrix, with zero for the entries that are not elements.
mat4 coefficientsOf(mat4 stored, int rowQuad, int columnQuad) {
  mat4 block = FLIPPED ? transpose(stored) : stored;
  for (int line = 0; line < 4; ++line) {
    block[line] = mix(vec4(0.0), block[line], rowsInBand(1, FLIPPED, 4 * rowQuad, 4 * columnQuad + line));
  }
  return block;
}

// A diagonal block, ready to divide by. The reciprocal of a huge divisor would be flushed, so its row is scaled.
struct Pivot {
  mat4 block;
  vec4 scales;
  vec4 reciprocals;
};

// The diagonal is one where that is implied, and past the last row. Any other block is left as it is.
Pivot pivotOf(int rowQuad, int columnQuad) {
  Pivot pivot = Pivot(coefficientsOf(loadStored(rowQuad, columnQuad), rowQuad, columnQuad), vec4(1.0), vec4(1.0));
  if (rowQuad != columnQuad) return pivot;
  for (int line = 0; line < 4; ++line) {
    if (HAS_UNIT_DIAGONAL || 4 * rowQuad + line >= sizeOf(1).x) pivot.block[line][line] = 1.0;
    if (abs(pivot.block[line][line]) > 1e37) pivot.scales[line] = 0.25;
  }
  for (int line = 0; line < 4; ++line) {
    pivot.block[line] *= pivot.scales;
    pivot.reciprocals[line] = 1.0 / pivot.block[line][line];
    // Refining by an infinite divisor would turn a quotient of zero into NaN.
    if (pivot.reciprocals[line] == 0.0) pivot.block[line][line] = 0.0;
  }
  return pivot;
}

vec4 loadRightSide(int slot, int quad, int column) {
  vec4 values = loadQuad(slot, addressOf(slot, ivec3(4 * quad, column, 0)));
  return selectLanes(lanesBetween(0, sizeOf(1).x - 1 - 4 * quad), values, vec4(0.0));
}

// The unknowns of a diagonal matrix are independent, and zero times a NaN among them would spread it.
vec4 lessProduct(vec4 values, mat4 coefficients, vec4 solved) {
  if (IS_DIAGONAL != 0) return values;
  for (int line = 0; line < 4; ++line) values -= coefficients[line] * solved[line];
  return values;
}

// The product with a reciprocal is inexact, and one Newton step mends it, unless that could overflow.
float divide(float numerator, float divisor, float reciprocal) {
  float quotient = numerator * reciprocal;
  float guess = firstGuess(quotient);
  float refined = guess + opaque(numerator - guess * divisor) * reciprocal;
  return mix(quotient, refined, abs(numerator) < 3e38 * min(abs(divisor), 1.0));
}

vec4 solveQuad(Pivot pivot, vec4 values) {
  values *= pivot.scales;
  for (int stage = 0; stage < 4; ++stage) {
    int line = BACKWARD != 0 ? 3 - stage : stage;
    values[line] = divide(values[line], pivot.block[line][line], pivot.reciprocals[line]);
    // Mesa unrolls neither loop if this one's bounds depend on the other, and then keeps the block in memory.
    for (int later = 0; later < (IS_DIAGONAL != 0 ? 0 : 4); ++later) {
      int row = BACKWARD != 0 ? 3 - later : later;
      if (later > stage) values[row] -= pivot.block[line][row] * values[line];
    }
  }
  return values;
}
