// The sum of each value times its scalar. The output is a term only if it is read.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  const int FIRST = 1 - READS_OUTPUTS;
  vec4 sum = MAP_SCALAR(FIRST) * values[FIRST];
  for (int index = FIRST + 1; index < VALUES; ++index) sum += MAP_SCALAR(index) * values[index];
  values[0] = sum;
}
