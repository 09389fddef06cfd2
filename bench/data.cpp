#include "data.h"

#include <algorithm>
#include <random>

namespace bench {
namespace {

constexpr size_t kShiftPerSlot = 10007;
constexpr size_t kShiftToImaginary = kShiftPerSlot / 2;
/// It is 1 as a float, and fills the low bits of a double, which would otherwise be zeros.
constexpr double kNearlyOne = 1 - 1e-8;

/// Uniform between -1 and 1, and never 0.
std::vector<float> makeRandomValues() {
  std::minstd_rand generator;
  std::vector<float> values(kPeriod + kSlots * kShiftPerSlot);
  for (float& value : values) value = (static_cast<float>(generator() >> 8) + 0.5F) * 0x1p-22F - 1;
  return values;
}

}  // namespace

Data::Data(const Problem& problem, size_t slot)
    : type_(problem.type), scale_(type_.rounded(kNearlyOne).real()) {
  static const std::vector<float> randomValues = makeRandomValues();
  reals_ = &randomValues[problem.home(slot) * kShiftPerSlot];
  imaginaries_ = reals_ + kShiftToImaginary;
  if (slot != 0) return;
  const auto plantDiagonal = [&](Number value) {
    plantedValue_ = kComplex.rounded(value);
    for (int64_t i = 0; i < problem.operands[0].rows; ++i) planted_.push_back(problem.position(0, i, i));
  };
  if (problem.isTriangular()) {
    // A dominant diagonal keeps solves well conditioned, and repeated calls near their first magnitude.
    scale_ = type_.rounded(kNearlyOne * 0.125 / static_cast<double>(problem.terms)).real();
    plantDiagonal(type_.isComplex ? -kUnit : -1);
  } else if (problem.isSymmetricProduct() && problem.conjugates) {
    plantDiagonal(0.5);  // cuBLAS documents only that it assumes a real diagonal.
  } else if (problem.isAny(Routine::iamax, Routine::iamin)) {
    plantedValue_ = problem.routine == Routine::iamax ? type_.rounded({-2, 1}) : 0;
    planted_ = {problem.position(0, problem.n - 1 - problem.n / 3)};
  }
}

Number Data::operator[](int64_t position) const {
  if (std::ranges::binary_search(planted_, position)) return plantedValue_;
  const int64_t at = position % kPeriod;
  return type_.rounded({scale_ * reals_[at], scale_ * imaginaries_[at]});
}

void Data::write(int64_t count, void* elements) const {
  for (int64_t at = 0; at < count; at += kPeriod) {
    writeRandom(0, std::min(count - at, kPeriod), static_cast<std::byte*>(elements) + type_.bytesOf(at));
  }
  plant(0, count, elements);
}

void Data::advance(int64_t first, void* period) const {
  for (const int64_t position : plantedIn(first - kPeriod, kPeriod)) {
    const int64_t at = position % kPeriod;
    writeRandom(at, 1, static_cast<std::byte*>(period) + type_.bytesOf(at));
  }
  plant(first, kPeriod, period);
}

std::span<const int64_t> Data::plantedIn(int64_t first, int64_t count) const {
  return {std::ranges::lower_bound(planted_, first), std::ranges::lower_bound(planted_, first + count)};
}

void Data::writeRandom(int64_t first, int64_t count, void* elements) const {
  type_.store(elements, static_cast<size_t>(count), reals_ + first, imaginaries_ + first, scale_);
}

void Data::plant(int64_t first, int64_t count, void* elements) const {
  const auto real = static_cast<float>(plantedValue_.real());
  const auto imaginary = static_cast<float>(plantedValue_.imag());
  for (const int64_t position : plantedIn(first, count)) {
    type_.store(static_cast<std::byte*>(elements) + type_.bytesOf(position - first), 1, &real, &imaginary, 1);
  }
}

}  // namespace bench
