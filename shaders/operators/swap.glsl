// Bit for bit.
void swap(inout Packet x, inout Packet y) {
  Packet first = x;
  x = y;
  y = first;
}
