// Multiplies each pair by a 2 x 2 matrix.
void rotate(inout Packet x, inout Packet y, Element h11, Element h12, Element h21, Element h22) {
  Packet first = x;
  x = plusScaled(times(h11, first), y, h12);
  y = plusScaled(times(h21, first), y, h22);
}
