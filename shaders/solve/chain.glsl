// Solves operand 0 in place, in one pass. A group takes QUADS quads of one column. It takes away what the groups
// before it contribute, as their unknowns come in by mail, and then solves its own square on the diagonal.
// Quads are ranked in the order in which they are solved.

// The spare quad spreads a column of parts over the banks.
const int PITCH = QUADS + 1;

shared uint ticket;
shared vec4 received[2 * QUADS];
shared vec4 parts[QUADS * PITCH];
// For each of the group's quads, what is left of its right-hand side, and in the end its unknowns.
shared vec4 values[QUADS];

int column;
int firstRank;

uint boxOf(int rank) {
  return uint(column * quadCount() + rank);
}

// Nothing is posted for the very last quad.
uint counterBox() {
  return uint(sizeOf(0).y * quadCount() - 1);
}

mat4 coefficientsAt(int rowRank, int columnRank) {
  return coefficientsOf(loadStored(inOrder(rowRank), inOrder(columnRank)), inOrder(rowRank), inOrder(columnRank));
}

// Every group hears from the one before, even with no band between them, so the last knows that all have read.
int firstRankInBand() {
  ivec2 band = bandOf(1, FLIPPED);
  int reach = max(band.y - band.x, 1);
  return max(firstRank - ((reach + 3) >> 2), 0) & -QUADS;
}

void takeAwayEarlierGroups() {
  // Neighbouring invocations take blocks that are neighbours in memory.
  int local = int(gl_LocalInvocationID.x);
  ivec2 seat = FLIPPED ? ivec2(local / QUADS, local % QUADS) : ivec2(local % QUADS, local / QUADS);
  vec4 part = seat.y == 0 ? loadRightSide(0, inOrder(firstRank + seat.x), column) : vec4(0.0);
  for (int rank = firstRankInBand(); rank < firstRank; rank += QUADS) {
    mat4 coefficients = coefficientsAt(firstRank + seat.x, rank + seat.y);
    if (local < QUADS) received[(rank & QUADS) + local] = uintBitsToFloat(receive(boxOf(rank + local)));
    SYNCHRONIZE();
    part = lessProduct(part, coefficients, received[(rank & QUADS) + seat.y]);
  }
  parts[seat.y * PITCH + seat.x] = part;
}

vec4 totalOfParts(int row) {
  vec4 total = vec4(0.0);
  for (int first = 0; first < QUADS; first += 4) {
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
  column = takeDigit(group, uint(sizeOf(0).y));
  firstRank = QUADS * int(group);
  int stages = min(QUADS, quadCount() - firstRank);
  bool isLast = firstRank + QUADS >= quadCount();

  // An invocation acts at one stage: for its row, it takes away what the stage before has solved.
  int row = local % QUADS;
  int ownStage = local / QUADS;
  int quad = inOrder(firstRank + row);
  mat4 coefficients = coefficientsAt(firstRank + row, firstRank + ownStage - 1);
  Pivot pivot = pivotOf(quad, quad);
  takeAwayEarlierGroups();
  SYNCHRONIZE();

  for (int stage = 0; stage < QUADS; ++stage) {
    if (stage == ownStage && row >= stage) {
      vec4 left = stage == 0 ? totalOfParts(row) : lessProduct(values[row], coefficients, values[max(stage - 1, 0)]);
      vec4 solved = solveQuad(pivot, left);
      values[row] = row == stage ? solved : left;
    }
    SYNCHRONIZE();
  }

  if (local < stages) {
    if (!isLast) post(boxOf(firstRank + local), floatBitsToUint(values[local]));
    storeProduct(ivec3(4 * quad, column, 0), 0u, 1.0, values[local], 0.0);
  }
  if (!isLast) return;
  for (int rank = local; rank < firstRank; rank += GROUP_SIZE) empty(boxOf(rank));
  if (local == 0 && column == sizeOf(0).y - 1) empty(counterBox());
}
