// Steps are quads of operands 1 and (if there is one) 2. The operator defines term(x, y, index), or
// TERM_OF_QUAD(x) for a quad whose lanes past the end are zero.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOf(uint index, int quad) {
  const int SECOND = OPERANDS > 2 ? 2 : 1;
  ivec3 cell = ivec3(4 * quad, 0, 0);
  vec4 x = loadQuad(1, addressOf(1, cell));
  vec4 y = loadQuad(SECOND, addressOf(SECOND, cell));
  int left = sizeOf(1).x - cell.x;
#ifdef TERM_OF_QUAD
  return TERM_OF_QUAD(mix(vec4(0.0), x, lessThan(LANES, ivec4(left))));
#else
  uvec4 terms[4];
  for (int lane = 0; lane < 4; ++lane) {
    uvec4 found = term(x[lane], y[lane], cell.x + lane);
    terms[lane] = lane < left ? found : identity();
  }
  return combine(combine(terms[0], terms[1]), combine(terms[2], terms[3]));
#endif
}
