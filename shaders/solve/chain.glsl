// Solves the target in place, in one pass. A group takes PACKETS packets of one column. It takes away what the groups
// before it contribute, as their unknowns come in by mail, and then solves its own square on the diagonal.
// Packets are ranked in the order in which they are solved.

// The spare packet spreads a column of parts over the banks.
const int PITCH = PACKETS + 1;

shared uint ticket;
shared Packet received[2 * PACKETS];
shared Packet parts[PACKETS * PITCH];
// For each of the group's packets, what is left of its right-hand side, and in the end its unknowns.
shared Packet values[PACKETS];

int column;
int firstRank;

uint boxOf(int rank) {
  return uint(column * packetCount() + rank);
}

// Nothing is posted for the very last packet.
uint counterBox() {
  return uint(sizeOf(TARGET).y * packetCount() - 1);
}

Block coefficientsAt(int rowRank, int columnRank) {
  return coefficientsOf(loadStored(inOrder(rowRank), inOrder(columnRank)), inOrder(rowRank), inOrder(columnRank));
}

// Every group hears from the one before, even with no band between them, so the last knows that all have read.
int firstRankInBand() {
  ivec2 band = bandOf(MATRIX, FLIPPED);
  int reach = max(band.y - band.x, 1);
  return max(firstRank - PACKETS_IN(reach), 0) & -PACKETS;
}

void takeAwayEarlierGroups() {
  // Neighbouring invocations take blocks that are neighbours in memory.
  int local = int(gl_LocalInvocationID.x);
  ivec2 ownBlock = FLIPPED ? ivec2(local / PACKETS, local % PACKETS) : ivec2(local % PACKETS, local / PACKETS);
  Packet part = ownBlock.y == 0 ? loadRightSide(TARGET, inOrder(firstRank + ownBlock.x), column) : Packet(0.0);
  for (int rank = firstRankInBand(); rank < firstRank; rank += PACKETS) {
    Block coefficients = coefficientsAt(firstRank + ownBlock.x, rank + ownBlock.y);
    if (local < PACKETS) received[(rank & PACKETS) + local] = packetOfBits(receive(boxOf(rank + local)));
    SYNCHRONIZE();
    part = lessProduct(part, coefficients, received[(rank & PACKETS) + ownBlock.y]);
  }
  parts[ownBlock.y * PITCH + ownBlock.x] = part;
}

Packet totalOfParts(int row) {
  Packet total = Packet(0.0);
  const int AT_ONCE = 4;
  for (int first = 0; first < PACKETS; first += AT_ONCE) {
    int at = first * PITCH + row;
    total += (parts[at] + parts[at + PITCH]) + (parts[at + 2 * PITCH] + parts[at + 3 * PITCH]);
  }
  return total;
}

void run(uint item) {
  int local = int(gl_LocalInvocationID.x);
  if (local == 0) ticket = drawTicket(counterBox());
  SYNCHRONIZE();
  uint group = ticket;
  column = takeDigit(group, uint(sizeOf(TARGET).y));
  firstRank = PACKETS * int(group);
  int stages = min(PACKETS, packetCount() - firstRank);
  bool isLast = firstRank + PACKETS >= packetCount();

  // An invocation acts at one stage: for its row, it takes away what the stage before has solved.
  int row = local % PACKETS;
  int ownStage = local / PACKETS;
  int packet = inOrder(firstRank + row);
  Block coefficients = coefficientsAt(firstRank + row, firstRank + ownStage - 1);
  Pivot pivot = pivotOf(packet, packet);
  takeAwayEarlierGroups();
  SYNCHRONIZE();

  for (int stage = 0; stage < PACKETS; ++stage) {
    if (stage == ownStage && row >= stage) {
      Packet left = stage == 0 ? totalOfParts(row) : lessProduct(values[row], coefficients, values[max(stage - 1, 0)]);
      Packet solved = solvePacket(pivot, left);
      values[row] = row == stage ? solved : left;
    }
    SYNCHRONIZE();
  }

  if (local < stages) {
    if (!isLast) post(boxOf(firstRank + local), bitsOfPacket(values[local]));
    storeProduct(ivec3(LANES * packet, column, 0), 0u, ONE, values[local], ZERO);
  }
  if (!isLast) return;
  for (int rank = local; rank < firstRank; rank += GROUP_SIZE) empty(boxOf(rank));
  if (local == 0 && column == sizeOf(TARGET).y - 1) empty(counterBox());
}
