// The index of the largest or the smallest magnitude. The state is a rank and then the complement of the index, and
// the greater wins: so NaN beats everything, and the lowest index breaks a tie.

uvec4 largestTerm(Element x, Element y, int index) {
  return uvec4(rankOf(x, false), uvec3(~uint(index), 0u, 0u));
}

uvec4 smallestTerm(Element x, Element y, int index) {
  return uvec4(rankOf(x, true), uvec3(~uint(index), 0u, 0u));
}

uvec4 higherRanked(uvec4 first, uvec4 second) {
  bool wins = first[RANK_WORDS] > second[RANK_WORDS];
  for (int word = RANK_WORDS - 1; word >= 0; --word) wins = first[word] > second[word] || (first[word] == second[word] && wins);
  return wins ? first : second;
}

uvec4 indexFromOne(uvec4 state) {
  return uvec4(~state[RANK_WORDS] + 1u, 0u, 0u, 0u);
}
