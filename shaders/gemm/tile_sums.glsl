// An invocation's part of a tile of C: ROW_PACKETS x COLUMN_PACKETS blocks, spread evenly. The group is TEAMS teams,
// each of which covers the whole tile and takes its share of every layer's lines.

const int ROW_THREADS = A_PACKETS / ROW_PACKETS;
const int COLUMN_THREADS = B_PACKETS / COLUMN_PACKETS;
const int TEAM_SIZE = GROUP_SIZE / TEAMS;
const int TEAM_LINES = TILE_DEPTH / TEAMS;
const int SUMS = ROW_PACKETS * COLUMN_PACKETS * BLOCK_SIDE;

// The first of its blocks.
ivec2 ownBlock;
int team;
Packet sums[SUMS];

// This invocation's packets of one line.
struct Terms {
  Packet a[ROW_PACKETS];
  Packet b[COLUMN_PACKETS];
};

#define entryOfB(terms, column) LANE(terms.b[column / LANES], column % LANES)

void takeBlocks() {
  uint local = gl_LocalInvocationID.x;
  ownBlock.x = takeDigit(local, uint(WARP_ROWS));
  ownBlock.y = takeDigit(local, uint(COLUMN_THREADS));
  ownBlock.x += WARP_ROWS * takeDigit(local, uint(ROW_THREADS / WARP_ROWS));
  team = TEAMS > 1 ? int(local) : 0;
  for (int index = 0; index < SUMS; ++index) sums[index] = Packet(0.0);
}

// The row and column of a sum within the tile.
ivec2 placeOfSum(int index) {
  int column = index / ROW_PACKETS;
  return BLOCK_SIDE * ownBlock + ivec2(LANES * (index % ROW_PACKETS) * ROW_THREADS,
                                       (column >> LANE_SHIFT) * BLOCK_SIDE * COLUMN_THREADS + (column & (BLOCK_SIDE - 1)));
}

Terms termsAt(int start) {
  Terms terms;
  for (int packet = 0; packet < ROW_PACKETS; ++packet) terms.a[packet] = getPacket(start + ownBlock.x + packet * ROW_THREADS);
  for (int packet = 0; packet < COLUMN_PACKETS; ++packet) terms.b[packet] = getPacket(start + A_PACKETS + ownBlock.y + packet * COLUMN_THREADS);
  return terms;
}

// Three bits of ORDER say in which order a column's rows are multiplied: row r takes turn r ^ bits. That changes no
// result, only how well a compiler allocates registers. Sums are kept in that order until the end.
int twistOf(int column) {
  return ORDER >> 3 * column & 7;
}

Packet inTurn(int column, Packet packet) {
  return exchangedLanes(packet, twistOf(column));
}

void addTerms(Terms terms) {
  for (int column = 0; column < BLOCK_SIDE * COLUMN_PACKETS; ++column) {
    FOR_EACH_PART for (int turn = 0; turn < ROW_PACKETS; ++turn) {
      int packet = twistOf(column) >= LANES ? ROW_PACKETS - 1 - turn : turn;
      ADD_PART(sums[column * ROW_PACKETS + packet], inTurn(column, terms.a[packet]), entryOfB(terms, column));
    }
  }
}

void addBandedTerms(Terms terms, ivec2 corner, int depth) {
  for (int index = 0; index < SUMS; ++index) {
    int column = index / ROW_PACKETS;
    Packet sum = addBandedTerm(inTurn(column, sums[index]), terms.a[index % ROW_PACKETS], entryOfB(terms, column),
                             corner + placeOfSum(index), depth);
    sums[index] = inTurn(column, sum);
  }
}

void turnSumsUpright() {
  for (int index = 0; index < SUMS; ++index) sums[index] = inTurn(index / ROW_PACKETS, sums[index]);
}

#if TEAMS == 1
const int RESULTS = SUMS;

int sumOfResult(int result) {
  return result;
}

void addUpTeams() {}
#else
const int RESULTS = SUMS / TEAMS;

int sumOfResult(int result) {
  return result * TEAMS + team;
}

// Leaves each team with the totals of every TEAMS-th sum, at the start of `sums`.
void addUpTeams() {
  int local = int(gl_LocalInvocationID.x);
  for (int first = 0; first < SUMS; first += SUMS_AT_ONCE) {
    SYNCHRONIZE();
    for (int index = 0; index < SUMS_AT_ONCE; ++index) setPacket(index * GROUP_SIZE + local, sums[first + index]);
    SYNCHRONIZE();
    for (int result = 0; result < SUMS_AT_ONCE / TEAMS; ++result) {
      int start = sumOfResult(result) * GROUP_SIZE + local - team * TEAM_SIZE;
      Packet total = getPacket(start);
      for (int other = 1; other < TEAMS; ++other) total += getPacket(start + other * TEAM_SIZE);
      sums[first / TEAMS + result] = total;
    }
  }
}
#endif

uint texelOfResult(ivec3 corner, int result) {
  return TEXEL_OF(addressOf(TARGET, corner + ivec3(placeOfSum(sumOfResult(result)), 0)));
}

// Where every cell of the tile is an element there are no branches, so the loads of C overlap. Slices have no beta.
void storeWholeTile(ivec3 corner, uint sliceOffset) {
  if (BETA != ZERO) {
    for (int result = 0; result < RESULTS; ++result) {
      uint texel = texelOfResult(corner, result);
      storePacket(TARGET, texel, times(ALPHA, sums[result]) + times(BETA, loadAligned(TARGET, texel)));
    }
  } else {
    for (int result = 0; result < RESULTS; ++result) {
      storePacket(TARGET, texelOfResult(corner, result) + sliceOffset, times(ALPHA, sums[result]));
    }
  }
}

void storePartOfTile(ivec3 corner, uint sliceOffset) {
  for (int result = 0; result < RESULTS; ++result) {
    storeProduct(corner + ivec3(placeOfSum(sumOfResult(result)), 0), sliceOffset, ALPHA, sums[result], BETA);
  }
}
