// Adds the scalar times the product of each pair of inputs to the output.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  for (int index = 1; index < VALUES; index += 2) values[0] += values[index] * (MAP_SCALAR(0) * values[index + 1]);
}
