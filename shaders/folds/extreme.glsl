// The index of the largest or the smallest magnitude. The state is a rank of REAL_WORDS words and then the complement
// of the index, and the greater wins: so NaN beats everything, and the lowest index breaks a tie.

uvec4 rankedTerm(Element x, int index, bool falls) {
  uvec2 order = orderOf(x);
  // A NaN may differ from infinity only in its low word.
  if (order.x == ORDER_OF_INFINITY && order.y != 0u) ++order.x;
  uint high = min(falls ? ORDER_OF_INFINITY - order.x : order.x, ORDER_OF_INFINITY + 1u);
  uint low = high > ORDER_OF_INFINITY ? 0u : falls ? ~order.y : order.y;
  return REAL_WORDS == 1 ? uvec4(high, ~uint(index), 0u, 0u) : uvec4(high, low, ~uint(index), 0u);
}

uvec4 largestTerm(Element x, Element y, int index) {
  return rankedTerm(x, index, false);
}

uvec4 smallestTerm(Element x, Element y, int index) {
  return rankedTerm(x, index, true);
}

uvec4 higherRanked(uvec4 first, uvec4 second) {
  bool wins = first[REAL_WORDS] > second[REAL_WORDS];
  for (int word = REAL_WORDS - 1; word >= 0; --word) wins = first[word] > second[word] || (first[word] == second[word] && wins);
  return wins ? first : second;
}

uvec4 indexFromOne(uvec4 state) {
  return uvec4(~state[REAL_WORDS] + 1u, 0u, 0u, 0u);
}
