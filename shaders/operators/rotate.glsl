// Multiplies each pair by a 2 x 2 matrix.
void rotate(inout Packet x, inout Packet y, Element h11, Element h12, Element h21, Element h22) {
  Packet first = x;
  x = times(h11, first) + times(h12, y);
  y = times(h21, first) + times(h22, y);
}
