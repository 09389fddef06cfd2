// Where each texel of an operand lies in its texture. src/gl/texel_layout.cpp is the other half.

ivec2 positionOf(int slot, uint texel) {
  uvec4 tiling = TILING_OF(slot);
  return ivec2((texel >> tiling.STRIP_SHIFT) & tiling.WIDTH_MASK,
               ((texel >> tiling.WIDTH_SHIFT) & ~tiling.STRIP_MASK) | (texel & tiling.STRIP_MASK));
}

uint texelAt(int slot, uvec2 position) {
  uvec4 tiling = TILING_OF(slot);
  return ((position.y & ~tiling.STRIP_MASK) << tiling.WIDTH_SHIFT) | (position.x << tiling.STRIP_SHIFT) |
         (position.y & tiling.STRIP_MASK);
}

uint lastTexelOf(int slot) {
  return LAST_TEXEL_OF(slot);
}

vec2 textureSizeOf(int slot) {
  uvec4 tiling = TILING_OF(slot);
  return vec2(tiling.WIDTH_MASK + 1u, (lastTexelOf(slot) >> tiling.WIDTH_SHIFT) + 1u);
}
