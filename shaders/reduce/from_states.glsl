// Steps are the states that the slices of an earlier pass left.

ivec2 stepsOf(uint index) {
  return ivec2(0, STEP_COUNT);
}

uvec4 termOf(uint index, int slice) {
  return floatBitsToUint(loadTexel(FIRST_INPUT, uint(slice) * OUTPUT_COUNT + index));
}
