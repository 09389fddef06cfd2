// What the parts of a reduction share. A state is one texel, whose meaning is the fold's own. The host names the
// fold's functions:
//   uvec4 IDENTITY()
//   uvec4 TERM(Element x, Element y, int index), or PACKET_TERM(Packet x), whose lanes outside the vector are zero
//   uvec4 COMBINE(uvec4 first, uvec4 second)
//   uvec4 FINISH(uvec4 state), which gives the result's words

uvec4 zeroState() {
  return uvec4(0u);
}

uvec4 wholeState(uvec4 state) {
  return state;
}
