void addScaled(inout Packet y, Packet x, Element alpha) {
  ADD_SCALED(y, x, alpha);
}
