// Multiplies each pair of outputs by a 2 x 2 matrix, given row by row.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  vec4 first = values[0];
  values[0] = MAP_SCALAR(0) * first + MAP_SCALAR(1) * values[1];
  values[1] = MAP_SCALAR(2) * first + MAP_SCALAR(3) * values[1];
}
