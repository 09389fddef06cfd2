// The whole of a symmetric matrix: `lower` on and below the diagonal, and `upper` above it.
void mirror(out Packet whole, Packet lower, Packet upper, ivec3 cell) {
  whole = selectLanes(lanesBetween(cell.y - cell.x, LANES - 1), lower, upper);
}
