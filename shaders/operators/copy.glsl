// Bit for bit.
void copy(out Packet to, Packet from) {
  to = from;
}
