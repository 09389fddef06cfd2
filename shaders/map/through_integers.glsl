// Leaves the output as it is, by way of the conversions that reductions use to keep integers in texels.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  values[0] = uintBitsToFloat(floatBitsToUint(values[0]) ^ OPAQUE_ZERO);
}
