// Steps are quads of operands 1 and (if there is one) 2. The operator defines term(x, y, index), or
// TERM_OF_QUAD(x) for a quad whose lanes outside the vector are zero.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOf(uint index, int quad) {
  const int SECOND = OPERANDS > 2 ? 2 : 1;
  // The steps start with the first vector's texels.
  ivec3 cell = ivec3(4 * quad - (ACCESS[1] == ALIGNED ? int(offsetOf(1) & 3u) : 0), 0, 0);
  vec4 x = loadQuad(1, addressOf(1, cell));
  vec4 y = loadQuad(SECOND, addressOf(SECOND, cell));
  bvec4 counts = lessThan(uvec4(cell.x + LANES), uvec4(sizeOf(1).x));
#ifdef TERM_OF_QUAD
  return TERM_OF_QUAD(mix(vec4(0.0), x, counts));
#else
  uvec4 terms[4];
  for (int lane = 0; lane < 4; ++lane) {
    uvec4 found = term(x[lane], y[lane], cell.x + lane);
    terms[lane] = counts[lane] ? found : identity();
  }
  return combine(combine(terms[0], terms[1]), combine(terms[2], terms[3]));
#endif
}
