// Loads the values of one quad, which start at operand FIRST_VALUE, and applies the operator to them.

#define SLICES ARGUMENT(5)
#define SLICE_STRIDE ARGUMENT(6)

// Nothing orders a store after an earlier fetch of its texel, unless it needs what was fetched. In a swap it does
// not, so each result is made to need them all.
void tieResults(inout vec4 values[VALUES]) {
  uvec4 bits = uvec4(0u);
  for (int index = 0; index < OUTPUTS; ++index) bits |= floatBitsToUint(values[index]);
  uint zero = (bits.x | bits.y | bits.z | bits.w) & OPAQUE_ZERO;
  for (int index = 0; index < OUTPUTS; ++index) values[index] = uintBitsToFloat(floatBitsToUint(values[index]) | zero);
}

void evaluate(uint texel, ivec3 cell, out vec4 values[VALUES]) {
  for (int index = 0; index < VALUES; ++index) {
    int slot = FIRST_VALUE + index;
    bool isLoaded = index >= OUTPUTS || READS_OUTPUTS != 0;
    // By its texel, the output is loaded once for the operator and for the lanes that are kept.
    values[index] = !isLoaded ? vec4(0.0) : slot == PLACED ? loadTexel(slot, texel) : loadQuad(slot, addressOf(slot, cell));
  }
#if SUMS_SLICES
  // SUMS_SLICES at a time, so that the loads overlap.
  const int SLOT = FIRST_VALUE + VALUES - 1;
  for (uint first = 1u; first < SLICES; first += uint(SUMS_SLICES)) {
    vec4 sum = vec4(0.0);
    for (uint next = 0u; next < uint(SUMS_SLICES); ++next) {
      vec4 part = loadQuad(SLOT, addressOf(SLOT, cell) + min(first + next, SLICES - 1u) * SLICE_STRIDE);
      sum += first + next < SLICES ? part : vec4(0.0);
    }
    values[VALUES - 1] += sum;
  }
#endif
  apply(values, cell);
}
