// Floating-point arithmetic on the host that neither overflows nor underflows.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <concepts>
#include <limits>

namespace glblas::blas {

/// A Real with an exponent of its own. Each operation rounds as Real's does in the middle of its range.
template <std::floating_point Real>
class Unbounded {
 public:
  Unbounded(Real value, int exponent = 0) : fraction_(value) {
    if (value == 0 || !std::isfinite(value)) return;
    fraction_ = std::frexp(value, &exponent_);
    exponent_ += exponent;
  }

  template <std::floating_point To>
  explicit operator To() const {
    return static_cast<To>(fractionAt(0));
  }

  friend Unbounded operator-(Unbounded x) { return {-x.fraction_, x.exponent_}; }
  friend Unbounded operator+(Unbounded x, Unbounded y) {
    const int exponent = std::max(x.exponent_, y.exponent_);
    return {x.fractionAt(exponent) + y.fractionAt(exponent), exponent};
  }
  friend Unbounded operator-(Unbounded x, Unbounded y) { return x + -y; }
  friend Unbounded operator*(Unbounded x, Unbounded y) {
    return {x.fraction_ * y.fraction_, x.exponent_ + y.exponent_};
  }
  friend Unbounded operator/(Unbounded x, Unbounded y) {
    return {x.fraction_ / y.fraction_, x.exponent_ - y.exponent_};
  }
  friend std::partial_ordering operator<=>(Unbounded x, Unbounded y) {
    const int exponent = std::max(x.exponent_, y.exponent_);
    return x.fractionAt(exponent) <=> y.fractionAt(exponent);
  }
  friend bool operator==(Unbounded x, Unbounded y) { return std::is_eq(x <=> y); }

  friend bool isfinite(Unbounded x) { return std::isfinite(x.fraction_); }
  friend Unbounded abs(Unbounded x) { return {std::abs(x.fraction_), x.exponent_}; }
  friend Unbounded copysign(Unbounded x, Real sign) {
    return {std::copysign(x.fraction_, sign), x.exponent_};
  }
  friend Unbounded sqrt(Unbounded x) {
    const int half = x.exponent_ / 2;
    return {std::sqrt(x.fractionAt(2 * half)), half};
  }

 private:
  /// Below every other, so that a zero never sets the scale of a sum.
  static constexpr int kNoExponent = std::numeric_limits<int>::min() / 4;

  [[nodiscard]] Real fractionAt(int exponent) const { return std::ldexp(fraction_, exponent_ - exponent); }

  Real fraction_;
  int exponent_ = kNoExponent;
};

/// Keeps the rare case out of the usual one's code.
[[gnu::cold, gnu::noinline]] void computeApart(const auto& compute, auto number) {
  compute(number);
}

/// Calls `compute` with a number of Real's precision that holds any product or quotient of four of the
/// inputs. That is Real itself where it can be, which is much quicker.
template <std::floating_point Real, std::floating_point... Inputs>
void withRoomFor(const auto& compute, Inputs... inputs) {
  constexpr int kMostExponent = std::numeric_limits<Real>::max_exponent / 4 - 2;
  const auto isModerate = []<class Input>(Input input) {
    using Limits = std::numeric_limits<Input>;
    if (Limits::digits - Limits::min_exponent <= kMostExponent) return true;
    const Real size = std::abs(input);
    const Real most = std::ldexp(Real{1}, kMostExponent);
    return size <= most && (size >= 1 / most || size == 0);
  };
  return (isModerate(inputs) && ...) ? compute(Real{0}) : computeApart(compute, Unbounded<Real>(0));
}

}  // namespace glblas::blas
