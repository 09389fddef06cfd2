#include "data.h"

#include <algorithm>
#include <random>

namespace bench {
namespace {

constexpr size_t kShiftPerSlot = 10007;

/// Uniform between -1 and 1, and never 0.
std::vector<float> makeRandomValues() {
  std::minstd_rand generator;
  std::vector<float> values(kPeriod + kSlots * kShiftPerSlot);
  for (float& value : values) value = (static_cast<float>(generator() >> 8) + 0.5F) * 0x1p-22F - 1;
  return values;
}

}  // namespace

Data::Data(const Problem& problem, size_t slot) {
  static const std::vector<float> randomValues = makeRandomValues();
  random_ = &randomValues[problem.home(slot) * kShiftPerSlot];
  if (slot != 0) return;
  if (problem.isTriangular()) {
    // A dominant diagonal keeps solves well conditioned, and repeated calls near their first magnitude.
    scale_ = 0.125F / static_cast<float>(problem.terms);
    plantedValue_ = -1;
    for (int64_t i = 0; i < problem.operands[0].rows; ++i) planted_.push_back(problem.position(0, i, i));
  } else if (problem.isAny(Routine::iamax, Routine::iamin)) {
    plantedValue_ = problem.routine == Routine::iamax ? -2 : 0;
    planted_ = {problem.position(0, problem.n - 1 - problem.n / 3)};
  }
}

float Data::operator[](int64_t position) const {
  return std::ranges::binary_search(planted_, position) ? plantedValue_
                                                        : scale_ * random_[position % kPeriod];
}

void Data::write(int64_t first, std::span<float> values) const {
  const int64_t end = first + std::ssize(values);
  for (int64_t at = first; at < end;) {
    const int64_t count = std::min(end - at, kPeriod - at % kPeriod);
    const float* from = random_ + at % kPeriod;
    std::transform(from, from + count, values.begin() + (at - first),
                   [scale = scale_](float value) { return scale * value; });
    at += count;
  }
  for (const int64_t position : planted_) {
    if (position >= first && position < end) values[static_cast<size_t>(position - first)] = plantedValue_;
  }
}

}  // namespace bench
