// From an address of the output back to its cell. An address in a gap gives a cell outside the view.
// `along` is the distance from the start of the cell's column.

#if PACKED && FIRST_VALUE == PLACED
// The greatest n whose triangle number is at most `count`.
uint triangleRoot(uint count) {
  uint root = uint(sqrt(2.0 * float(count) + 0.25) - 0.5);
  if (triangleNumber(root) > count) --root;
  return count - triangleNumber(root) > root ? root + 1u : root;
}

// The view is whole columns of a packed triangle, and its column stride tells which.
ivec3 locate(uint address, out int along) {
  uint relative = address - FIRST_ADDRESS;
  uint columnStride = stridesOf(PLACED).y;
  if (curveOf(PLACED) > 0) {
    uint count = relative + triangleNumber(columnStride - 1u);
    uint root = triangleRoot(count);
    along = int(count - triangleNumber(root));
    return ivec3(along, root + 1u - columnStride, 0);
  }
  // From its end, a lower triangle looks like an upper one.
  uint count = triangleNumber(columnStride + 1u) - 1u - relative;
  uint root = triangleRoot(count);
  along = int(root - (count - triangleNumber(root)));
  int column = int(columnStride - root);
  return ivec3(diagonalsOf(PLACED).x + column + along, column, 0);
}
#else
ivec3 locate(uint address, out int along) {
  uvec3 strides = stridesOf(PLACED);
  uvec3 cell = uvec3(address - FIRST_ADDRESS, 0u, 0u);
#if BATCHED
  cell.z = cell.x / strides.z;
  cell.x -= cell.z * strides.z;
#endif
#if MANY_COLUMNS
  cell.y = cell.x / strides.y;
  cell.x -= cell.y * strides.y;
#endif
  along = int(cell.x);
  return ivec3(cell);
}
#endif
