void addScaled(inout Packet y, Packet x, Element alpha) {
  y += times(alpha, x);
}
