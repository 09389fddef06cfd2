// What differs between GLSL dialects. The host puts the version line and the variant's defines before it.

#ifdef GL_ES
// At the default precision, even a plain copy is rounded to half floats.
precision highp float;
precision highp int;
precision highp sampler2D;
#endif

// Keeps arrays in registers on NVIDIA. Other compilers ignore a pragma that they do not know.
// A user's loops may be far too long to unroll.
#ifndef OPERATOR_LOOPS
#pragma optionNV(unroll all)
#endif

// Takes the fastest digit off a mixed-radix number.
int takeDigit(inout uint number, uint radix) {
  uint rest = number / radix;
  int digit = int(number - rest * radix);
  number = rest;
  return digit;
}
