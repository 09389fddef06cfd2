// The fold that gives 1 if a vector holds the bits of the scalar, and 0 if not.

uvec4 isMark(float x, float y, int index) {
  return uvec4(floatBitsToUint(x) == floatBitsToUint(FOLD_SCALAR(0)));
}

uvec4 eitherMark(uvec4 first, uvec4 second) {
  return first | second;
}
