// The input values. Each is a function of its position, so the referee needs no copy of an operand.
#pragma once

#include <span>
#include <vector>

#include "problem.h"

namespace bench {

/// Random values repeat after this many elements, so a device can fill a large operand by copying. It is four
/// times a prime, which no tile or leading dimension lines up with.
constexpr int64_t kPeriod = int64_t{4} * 262147;

/// The contents of one allocation before the first call.
class Data {
 public:
  Data(const Problem& problem, size_t slot);

  Number operator[](int64_t position) const;
  /// The first `count` elements.
  void write(int64_t count, void* elements) const;
  /// Turns the period that ends at `first` into the one that starts there.
  void advance(int64_t first, void* period) const;
  /// Positions that break the period: a diagonal, or the element that a search must find.
  const std::vector<int64_t>& planted() const { return planted_; }

 private:
  std::span<const int64_t> plantedIn(int64_t first, int64_t count) const;
  void writeRandom(int64_t first, int64_t count, void* elements) const;
  void plant(int64_t first, int64_t count, void* elements) const;

  ElementType type_;
  double scale_;
  const float* reals_;
  const float* imaginaries_;
  std::vector<int64_t> planted_;
  Number plantedValue_;  ///< Its parts are floats.
};

}  // namespace bench
