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

const ivec4 LANES = ivec4(0, 1, 2, 3);
const int ALL_LANES = 15;

// Sets of lanes are bit masks, because GLSL has no logic on boolean vectors.
int lanesBetween(int first, int last) {
  return ((1 << (clamp(last, -1, 3) + 1)) - 1) & -(1 << clamp(first, 0, 4));
}

// Takes `chosen` in the given lanes and `other` in the rest. It only moves bits, so NaN in the rest is harmless.
vec4 selectLanes(int lanes, vec4 chosen, vec4 other) {
  return mix(other, chosen, notEqual(ivec4(lanes) & ivec4(1, 2, 4, 8), ivec4(0)));
}

// Takes the fastest digit off a mixed-radix number.
int takeDigit(inout uint number, uint radix) {
  uint rest = number / radix;
  int digit = int(number - rest * radix);
  number = rest;
  return digit;
}

// Four floats from lane `first` modulo 4 of one quad, running on into the next.
vec4 quadAcross(vec4 quad, vec4 next, uint first) {
  vec4 low = (first & 2u) != 0u ? vec4(quad.zw, next.xy) : quad;
  float fifth = (first & 2u) != 0u ? next.z : next.x;
  return (first & 1u) != 0u ? vec4(low.yzw, fifth) : low;
}

float laneOf(vec4 quad, uint lane) {
  vec2 pair = (lane & 2u) != 0u ? quad.zw : quad.xy;
  return (lane & 1u) != 0u ? pair.y : pair.x;
}
