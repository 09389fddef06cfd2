// Sums. A matrix product keeps a packet of them in a state; dot and asum use the first.

uvec4 bitsOfElement(Element element) {
  Packet packet = Packet(0.0);
  SET_LANE(packet, 0, element);
  return bitsOfPacket(packet);
}

uvec4 productTerm(Element x, Element y, int index) {
  return bitsOfElement(product(x, y));
}

uvec4 magnitudeTerm(Element x, Element y, int index) {
  return bitsOfElement(magnitude(x));
}

uvec4 addSums(uvec4 first, uvec4 second) {
  return bitsOfPacket(packetOfBits(first) + packetOfBits(second));
}
