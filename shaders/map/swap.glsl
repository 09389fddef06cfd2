// Exchanges two outputs, bit for bit.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  vec4 first = values[0];
  values[0] = values[1];
  values[1] = first;
}
