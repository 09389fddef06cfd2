// The routines that promise the whole float range, or more than float's precision.
#include <algorithm>
#include <cmath>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

constexpr float kLeast = std::numeric_limits<float>::denorm_min();
constexpr float kMost = std::numeric_limits<float>::max();

int lengthOf(const Floats& x) {
  return static_cast<int>(x.size());
}

float norm(const Floats& x) {
  return resultOf<float>(glblasSnrm2, lengthOf(x), Array(x), 1);
}

double wideDot(const Floats& x, const Floats& y) {
  return resultOf<double>(glblasDsdot, lengthOf(x), Array(x), 1, Array(y), 1);
}

float roundedDot(float sb, const Floats& x, const Floats& y) {
  return resultOf<float>(glblasSdsdot, lengthOf(x), sb, Array(x), 1, Array(y), 1);
}

/// Within four roundings, or one step between subnormals.
bool isClose(float actual, double expected) {
  return std::abs(actual - expected) <= std::max<double>(4 * kRoundoff * expected, kLeast);
}

/// Magnitudes of at most 2^top, spread over `spread` powers of two.
Floats around(Random& random, int top, size_t spread) {
  Floats values(1 + random.below(40));
  for (float& value : values) value = std::ldexp(random.real(), top - static_cast<int>(random.below(spread)));
  return values;
}

}  // namespace

TEST_CASE("nrm2 neither overflows nor underflows", "[range]") {
  CHECK(isClose(norm({3e20F, 4e20F}), 5e20));
  CHECK(isClose(norm({3e-30F, 4e-30F}), 5e-30));
  CHECK(isClose(norm({3e-40F, 4e-40F}), 5e-40));
  CHECK(norm({3 * kLeast, -4 * kLeast}) == 5 * kLeast);
  CHECK(norm({kLeast, -kMost}) == kMost);
  CHECK(norm({kMost, kMost}) == kInf);
  CHECK(norm({-kInf, 0, kInf}) == kInf);
  CHECK(bitsOf(norm({-0.0F, 0})) == 0);
  CHECK(std::isnan(norm({kInf, 1e30F, kNan})));
}

TEST_CASE("the root of a perfect square is exact", "[range]") {
  for (int side = 1; side < 4096; side += 13)
    REQUIRE(norm({static_cast<float>(side)}) == static_cast<float>(side));
}

TEST_CASE("nrm2, iamax and iamin are right at every exponent", "[range]") {
  Random random(seed());
  for (int top = -149; top <= 124; ++top) {
    const Floats x = around(random, top, top % 2 == 0 ? 2 : 14);
    CAPTURE(x);
    double squares = 0;
    for (const double value : x) squares += value * value;
    CHECK(isClose(norm(x), std::sqrt(squares)));
    const auto magnitude = [](float value) { return std::abs(value); };
    CHECK(resultOf<int>(glblasIsamax, lengthOf(x), Array(x), 1) ==
          std::ranges::max_element(x, {}, magnitude) - x.begin() + 1);
    CHECK(resultOf<int>(glblasIsamin, lengthOf(x), Array(x), 1) ==
          std::ranges::min_element(x, {}, magnitude) - x.begin() + 1);
  }
}

TEST_CASE("sdsdot and dsdot sum in double precision", "[range]") {
  CHECK(roundedDot(0.5, {1e8, 1, -1e8}, {1, 1, 1}) == 1.5);
  CHECK(roundedDot(-1e8, {1e8, 1}, {1, 1}) == 1);
  CHECK(roundedDot(1, {1e30F, -1e30F}, {1e30F, 1e30F}) == 1);
  CHECK(roundedDot(0, {1e30F}, {-1e30F}) == -kInf);
  CHECK(roundedDot(0, {6 * kLeast}, {0.5}) == 3 * kLeast);
  CHECK(wideDot({0x1p24, 1}, {1, 1}) == 16777217);
  CHECK(wideDot({1e30F}, {1e30F}) == double{1e30F} * double{1e30F});
  CHECK(wideDot({kLeast}, {-kLeast}) == -0x1p-298);
  CHECK(wideDot({0x1p26, 1}, {0x1p26, 1}) == 0x1p52 + 1);
  CHECK(wideDot({kInf, 1}, {-2, 1}) == -kInf);
  CHECK(std::isnan(wideDot({kInf, kInf}, {1, -1})));
  CHECK(std::isnan(wideDot({kInf}, {0})));
}

TEST_CASE("dsdot keeps a double's accuracy at every exponent", "[range]") {
  Random random(seed());
  for (int top = -149; top <= 127; top += 3) {
    const Floats x = repeated(around(random, top, 20), top % 4 == 0 ? 5001 : 37);
    const Floats y = repeated(around(random, static_cast<int>(random.below(260)) - 135, 20), x.size());
    // Each product is exact in a double. The compensation makes their sum nearly so.
    double sum = 0;
    double lost = 0;
    double magnitude = 0;
    for (size_t index = 0; index < x.size(); ++index) {
      const double term = double{x[index]} * y[index];
      const double next = sum + term;
      lost += std::abs(sum) >= std::abs(term) ? (sum - next) + term : (term - next) + sum;
      sum = next;
      magnitude += std::abs(term);
    }
    CAPTURE(top);
    CHECK(std::abs(wideDot(x, y) - sum - lost) <= 2 * 0x1p-53 * magnitude);
  }
}
