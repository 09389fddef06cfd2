// Puts fragments on the texels of a pass: a point for each item, or rectangles over a range.

#if SCATTERS
flat out uint scatteredItem;
#endif

void main() {
  holdParameters();
#if SCATTERS
  scatteredItem = FIRST_ITEM + uint(gl_VertexID);
  uint texel;
  // A point outside the viewport is clipped.
  vec2 position = placeItem(scatteredItem, texel) ? vec2(positionOf(TARGET, texel)) + 0.5 : -textureSizeOf(TARGET);
#if ANSWERS_ROLL_CALL
  if (IS_ROLL_CALL) position = vec2(0.5);
#endif
  gl_PointSize = 1.0;
#else
  uvec4 edges = parameters[FIRST_RECTANGLE + gl_VertexID / 6];
  int corner = gl_VertexID % 3 + gl_VertexID / 3 % 2;
  vec2 position = vec2((corner & 1) == 0 ? edges.x : edges.z, (corner & 2) == 0 ? edges.y : edges.w);
#endif
  gl_Position = vec4(position / textureSizeOf(TARGET) * 2.0 - 1.0, 0.0, 1.0);
}
