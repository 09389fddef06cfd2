// rotg and rotmg, which run on the host. At the ends of the range, the referee is the same problem scaled by
// powers of two, since some platforms have no type wider than double.
#include <cblas.h>
#include <glblas.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <random>

#include "support/catch.h"

namespace givens {
namespace {

template <class Real>
using Limits = std::numeric_limits<Real>;
template <class Real>
constexpr bool kIsFloat = std::is_same_v<Real, float>;
template <class Real>
constexpr glblasDataType_t kRealType = kIsFloat<Real> ? GLBLAS_R_32F : GLBLAS_R_64F;
template <class Real>
constexpr glblasDataType_t kComplexType = kIsFloat<Real> ? GLBLAS_C_32F : GLBLAS_C_64F;
/// Of the smallest subnormal, and of the largest power of two.
template <class Real>
constexpr int kLeastExponent = Limits<Real>::min_exponent - Limits<Real>::digits;
template <class Real>
constexpr int kMostExponent = Limits<Real>::max_exponent - 1;

/// r, z, c, s.
template <class Real>
using Rotation = std::array<Real, 4>;
/// The two parts of r, of b and of s, and then c.
template <class Real>
using ComplexRotation = std::array<Real, 7>;
/// d1, d2, x1, then param, where 9 marks an entry that was not written.
template <class Real>
using ModifiedRotation = std::array<Real, 8>;

/// Calls the typed name and the Ex name on copies of the values, which must end with the same bits.
template <class Values>
Values underBothNames(Values values, const auto& typed, const auto& generic) {
  Values copy = values;
  glblas::check(typed(values.data()));
  glblas::check(generic(copy.data()));
  if (!std::ranges::equal(std::as_bytes(std::span(values)), std::as_bytes(std::span(copy))))
    FAIL("the typed name and the Ex name differ");
  return values;
}

template <class Real>
Rotation<Real> rotg(Real a, Real b) {
  constexpr auto kTyped = std::get<!kIsFloat<Real>>(std::pair(&glblasSrotg, &glblasDrotg));
  return underBothNames(
      Rotation<Real>{a, b, 9, 9}, [](Real* at) { return kTyped(at, at + 1, at + 2, at + 3); },
      [](Real* at) { return glblasRotgEx(kRealType<Real>, at, at + 1, at + 2, at + 3); });
}

template <class Real>
ComplexRotation<Real> complexRotg(std::complex<Real> a, std::complex<Real> b) {
  constexpr auto kTyped = std::get<!kIsFloat<Real>>(std::pair(&glblasCrotg, &glblasZrotg));
  using Pair = std::conditional_t<kIsFloat<Real>, glblasComplex, glblasDoubleComplex>;
  return underBothNames(
      ComplexRotation<Real>{a.real(), a.imag(), b.real(), b.imag(), 9, 9, 9},
      [](Real* at) {
        auto* pairs = reinterpret_cast<Pair*>(at);
        return kTyped(pairs, pairs + 1, at + 6, pairs + 2);
      },
      [](Real* at) { return glblasRotgEx(kComplexType<Real>, at, at + 2, at + 6, at + 4); });
}

template <class Real>
ModifiedRotation<Real> rotmg(Real d1, Real d2, Real x1, Real y1) {
  constexpr auto kTyped = std::get<!kIsFloat<Real>>(std::pair(&glblasSrotmg, &glblasDrotmg));
  return underBothNames(
      ModifiedRotation<Real>{d1, d2, x1, 9, 9, 9, 9, 9},
      [&](Real* at) { return kTyped(at, at + 1, at + 2, y1, at + 3); },
      [&](Real* at) { return glblasRotmgEx(kRealType<Real>, at, at + 1, at + 2, &y1, at + 3); });
}

/// H, column after column, with the entries that the flag implies.
template <class Real>
std::array<double, 4> matrixOf(const ModifiedRotation<Real>& found) {
  if (found[3] == 0) return {1, found[5], found[6], 1};
  if (found[3] == 1) return {found[4], -1, 1, found[7]};
  return {found[4], found[5], found[6], found[7]};
}

/// To 12 roundings of `magnitude`, which leaves some for a referee in double.
template <class Real>
bool isNear(double actual, double expected, double magnitude) {
  return std::abs(actual - expected) <=
         6 * Limits<Real>::epsilon() * std::abs(magnitude) + Limits<Real>::denorm_min();
}

template <class Real>
bool isNear(double actual, double expected) {
  return isNear<Real>(actual, expected, expected);
}

template <class Real>
class Draws {
 public:
  int between(int least, int most) { return std::uniform_int_distribution(least, most)(random_); }
  /// From 1 to 2 in size, of either sign.
  Real fraction() {
    const Real size = std::uniform_real_distribution<Real>(1, 2)(random_);
    return between(0, 1) == 0 ? size : -size;
  }
  Real moderate() {
    const int exponent = between(-4, 4);
    return std::ldexp(fraction(), exponent);
  }
  /// Any power of two scales it exactly, down to the smallest subnormal.
  Real integer() { return static_cast<Real>(between(1, 15) * (2 * between(0, 1) - 1)); }

 private:
  static unsigned long seed() {
    const char* text = std::getenv("GLBLAS_TEST_SEED");
    return text == nullptr ? 0 : std::strtoul(text, nullptr, 10);
  }

  std::mt19937_64 random_{seed()};
};

template <class Real>
std::complex<Real> scaled(std::complex<Real> value, int exponent) {
  return {std::ldexp(value.real(), exponent), std::ldexp(value.imag(), exponent)};
}

void inEachPrecision(const auto& test) {
  test(0.0F);
  test(0.0);
}

/// rotmg's H, between the roots of the weights, must be the plane rotation of (sqrt(d1) x1, sqrt(d2) y1).
/// That vector is 2^shift times a moderate one, give or take `spread` powers of two in y1.
template <class Real>
void checkModifiedRotation(Draws<Real>& draws, std::array<int, 2> halfExponents, int shift, int spread) {
  std::array<Real, 2> weights{};
  std::array<Real, 2> pair{};
  std::array<double, 2> weighted{};
  for (const size_t row : {0U, 1U}) {
    const int exponent = shift - (row == 1 ? spread : 0) - halfExponents[row];
    weights[row] = std::ldexp(std::abs(draws.fraction()), 2 * halfExponents[row]);
    pair[row] = std::ldexp(draws.fraction(), std::clamp(exponent, kLeastExponent<Real>, kMostExponent<Real>));
    weighted[row] = std::ldexp(std::sqrt(double{weights[row]}), -halfExponents[row]) *
                    std::ldexp(double{pair[row]}, halfExponents[row] - shift);
  }
  const ModifiedRotation<Real> found = rotmg(weights[0], weights[1], pair[0], pair[1]);
  CAPTURE(weights, pair, found);
  const std::array<double, 4> h = matrixOf(found);
  const double length = std::hypot(weighted[0], weighted[1]);
  const double r = std::sqrt(double{found[0]}) * std::ldexp(double{found[2]}, -shift);
  CHECK(isNear<Real>(std::abs(r), length));
  const double c = weighted[0] / std::copysign(length, r);
  const double s = weighted[1] / std::copysign(length, r);
  const std::array expected{c, -s, s, c};
  for (size_t entry = 0; entry < h.size(); ++entry) {
    const double root = std::sqrt(double{weights[entry / 2]});
    CHECK(isNear<Real>(std::sqrt(double{found[entry % 2]}) * h[entry] / root, expected[entry], 1));
  }
  for (const Real weight : {found[0], found[1]}) CHECK((weight > 0x1p-24 && weight < 0x1p24));
}

}  // namespace

TEST_CASE("real rotg has Netlib's special cases", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    using Found = Rotation<Real>;
    const Real three = Real{3} / 5;
    const Real four = Real{4} / 5;
    CHECK(rotg<Real>(0, 0) == Found{0, 0, 1, 0});
    CHECK(rotg<Real>(-2, 0) == Found{-2, 0, 1, 0});
    CHECK(rotg<Real>(0, -2) == Found{-2, 1, 0, 1});
    CHECK(rotg<Real>(4, 3) == Found{5, three, four, three});
    CHECK(rotg<Real>(3, -4) == Found{-5, 1 / -three, -three, four});
    CHECK(rotg<Real>(1, -1)[0] < 0);
    CHECK(rotg<Real>(Limits<Real>::denorm_min(), Limits<Real>::max()) == Found{Limits<Real>::max(), 1, 0, 1});
    CHECK(rotg<Real>(1, Limits<Real>::infinity())[0] == Limits<Real>::infinity());
    for (const Real part : rotg<Real>(1, Limits<Real>::quiet_NaN())) CHECK(std::isnan(part));
  });
}

TEST_CASE("complex rotg has Netlib's special cases", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    using Found = ComplexRotation<Real>;
    const Real three = Real{3} / 5;
    const Real four = Real{4} / 5;
    CHECK(complexRotg<Real>(0, 0) == Found{0, 0, 0, 0, 0, 0, 1});
    CHECK(complexRotg<Real>({3, 4}, 0) == Found{3, 4, 0, 0, 0, 0, 1});
    CHECK(complexRotg<Real>(0, {3, 4}) == Found{5, 0, 3, 4, three, -four, 0});
    CHECK(complexRotg<Real>(0, -2) == Found{2, 0, -2, 0, -1, 0, 0});
    CHECK(complexRotg<Real>(-3, 4) == Found{-5, 0, 4, 0, -four, 0, three});
    CHECK(complexRotg<Real>({0, 3}, 4) == Found{0, 5, 4, 0, 0, four, three});
    const Found spoilt = complexRotg<Real>(1, {0, Limits<Real>::quiet_NaN()});
    for (const size_t index : {0U, 4U, 6U}) CHECK(std::isnan(spoilt[index]));
  });
}

TEST_CASE("rotg matches OpenBLAS in the middle of the range", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    Draws<Real> draws;
    for (int round = 0; round < 200; ++round) {
      const std::array given{draws.moderate(), draws.moderate(), draws.moderate(), draws.moderate()};
      Rotation<double> expected{given[0], given[1]};
      cblas_drotg(expected.data(), &expected[1], &expected[2], &expected[3]);
      const Rotation<Real> found = rotg(given[0], given[1]);
      CAPTURE(given, found, expected);
      for (size_t index = 0; index < 4; ++index) CHECK(isNear<Real>(found[index], expected[index]));

      ComplexRotation<double> wanted{given[0], given[1], given[2], given[3]};
      cblas_zrotg(wanted.data(), &wanted[2], &wanted[6], &wanted[4]);
      const ComplexRotation<Real> parts = complexRotg<Real>({given[0], given[1]}, {given[2], given[3]});
      CAPTURE(parts, wanted);
      for (const size_t index : {0U, 1U, 6U}) CHECK(isNear<Real>(parts[index], wanted[index]));
      for (const size_t index : {2U, 3U}) CHECK(parts[index] == given[index]);
      for (const size_t index : {4U, 5U})
        CHECK(isNear<Real>(parts[index], wanted[index], std::hypot(wanted[4], wanted[5])));
    }
  });
}

TEST_CASE("scaling both of rotg's inputs scales r alone, even where r does not fit", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    Draws<Real> draws;
    for (int exponent = kLeastExponent<Real>; exponent <= kMostExponent<Real> - 3; ++exponent) {
      const std::complex<Real> a{draws.integer(), draws.integer()};
      const std::complex<Real> b{draws.integer(), draws.integer()};
      CAPTURE(a, b, exponent);
      const auto checkScaled = [&](auto found, auto moderate, std::initializer_list<size_t> scaledParts) {
        for (const size_t index : scaledParts) {
          const Real expected = std::ldexp(moderate[index], exponent);
          // A subnormal is rounded twice here.
          if (std::isnormal(expected) || !isNear<Real>(found[index], expected, 0))
            moderate[index] = expected;
          else
            moderate[index] = found[index];
        }
        CHECK(found == moderate);
      };
      checkScaled(rotg(std::ldexp(a.real(), exponent), std::ldexp(b.real(), exponent)),
                  rotg(a.real(), b.real()), {0});
      checkScaled(complexRotg(scaled(a, exponent), scaled(b, exponent)), complexRotg(a, b), {0, 1, 2, 3});
    }
  });
}

TEST_CASE("rotg keeps every digit of inputs that are far apart", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    Draws<Real> draws;
    for (int round = 0; round < 500; ++round) {
      const int low = draws.between(kLeastExponent<Real>, kMostExponent<Real> - 44);
      const int high = draws.between(low + 40, kMostExponent<Real> - 4);
      const std::complex<double> x{draws.integer(), draws.integer()};
      const std::complex<double> y{draws.integer(), draws.integer()};
      const std::complex<Real> small(scaled(x, low));
      const std::complex<Real> large(scaled(y, high));
      CAPTURE(small, large);
      const double ratio = std::ldexp(x.real() / y.real(), low - high);
      const Rotation<Real> kept = rotg(large.real(), small.real());
      CHECK((kept[0] == large.real() && kept[2] == 1 && isNear<Real>(kept[3], ratio)));
      const Rotation<Real> turned = rotg(small.real(), large.real());
      CHECK((turned[0] == large.real() && isNear<Real>(turned[2], ratio) && turned[3] == 1));

      const auto checkParts = [](const ComplexRotation<Real>& found, std::complex<double> r, double c,
                                 std::complex<double> s) {
        CAPTURE(found, r, c, s);
        CHECK((isNear<Real>(found[0], r.real()) && isNear<Real>(found[1], r.imag())));
        CHECK(isNear<Real>(found[4], s.real(), std::abs(s)));
        CHECK(isNear<Real>(found[5], s.imag(), std::abs(s)));
        CHECK(isNear<Real>(found[6], c));
      };
      checkParts(complexRotg(large, small), large, 1, scaled(std::conj(x / y), low - high));
      const std::complex<double> phase = x / std::abs(x);
      checkParts(complexRotg(small, large), scaled(phase * std::abs(y), high),
                 std::ldexp(std::abs(x / y), low - high), phase * std::conj(y) / std::abs(y));
    }
  });
}

TEST_CASE("rotmg has Netlib's special cases", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    using Found = ModifiedRotation<Real>;
    CHECK(rotmg<Real>(2, 3, 4, 0) == Found{2, 3, 4, -2, 9, 9, 9, 9});
    CHECK(rotmg<Real>(2, 0, 4, 5) == Found{2, 0, 4, -2, 9, 9, 9, 9});
    CHECK(rotmg<Real>(-1, 3, 4, 5) == Found{0, 0, 0, -1, 0, 0, 0, 0});
    CHECK(rotmg<Real>(1, -3, 1, 5) == Found{0, 0, 0, -1, 0, 0, 0, 0});
    CHECK(rotmg<Real>(5, 5, 2, 1) == Found{4, 4, 2.5, 0, 9, -0.5, 0.5, 9});
    CHECK(rotmg<Real>(5, 5, 1, 2) == Found{4, 4, 2.5, 1, 0.5, 9, 9, 0.5});
    CHECK(rotmg<Real>(3, -3, 2, 1) == Found{4, -4, 1.5, 0, 9, -0.5, -0.5, 9});
    CHECK(rotmg<Real>(0, 3, 4, 2) == Found{3, 0, 2, 1, 0, 9, 9, 2});
    CHECK(rotmg<Real>(Limits<Real>::infinity(), 1, 1, 1)[0] == Limits<Real>::infinity());
    CHECK(std::isnan(rotmg<Real>(1, 1, 1, Limits<Real>::quiet_NaN())[2]));
  });
}

TEST_CASE("rotmg rescales both rows of H", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    const ModifiedRotation<Real> found = rotmg<Real>(3e9, 1e9, 5, 3);
    const std::array expected{-1.0, 4096.0, -2457.6, 819.2, 4096.0};
    for (size_t index = 0; index < expected.size(); ++index)
      CHECK(isNear<Real>(found[3 + index], expected[index]));
  });
}

TEST_CASE("rotmg keeps an entry of H that fits only once it is rescaled", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    constexpr int kSteps = kMostExponent<Real> / 24;
    const Real weight = std::ldexp(Real{1}, 24 * kSteps);
    const ModifiedRotation<Real> found = rotmg<Real>(weight, weight, 3, Limits<Real>::denorm_min());
    CHECK(found[5] == std::ldexp(Real{-1} / 3, kLeastExponent<Real> + 12 * kSteps));
    CHECK(found[6] == -found[5]);
  });
}

// OpenBLAS has some wrong entries once a weight is rescaled.
TEST_CASE("rotmg matches OpenBLAS where no weight is rescaled", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    Draws<Real> draws;
    for (int round = 0; round < 200; ++round) {
      const std::array given{std::abs(draws.moderate()), std::abs(draws.moderate()), draws.moderate(),
                             draws.moderate()};
      ModifiedRotation<double> expected{given[0], given[1], given[2], 9, 9, 9, 9, 9};
      cblas_drotmg(expected.data(), &expected[1], &expected[2], given[3], &expected[3]);
      const ModifiedRotation<Real> found = rotmg(given[0], given[1], given[2], given[3]);
      CAPTURE(given, found, expected);
      for (size_t index = 0; index < found.size(); ++index)
        CHECK(isNear<Real>(found[index], expected[index]));
    }
  });
}

TEST_CASE("rotmg finds a plane rotation for weights and vectors of any size", "[givens]") {
  inEachPrecision([]<class Real>(Real) {
    // The new x1 is within 2^12 of the weighted length, and must fit.
    constexpr int kMostShift = kMostExponent<Real> - 16;
    Draws<Real> draws;
    for (int round = 0; round < 1000; ++round) {
      const int shift = draws.between(-kMostShift, kMostShift);
      const auto halfExponent = [&] {
        return draws.between(std::max(kLeastExponent<Real> / 2, shift - kMostExponent<Real>),
                             std::min(kMostExponent<Real> / 2, shift - kLeastExponent<Real>));
      };
      const int spread = round % 4 == 0 ? draws.between(0, kMostShift) : 0;
      checkModifiedRotation(draws, {halfExponent(), halfExponent()}, shift, spread);
    }
  });
}

TEST_CASE("rotg and rotmg take device addresses, and rotm takes rotmg's param", "[givens]") {
  const glblas::Handle handle;
  inEachPrecision([&]<class Real>(Real) {
    if (!handle.supports(kRealType<Real>)) return;
    const auto onDevice = [&]<size_t Size>(std::array<Real, Size> values, const auto& call) {
      glblas::VectorOf<Real> memory(handle, values);
      glblas::check(call(memory.data()));
      memory.download(values);
      return values;
    };
    CHECK(onDevice(Rotation<Real>{2, -7}, [](Real* at) {
            return glblasRotgEx(kRealType<Real>, at, at + 1, at + 2, at + 3);
          }) == rotg<Real>(2, -7));
    CHECK(onDevice(ComplexRotation<Real>{1, 2, 3, -4}, [](Real* at) {
            return glblasRotgEx(kComplexType<Real>, at, at + 2, at + 6, at + 4);
          }) == complexRotg<Real>({1, 2}, {3, -4}));

    for (const Real d1 : {Real{5}, Real{0.3125}, Real{0x5p30}}) {
      const glblas::VectorOf<Real> y1(handle, std::array<Real, 1>{1});
      const ModifiedRotation<Real> found = onDevice(
          ModifiedRotation<Real>{d1, 5, 2, 9, 9, 9, 9, 9},
          [&](Real* at) { return glblasRotmgEx(kRealType<Real>, at, at + 1, at + 2, y1.data(), at + 3); });
      CHECK(found == rotmg<Real>(d1, 5, 2, 1));
      const std::array rotated = onDevice(std::array<Real, 2>{2, 1}, [&](Real* at) {
        return glblasRotmEx(kRealType<Real>, 1, at, 1, at + 1, 1, &found[3]);
      });
      CHECK((isNear<Real>(rotated[0], found[2]) && rotated[1] == 0));
    }
  });
}

}  // namespace givens
