#include "widening.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace accuracy {

Number Lens::headOf(Number value) const {
  return {std::rint(value.real() * steps_) / steps_, std::rint(value.imag() * steps_) / steps_};
}

Number Lens::operator()(Number value) const {
  if (isMagnitude_) return magnitudeOf(value);
  if (steps_ == 0) return value;
  const Number head = headOf(value);
  return head + (value - head) * stretch_;
}

Number Lens::reciprocal(Number value) const {
  const Number rounded = std::conj(value) / std::norm(value);
  if (steps_ == 0) return (*this)(rounded);
  const Number head = headOf(rounded);
  const Number tail = ((1.0 - head * headOf(value)) - head * (value - headOf(value))) * rounded;
  return head + tail * stretch_;
}

std::pair<Mirrors, Mirrors> widened(const std::function<Mirrors(const Lens&)>& referee, double largestSum) {
  // A product of three heads, and any sum of such products, fits in 53 bits.
  const int headBits = (49 - std::ilogb(std::max(largestSum, 1.0))) / 3;
  // No input moves by more than half of kLeastWidened.
  const double stretch = std::ldexp(kLeastWidened / 2, headBits);
  constexpr std::array kNodes{-1.0, 1.0, 2.0};

  Mirrors heads = referee(Lens::stretching(headBits, 0));
  Mirrors corrections;
  for (const double node : kNodes) {
    // Lagrange's weight where the tails have their own length.
    double weight = 1 / stretch / node;
    for (const double other : kNodes) weight *= other == node ? 1 : (1 / stretch - other) / (node - other);
    Mirrors moved = referee(Lens::stretching(headBits, node * stretch));
    for (size_t operand = 0; operand < moved.size(); ++operand) {
      for (size_t index = 0; index < moved[operand].count(); ++index) {
        const Number sofar = corrections.empty() ? 0 : corrections[operand][index];
        moved[operand].set(index, sofar + weight * (moved[operand][index] - heads[operand][index]));
      }
    }
    corrections = std::move(moved);
  }
  return {std::move(heads), std::move(corrections)};
}

}  // namespace accuracy
