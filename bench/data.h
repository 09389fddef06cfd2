// The input values. Each is a function of its position, so the referee needs no copy of an operand.
#pragma once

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

  double operator[](int64_t position) const;
  void write(int64_t first, int64_t count, void* elements) const;
  /// Positions that break the period: a diagonal, or the element that a search must find.
  const std::vector<int64_t>& planted() const { return planted_; }

 private:
  ElementType type_;
  const float* random_;  ///< Every type holds these exactly.
  double scale_ = 1;
  std::vector<int64_t> planted_;
  float plantedValue_ = 0;
};

}  // namespace bench
