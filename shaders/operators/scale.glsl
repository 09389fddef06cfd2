void scale(out Packet y, Packet x, Element alpha) {
  y = times(alpha, x);
}
