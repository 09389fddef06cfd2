// Bit for bit.
void fill(out Packet to, Element value) {
  to = everyLane(value);
}
