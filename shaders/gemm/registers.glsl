// A product with no shared memory: an item sums one quad of rows in COLUMNS columns that lie SPREAD apart.
// A fragment writes each column to its own target, which then holds SPREAD adjacent columns of the product.

#define SPREAD ARGUMENT(4)

vec4 sums[COLUMNS];

void addQuadOfTerms(ivec3 cell, int depth, bool isMasked) {
  mat4 a = loadBlock(A, A_FLIPPED, ivec3(cell.x, depth, cell.z));
  for (int index = 0; index < COLUMNS; ++index) {
    int column = cell.y + index * int(SPREAD);
    vec4 b = loadQuad(B, addressOf(B, ivec3(depth, column, cell.z)));
    for (int line = 0; line < 4; ++line) {
      sums[index] = isMasked ? addBandedTerm(sums[index], a[line], b[line], ivec2(cell.x, column), depth + line)
                             : sums[index] + a[line] * b[line];
    }
  }
}

void run(uint item) {
  ivec3 shape = shapeOf(A, A_FLIPPED);
  ivec3 cell;
  cell.x = 4 * takeDigit(item, uint(shape.x + 3) >> 2);
  cell.y = takeDigit(item, SPREAD);
  cell.z = takeDigit(item, uint(shape.z));
  uint slice = item;

  for (int index = 0; index < COLUMNS; ++index) sums[index] = vec4(0.0);
  ivec2 last = cell.xy + ivec2(3, (COLUMNS - 1) * int(SPREAD));
  ivec2 depths = depthsOf(cell.xy, last, int(slice));
  int depth = depths.x;
#if BANDED
  ivec2 whole = wholeDepthsOf(cell.xy, last, depths.y);
  for (; depth < depths.y; depth += 4) {
    for (; depth >= whole.x && depth + 4 < whole.y; depth += 4) addQuadOfTerms(cell, depth, false);
    addQuadOfTerms(cell, depth, true);
  }
#else
  for (; depth + 4 <= depths.y; depth += 4) addQuadOfTerms(cell, depth, false);
  if (depth < depths.y) addQuadOfTerms(cell, depth, true);
#endif

  for (int index = 0; index < COLUMNS; ++index) {
#if COMPUTE
    storeProduct(cell + ivec3(0, index * int(SPREAD), 0), slice * SLICE_TEXELS, ALPHA, sums[index], BETA);
#else
    storeTexel(index, 0u, sums[index]);
#endif
  }
}
