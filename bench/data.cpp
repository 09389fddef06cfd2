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

Data::Data(const Problem& problem, size_t slot) : type_(problem.type) {
  static const std::vector<float> randomValues = makeRandomValues();
  random_ = &randomValues[problem.home(slot) * kShiftPerSlot];
  if (slot != 0) return;
  if (problem.isTriangular()) {
    // A dominant diagonal keeps solves well conditioned, and repeated calls near their first magnitude.
    scale_ = type_.rounded(0.125 / static_cast<double>(problem.terms));
    plantedValue_ = -1;
    for (int64_t i = 0; i < problem.operands[0].rows; ++i) planted_.push_back(problem.position(0, i, i));
  } else if (problem.isAny(Routine::iamax, Routine::iamin)) {
    plantedValue_ = problem.routine == Routine::iamax ? -2 : 0;
    planted_ = {problem.position(0, problem.n - 1 - problem.n / 3)};
  }
}

double Data::operator[](int64_t position) const {
  return std::ranges::binary_search(planted_, position) ? plantedValue_
                                                        : type_.rounded(scale_ * random_[position % kPeriod]);
}

void Data::write(int64_t first, int64_t count, void* elements) const {
  const auto addressOf = [&](int64_t position) {
    return static_cast<std::byte*>(elements) + type_.bytesOf(position - first);
  };
  const int64_t end = first + count;
  for (int64_t at = first; at < end;) {
    const int64_t run = std::min(end - at, kPeriod - at % kPeriod);
    type_.store(addressOf(at), {random_ + at % kPeriod, static_cast<size_t>(run)}, scale_);
    at += run;
  }
  for (const int64_t position : planted_) {
    if (position >= first && position < end) type_.store(addressOf(position), {&plantedValue_, 1}, 1);
  }
}

}  // namespace bench
