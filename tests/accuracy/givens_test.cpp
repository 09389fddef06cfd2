// rotg and rotmg, which run on the host.
#include <cblas.h>

#include <array>
#include <cmath>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

/// r, z, c, s.
Floats rotg(float a, float b) {
  float c = kNan;
  float s = kNan;
  must(glblasSrotg(&a, &b, &c, &s));
  return {a, b, c, s};
}

/// d1, d2, x1, then param, where 9 marks an entry that was not written.
Floats rotmg(float d1, float d2, float x1, float y1) {
  Floats all{d1, d2, x1, 9, 9, 9, 9, 9};
  must(glblasSrotmg(all.data(), &all[1], &all[2], y1, &all[3]));
  return all;
}

bool isNear(double actual, double expected, double magnitude) {
  return std::abs(actual - expected) <= 12 * kRoundoff * std::abs(magnitude);
}

}  // namespace

TEST_CASE("rotg has Netlib's special cases", "[givens]") {
  CHECK(rotg(0, 0) == Floats{0, 0, 1, 0});
  CHECK(rotg(-2, 0) == Floats{-2, 0, 1, 0});
  CHECK(rotg(0, -2) == Floats{-2, 1, 0, 1});
  CHECK(rotg(4, 3) == Floats{5, 0.6F, 0.8F, 0.6F});
  CHECK(rotg(3, -4) == Floats{-5, 1 / -0.6F, -0.6F, 0.8F});
  CHECK(rotg(1, -1)[0] < 0);
}

TEST_CASE("rotg matches OpenBLAS at every exponent", "[givens]") {
  Random random(seed());
  for (int exponent = -115; exponent <= 126; ++exponent) {
    const float a = std::ldexp(random.real(), exponent);
    const float b = std::ldexp(random.real(), exponent);
    std::array<double, 4> expected{a, b};
    cblas_drotg(expected.data(), &expected[1], &expected[2], &expected[3]);
    const Floats actual = rotg(a, b);
    CAPTURE(a, b, actual, expected);
    for (size_t index = 0; index < 4; ++index) CHECK(isNear(actual[index], expected[index], expected[index]));
  }
}

TEST_CASE("rotmg has Netlib's special cases", "[givens]") {
  CHECK(rotmg(2, 3, 4, 0) == Floats{2, 3, 4, -2, 9, 9, 9, 9});
  CHECK(rotmg(2, 0, 4, 5) == Floats{2, 0, 4, -2, 9, 9, 9, 9});
  CHECK(rotmg(-1, 3, 4, 5) == Floats{0, 0, 0, -1, 0, 0, 0, 0});
  CHECK(rotmg(1, -3, 1, 5) == Floats{0, 0, 0, -1, 0, 0, 0, 0});
  CHECK(rotmg(5, 5, 2, 1) == Floats{4, 4, 2.5, 0, 9, -0.5, 0.5, 9});
  CHECK(rotmg(5, 5, 1, 2) == Floats{4, 4, 2.5, 1, 0.5, 9, 9, 0.5});
}

TEST_CASE("rotmg gives rotm a rotation that zeroes y1 and keeps the weighted norms", "[givens]") {
  Random random(seed());
  const auto weight = [&] {
    return std::ldexp(1.5F + random.real() / 2, static_cast<int>(random.below(120)) - 60);
  };
  for (int round = 0; round < 100; ++round) {
    const Floats given{weight(), weight(), random.real(), random.real()};
    const Floats found = rotmg(given[0], given[1], given[2], given[3]);
    CAPTURE(given, found);
    // The rows (x1, 1, 0) and (y1, 0, 1), so that the matrix H appears beside the rotated pair.
    const Array rows{given[2], 1, 0, given[3], 0, 1};
    must(glblasSrotm(3, rows, 1, rows + 3, 1, &found[3]));
    const Floats h = rows.read();
    CHECK(isNear(h[0], found[2], found[2]));
    CHECK(isNear(h[3], 0, h[4] * given[2]));
    for (const size_t col : {1U, 2U}) {
      const double squares = double{found[0]} * h[col] * h[col] + double{found[1]} * h[3 + col] * h[3 + col];
      CHECK(isNear(squares, given[col - 1], squares));
      CHECK((found[col - 1] > 0x1p-24 && found[col - 1] < 0x1p24));
    }
  }
}
