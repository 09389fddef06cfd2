// Sums. A matrix product keeps a packet of them in a state; dot and asum use the first.

uvec4 productTerm(Element x, Element y, int index) {
  return bitsOfElement(product(x, y));
}

uvec4 magnitudeTerm(Element x, Element y, int index) {
  return bitsOfElement(magnitude(x));
}

uvec4 addSums(uvec4 first, uvec4 second) {
  return bitsOfPacket(packetOfBits(first) + packetOfBits(second));
}
