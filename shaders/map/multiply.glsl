// The product of two inputs.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  values[0] = values[1] * values[2];
}
