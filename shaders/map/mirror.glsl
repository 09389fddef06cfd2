// The whole of a symmetric matrix: the first input on and below the diagonal, and the second above it.

void apply(inout vec4 values[VALUES], ivec3 cell) {
  values[0] = selectLanes(lanesBetween(cell.y - cell.x, 3), values[1], values[2]);
}
