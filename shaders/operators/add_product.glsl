void addProduct(inout Packet z, Packet x, Packet y, Element alpha) {
  z += product(x, times(alpha, y));
}
