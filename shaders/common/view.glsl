// An operand's shape, as src/core/view.h describes it. A cell is (row, column, batch). Addresses count elements,
// and wrap modulo 2^32, which is how strides can be negative.

#ifndef PACKED
#define PACKED 0
#endif

uvec3 stridesOf(int slot) { return STRIDES_OF(slot); }
uint offsetOf(int slot) { return OFFSET_OF(slot); }
ivec3 sizeOf(int slot) { return ivec3(SIZE_OF(slot)); }
// The least and the greatest row - column of an element.
ivec2 diagonalsOf(int slot) { return ivec2(DIAGONALS_OF(slot)); }
int curveOf(int slot) { return int(CURVE_OF(slot)); }

#define IS_CONJUGATED(slot) ((CONJUGATED_OPERANDS >> (slot) & 1) != 0)
#define IS_HERMITIAN(slot) ((HERMITIAN_OPERANDS >> (slot) & 1) != 0)

// For the packet that runs down from `cell`, after it is loaded or before it is stored.
#if HERMITIAN_OPERANDS != 0
#define KEEP_DIAGONAL_REAL(slot, cell, packet) if (IS_HERMITIAN(slot)) packet = realInLane(packet, (cell).y + int(REAL_DIAGONAL_OF(slot)) - (cell).x)
#else
#define KEEP_DIAGONAL_REAL(slot, cell, packet)
#endif

// 0 + 1 + ... + n, halved before the product can overflow.
uint triangleNumber(uint n) {
  return (n | 1u) * ((n + 1u) >> 1);
}

uint addressOf(int slot, ivec3 cell) {
  uvec3 terms = uvec3(cell) * stridesOf(slot);
  uint address = offsetOf(slot) + terms.x + terms.y + terms.z;
#if PACKED
  address += uint(curveOf(slot)) * triangleNumber(uint(cell.y - 1));
#endif
  return address;
}

// Which lanes of the packet that runs down from `cell` are elements.
int elementLanes(int slot, ivec3 cell) {
  ivec3 size = sizeOf(slot);
  ivec2 rows = cell.y + diagonalsOf(slot);
  return cell.y < size.y ? lanesBetween(max(rows.x, 0) - cell.x, min(rows.y, size.x - 1) - cell.x) : 0;
}
