// Where each texel of an operand lies in its texture. src/gl/texel_layout.cpp is the other half.

ivec2 positionOf(int slot, uint texel) {
  uvec4 tiling = OPERAND_QUAD(slot, 0);  // log2 of strip height and of width, then each less one
  return ivec2((texel >> tiling.x) & tiling.w, ((texel >> tiling.y) & ~tiling.z) | (texel & tiling.z));
}

uint texelAt(int slot, uvec2 position) {
  uvec4 tiling = OPERAND_QUAD(slot, 0);
  return ((position.y & ~tiling.z) << tiling.y) | (position.x << tiling.x) | (position.y & tiling.z);
}

uint lastTexelOf(int slot) {
  return OPERAND_QUAD(slot, 2).w;
}

vec2 textureSizeOf(int slot) {
  uvec4 tiling = OPERAND_QUAD(slot, 0);
  return vec2(tiling.w + 1u, (lastTexelOf(slot) >> tiling.y) + 1u);
}
