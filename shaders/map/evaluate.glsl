// Loads the values of one packet, which start at operand FIRST_VALUE, and applies the operators to them.

// Nothing orders a store after an earlier fetch of its texel, unless it needs what was fetched. In a swap it does
// not, so each result is made to need them all.
void tieResults(inout Packet values[VALUES]) {
  uvec4 bits = uvec4(0u);
  for (int index = 0; index < OUTPUTS; ++index) bits |= bitsOfPacket(values[index]);
  uint zero = (bits.x | bits.y | bits.z | bits.w) & OPAQUE_ZERO;
  for (int index = 0; index < OUTPUTS; ++index) values[index] = packetOfBits(bitsOfPacket(values[index]) | zero);
}

void evaluate(uint texel, ivec3 cell, out Packet values[VALUES]) {
  for (int index = 0; index < VALUES; ++index) {
    int slot = FIRST_VALUE + index;
    bool isLoaded = index >= OUTPUTS || READS_OUTPUTS != 0;
    // By its texel, the output is loaded once for the operator and for the lanes that are kept.
    values[index] = !isLoaded ? Packet(0.0) : slot == PLACED ? loadAligned(slot, texel) : loadPacket(slot, addressOf(slot, cell));
    KEEP_DIAGONAL_REAL(slot, cell, values[index]);
  }
#ifdef SLICES_AT_ONCE
  // Several at a time, so that the loads overlap.
  const int SLOT = FIRST_VALUE + VALUES - 1;
  for (uint first = 1u; first < SLICES; first += uint(SLICES_AT_ONCE)) {
    Packet sum = Packet(0.0);
    for (uint next = 0u; next < uint(SLICES_AT_ONCE); ++next) {
      Packet part = loadPacket(SLOT, addressOf(SLOT, cell) + min(first + next, SLICES - 1u) * SLICE_STRIDE);
      sum += first + next < SLICES ? part : Packet(0.0);
    }
    values[VALUES - 1] += sum;
  }
#endif
  apply(values, cell);
}
