// `values` holds a packet of each output and then of each input, running down from `cell`. The pass's operators
// replace the outputs, one after another.
void apply(inout Packet values[VALUES], ivec3 cell) {
  OPERATORS(values, cell)
  KEEP_DIAGONAL_REAL(FIRST_VALUE, cell, values[0]);
}
