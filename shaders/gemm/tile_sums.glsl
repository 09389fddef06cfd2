// An invocation's part of a tile of C: ROW_QUADS x COLUMN_QUADS blocks, spread evenly. The group is TEAMS teams,
// each of which covers the whole tile and takes its share of every layer's lines.

const int ROW_THREADS = A_QUADS / ROW_QUADS;
const int COLUMN_THREADS = B_QUADS / COLUMN_QUADS;
const int TEAM_SIZE = GROUP_SIZE / TEAMS;
const int TEAM_LINES = TILE_DEPTH / TEAMS;
const int SUMS = ROW_QUADS * COLUMN_QUADS * 4;

ivec2 seat;
int team;
vec4 sums[SUMS];

// This invocation's quads of one line.
struct Terms {
  vec4 a[ROW_QUADS];
  vec4 b[COLUMN_QUADS];
};

void takeSeat() {
  uint local = gl_LocalInvocationID.x;
  seat.x = takeDigit(local, uint(WARP_ROWS));
  seat.y = takeDigit(local, uint(COLUMN_THREADS));
  seat.x += WARP_ROWS * takeDigit(local, uint(ROW_THREADS / WARP_ROWS));
  team = TEAMS > 1 ? int(local) : 0;
  for (int index = 0; index < SUMS; ++index) sums[index] = vec4(0.0);
}

// The row and column of a sum within the tile.
ivec2 placeOfSum(int index) {
  int column = index / ROW_QUADS;
  return 4 * seat + ivec2(4 * (index % ROW_QUADS) * ROW_THREADS, (column >> 2) * 4 * COLUMN_THREADS + (column & 3));
}

Terms termsAt(int start) {
  Terms terms;
  for (int quad = 0; quad < ROW_QUADS; ++quad) terms.a[quad] = getQuad(start + seat.x + quad * ROW_THREADS);
  for (int quad = 0; quad < COLUMN_QUADS; ++quad) terms.b[quad] = getQuad(start + A_QUADS + seat.y + quad * COLUMN_THREADS);
  return terms;
}

// Three bits of ORDER say in which order a column's rows are multiplied: row r takes turn r ^ bits. That changes no
// result, only how well a compiler allocates registers. Sums are kept in that order until the end.
int twistOf(int column) {
  return ORDER >> 3 * column & 7;
}

vec4 inTurn(int column, vec4 quad) {
  vec4 pairs = (twistOf(column) & 2) != 0 ? quad.zwxy : quad;
  return (twistOf(column) & 1) != 0 ? pairs.yxwz : pairs;
}

void addTerms(Terms terms) {
  for (int column = 0; column < 4 * COLUMN_QUADS; ++column) {
    for (int turn = 0; turn < ROW_QUADS; ++turn) {
      int quad = twistOf(column) >= 4 ? ROW_QUADS - 1 - turn : turn;
      sums[column * ROW_QUADS + quad] += inTurn(column, terms.a[quad]) * terms.b[column / 4][column % 4];
    }
  }
}

void addBandedTerms(Terms terms, ivec2 corner, int depth) {
  for (int index = 0; index < SUMS; ++index) {
    int column = index / ROW_QUADS;
    vec4 sum = addBandedTerm(inTurn(column, sums[index]), terms.a[index % ROW_QUADS], terms.b[column / 4][column % 4],
                             corner + placeOfSum(index), depth);
    sums[index] = inTurn(column, sum);
  }
}

void turnSumsUpright() {
  for (int index = 0; index < SUMS; ++index) sums[index] = inTurn(index / ROW_QUADS, sums[index]);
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
  for (int first = 0; first < SUMS; first += 4) {
    SYNCHRONIZE();
    for (int index = 0; index < 4; ++index) setQuad(index * GROUP_SIZE + local, sums[first + index]);
    SYNCHRONIZE();
    for (int result = 0; result < 4 / TEAMS; ++result) {
      int start = sumOfResult(result) * GROUP_SIZE + local - team * TEAM_SIZE;
      vec4 total = getQuad(start);
      for (int other = 1; other < TEAMS; ++other) total += getQuad(start + other * TEAM_SIZE);
      sums[first / TEAMS + result] = total;
    }
  }
}
#endif

uint texelOfResult(ivec3 corner, int result) {
  return addressOf(0, corner + ivec3(placeOfSum(sumOfResult(result)), 0)) >> 2;
}

// Where every cell of the tile is an element there are no branches, so the loads of C overlap. Slices have no beta.
void storeWholeTile(ivec3 corner, uint sliceOffset) {
  if (BETA != 0.0) {
    for (int result = 0; result < RESULTS; ++result) {
      uint texel = texelOfResult(corner, result);
      storeTexel(0, texel, ALPHA * sums[result] + BETA * loadTexel(0, texel));
    }
  } else {
    for (int result = 0; result < RESULTS; ++result) {
      storeTexel(0, texelOfResult(corner, result) + sliceOffset, ALPHA * sums[result]);
    }
  }
}

void storePartOfTile(ivec3 corner, uint sliceOffset) {
  for (int result = 0; result < RESULTS; ++result) {
    storeProduct(corner + ivec3(placeOfSum(sumOfResult(result)), 0), sliceOffset, ALPHA, sums[result], BETA);
  }
}
