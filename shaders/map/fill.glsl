// The output is the scalar, bit for bit.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  values[0] = vec4(MAP_SCALAR(0));
}
