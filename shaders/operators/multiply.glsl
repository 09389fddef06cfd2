void multiply(out Packet z, Packet x, Packet y) {
  z = product(x, y);
}
