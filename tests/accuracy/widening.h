// More than double precision from a referee that computes in double, on any processor and at OpenBLAS's
// speed.
//
// Every referee is a polynomial of degree 3 at most: a term is a scalar times two elements. Each input is cut
// into a short head and a tail. On the heads the referee rounds nothing. Three more calls, with the tails
// stretched, fix the cubic along that line, and their errors shrink by the stretch on the way back.
#pragma once

#include <functional>
#include <utility>

#include "image.h"

namespace accuracy {

/// Inputs of at least this magnitude keep their signs, and gain the whole of the stretch in precision.
constexpr double kLeastWidened = 0.25;

/// As std::abs, but quicker, for numbers far from the ends of the range.
inline double magnitudeOf(Number value) {
  return value.imag() == 0 ? std::abs(value.real())
                           : std::sqrt(value.real() * value.real() + value.imag() * value.imag());
}

/// A referee's copy of an operand, in doubles or pairs of them.
class Mirror {
 public:
  Mirror(size_t parts, size_t count) : parts_(parts), doubles_(parts * count) {}

  Number operator[](size_t index) const {
    return {doubles_[index * parts_], parts_ == 2 ? doubles_[index * 2 + 1] : 0};
  }
  void set(size_t index, Number value) {
    doubles_[index * parts_] = value.real();
    if (parts_ == 2) doubles_[index * 2 + 1] = value.imag();
  }
  double* at(size_t index) { return &doubles_[index * parts_]; }
  [[nodiscard]] size_t count() const { return doubles_.size() / parts_; }

 private:
  size_t parts_;
  std::vector<double> doubles_;
};

using Mirrors = std::vector<Mirror>;

/// What a referee is shown of each input: the number itself, its magnitude, or its head and a multiple of its
/// tail.
class Lens {
 public:
  Lens() = default;
  static Lens magnitudes() { return {true, 0, 0}; }
  static Lens stretching(int headBits, double stretch) { return {false, std::ldexp(1.0, headBits), stretch}; }

  Number operator()(Number value) const;
  /// Shows 1 / value, with no rounding on the way that matters.
  [[nodiscard]] Number reciprocal(Number value) const;
  [[nodiscard]] size_t partsOf(const Encoding& encoding) const { return isMagnitude_ ? 1 : encoding.parts; }

 private:
  Lens(bool isMagnitude, double steps, double stretch)
      : isMagnitude_(isMagnitude), steps_(steps), stretch_(stretch) {}
  [[nodiscard]] Number headOf(Number value) const;

  bool isMagnitude_ = false;
  /// Heads are multiples of its reciprocal. With 0, numbers are not cut.
  double steps_ = 0;
  double stretch_ = 0;
};

/// Two terms whose sum is what `referee` would give with no rounding. The magnitudes of the terms of any of
/// its outputs add up to `largestSum` at most.
std::pair<Mirrors, Mirrors> widened(const std::function<Mirrors(const Lens&)>& referee, double largestSum);

}  // namespace accuracy
