// A product through shared memory: a group sums one tile of C, layer by layer.

const ivec2 TILE = ivec2(TILE_ROWS, TILE_COLUMNS);

// The first depth of the layer in shared memory.
int depth;

// Adds layers in which every term counts, up to `wholeEnd`. Each line is read while the one before is multiplied.
void addWholeLayers(int wholeEnd, int end) {
  int start = lineStart(team * TEAM_LINES);
  Terms terms = termsAt(start);
  for (; depth + TILE_DEPTH <= wholeEnd; depth += TILE_DEPTH) {
    for (int line = 1; line < TEAM_LINES; ++line) {
      Terms next = termsAt(start + lineStart(line));
      addTerms(terms);
      terms = next;
    }
    SYNCHRONIZE();
    shareLayer();
    addTerms(terms);
    SYNCHRONIZE();
    terms = termsAt(start);
    // Earlier in the loop, NVIDIA's compiler would move these loads down to where they are needed.
    loadLayer(depth + 2 * TILE_DEPTH, end);
  }
}

// Adds a layer that the end of the sum or the edge of a triangle cuts.
void addPartOfLayer(ivec2 corner, int end) {
  int lines = min(TILE_DEPTH, end - depth);
  for (int line = team; line < lines; line += TEAMS) {
#if BANDED
    addBandedTerms(termsAt(lineStart(line)), corner, depth + line);
#else
    addTerms(termsAt(lineStart(line)));
#endif
  }
}

void addLayers(ivec2 corner, int end) {
#if BANDED
  ivec2 whole = wholeDepthsOf(corner, corner + TILE - 1, end);
  while (depth < end) {
    if (depth >= whole.x) addWholeLayers(whole.y, end);
    addPartOfLayer(corner, end);
    SYNCHRONIZE();
    shareLayer();
    SYNCHRONIZE();
    loadLayer(depth + 2 * TILE_DEPTH, end);
    depth += TILE_DEPTH;
  }
#else
  addWholeLayers(end, end);
  addPartOfLayer(corner, end);
#endif
}

// Tiles go across a panel of a few tile rows at a time, which keeps the factors that they share in cache.
ivec2 tileAt(uint index, uvec2 tiles) {
  uint firstRow = index / (PANEL_TILES * tiles.y) * PANEL_TILES;
  uint inPanel = index - firstRow * tiles.y;
  int row = takeDigit(inPanel, min(PANEL_TILES, tiles.x - firstRow));
  ivec2 tile = ivec2(int(firstRow) + row, inPanel);
#if BANDED
  // The longest sums start first, so that the short ones fill in at the end.
  if (bandOf(A, A_FLIPPED).x > 1 - shapeOf(A, A_FLIPPED).y) tile.x = int(tiles.x) - 1 - tile.x;
  if (bandOf(B, B_FLIPPED).x > 1 - shapeOf(B, B_FLIPPED).y) tile.y = int(tiles.y) - 1 - tile.y;
#endif
  return tile;
}

void run(uint item) {
  ivec3 size = sizeOf(TARGET);
  uvec2 tiles = uvec2(size.xy - 1) / uvec2(TILE) + 1u;
  uint group = groupIndex();
  ivec3 corner = ivec3(0);
  if (tiles.x * tiles.y > 1u) corner.xy = TILE * tileAt(uint(takeDigit(group, tiles.x * tiles.y)), tiles);
  corner.z = takeDigit(group, uint(size.z));
  uint slice = group;

  ivec2 last = corner.xy + TILE - 1;
  // The least and the greatest row - column in the tile.
  ivec2 diagonals = ivec2(corner.x - last.y, last.x - corner.y);
  ivec2 depths = depthsOf(corner.xy, last, int(slice));
  // A tile that a triangular C does not reach has nothing to sum.
  if (diagonals.y < diagonalsOf(TARGET).x || diagonals.x > diagonalsOf(TARGET).y) depths.y = depths.x;

  takeBlocks();
  depth = depths.x;
  if (depth < depths.y) {
    startLayers(corner, depth, depths.y);
    addLayers(corner.xy, depths.y);
    turnSumsUpright();
    addUpTeams();
  }

#if HERMITIAN_OPERANDS != 0
  // A tile is not whole if even its corner lies on the diagonal.
  diagonals += ivec2(-1, 1);
#endif
  if (all(lessThan(last, size.xy)) && diagonals.x >= diagonalsOf(TARGET).x && diagonals.y <= diagonalsOf(TARGET).y) {
    storeWholeTile(corner, slice * SLICE_TEXELS);
  } else {
    storePartOfTile(corner, slice * SLICE_TEXELS);
  }
}
