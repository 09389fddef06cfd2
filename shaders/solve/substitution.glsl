// Substitution in a triangular block, a packet of unknowns at a time.

const bool FLIPPED = MATRIX_IS_FLIPPED != 0;

int packetCount() {
  return PACKETS_IN(sizeOf(MATRIX).x);
}

// The packet that is solved at a stage, and equally the stage at which a packet is solved.
int inOrder(int index) {
  return BACKWARD != 0 ? packetCount() - 1 - index : index;
}

// A block as it lies in memory. Nothing is done with it here, so the loads need not have arrived.
Block loadStored(int rowPacket, int columnPacket) {
  return loadBlock(MATRIX, false, BLOCK_SIDE * (FLIPPED ? ivec3(columnPacket, rowPacket, 0) : ivec3(rowPacket, columnPacket, 0)));
}

// The block of the matrix, with zero for the entries that are not elements.
Block coefficientsOf(Block stored, int rowPacket, int columnPacket) {
  Block block = FLIPPED ? transposed(stored) : stored;
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    block[line] = mix(Packet(0.0), block[line], rowsInBand(MATRIX, FLIPPED, LANES * rowPacket, BLOCK_SIDE * columnPacket + line));
  }
  return block;
}

// A diagonal block, ready to divide by. A row is scaled if its divisor has no reciprocal in the normal range.
struct Pivot {
  Block block;
  Packet scales;  // For each real.
  Packet reciprocals;
};

#define DIVISOR(pivot, line) LANE(pivot.block[line], line)

// The diagonal is one where that is implied, and past the last row. Any other block is left as it is.
Pivot pivotOf(int rowPacket, int columnPacket) {
  Pivot pivot = Pivot(coefficientsOf(loadStored(rowPacket, columnPacket), rowPacket, columnPacket), Packet(1.0), everyLane(ONE));
  if (rowPacket != columnPacket) return pivot;
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    if (HAS_UNIT_DIAGONAL != 0u || LANES * rowPacket + line >= sizeOf(MATRIX).x) SET_LANE(pivot.block[line], line, ONE);
    SET_LANE(pivot.scales, line, Element(scaleOfDivisor(DIVISOR(pivot, line))));
  }
  for (int line = 0; line < BLOCK_SIDE; ++line) {
    pivot.block[line] *= pivot.scales;
    SET_LANE(pivot.reciprocals, line, reciprocalOf(DIVISOR(pivot, line)));
    // Refining by an infinite divisor would turn a quotient of zero into NaN.
    if (LANE(pivot.reciprocals, line) == ZERO) SET_LANE(pivot.block[line], line, ZERO);
  }
  return pivot;
}

Packet loadRightSide(int slot, int packet, int column) {
  Packet values = loadPacket(slot, addressOf(slot, ivec3(LANES * packet, column, 0)));
  return selectLanes(lanesBetween(0, sizeOf(MATRIX).x - 1 - LANES * packet), values, Packet(0.0));
}

// The unknowns of a diagonal matrix are independent, and zero times a NaN among them would spread it.
Packet lessProduct(Packet values, Block coefficients, Packet solved) {
  if (IS_DIAGONAL != 0) return values;
  for (int line = 0; line < BLOCK_SIDE; ++line) SUBTRACT_SCALED(values, coefficients[line], LANE(solved, line));
  return values;
}

Packet solvePacket(Pivot pivot, Packet values) {
  values *= pivot.scales;
  for (int stage = 0; stage < LANES; ++stage) {
    int line = BACKWARD != 0 ? LANES - 1 - stage : stage;
    SET_LANE(values, line, divide(LANE(values, line), DIVISOR(pivot, line), LANE(pivot.reciprocals, line)));
    // Mesa unrolls neither loop if this one's bounds depend on the other, and then keeps the block in memory.
    for (int later = 0; later < (IS_DIAGONAL != 0 ? 0 : LANES); ++later) {
      int row = BACKWARD != 0 ? LANES - 1 - later : later;
      if (later > stage) SET_LANE(values, row, LANE(values, row) - product(LANE(pivot.block[line], row), LANE(values, line)));
    }
  }
  return values;
}
