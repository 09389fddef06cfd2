// Leaves a packet as it is, by way of the conversions that reductions use to keep integers in texels.
void throughIntegers(inout Packet packet) {
  packet = packetOfBits(bitsOfPacket(packet) ^ OPAQUE_ZERO);
}
