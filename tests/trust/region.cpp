#include "region.h"

#include <cmath>
#include <cstring>
#include <utility>

namespace trust {
namespace {

template <class Real>
Bits bitsOfParts(Number value) {
  const std::array parts{static_cast<Real>(value.real()), static_cast<Real>(value.imag())};
  Bits bits{};
  std::memcpy(bits.data(), parts.data(), sizeof parts);
  return bits;
}

template <class Real>
Number partsIn(const Bits& bits) {
  std::array<Real, 2> parts{};
  std::memcpy(parts.data(), bits.data(), sizeof parts);
  return {parts[0], parts[1]};
}

/// Whether this word of an element has the sign of a part.
bool holdsSign(const Type& type, size_t word) {
  return !type.isDouble() || word % 2 == 1;
}

}  // namespace

Bits bitsOf(const Type& type, Number value) {
  return (type.isDouble() ? bitsOfParts<double> : bitsOfParts<float>)(type.narrowed(value));
}

Number numberIn(const Type& type, const Bits& bits) {
  return type.narrowed(type.isDouble() ? partsIn<double>(bits) : partsIn<float>(bits));
}

Number Region::at(int row, int col) const {
  Bits bits{};
  const size_t first = wordOf(row, col);
  for (size_t word = 0; std::cmp_less(word, type.words()); ++word)
    bits[word] = mirror->host[first + word].bits;
  return numberIn(type, bits);
}

Number Region::at(int row, int col, glblasOperation_t op) const {
  return op == GLBLAS_OP_N ? at(row, col) : op == GLBLAS_OP_T ? at(col, row) : std::conj(at(col, row));
}

void Region::set(int row, int col, Number value) const {
  const Bits bits = bitsOf(type, value);
  const size_t first = wordOf(row, col);
  for (size_t word = 0; std::cmp_less(word, type.words()); ++word)
    mirror->host[first + word] = {bits[word], holdsSign(type, word) && bits[word] << 1U == 0};
}

std::vector<Word> Region::words() const {
  std::vector<Word> found;
  forEachWord([&](size_t word) { found.push_back(mirror->host[word]); });
  return found;
}

void Region::setWords(const std::vector<Word>& words) const {
  auto next = words.begin();
  forEachWord([&](size_t word) { mirror->host[word] = *next++; });
}

bool Region::isWithin(double limit) const {
  bool holds = true;
  forEach([&](int row, int col) {
    const Number value = at(row, col);
    for (const double part : {value.real(), value.imag()})
      holds = holds && std::abs(part) <= limit && part == std::trunc(part);
  });
  // A float's zero may lie under the low word of a double, where its sign would count.
  forEachWord(
      [&](size_t word) { holds = holds && (holdsSign(type, word) || !mirror->host[word].hasAnySign); });
  return holds;
}

}  // namespace trust
