// The output is the input, bit for bit.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  values[0] = values[1];
}
