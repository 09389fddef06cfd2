// The routines that promise the whole range of their type, or more than its precision.
#include <algorithm>
#include <cmath>

#include "support/catch.h"
#include "types.h"

using namespace accuracy;

namespace {

constexpr float kLeast = std::numeric_limits<float>::denorm_min();

int lengthOf(const Floats& x) {
  return static_cast<int>(x.size());
}

double wideDot(const Floats& x, const Floats& y) {
  return resultOf<double>(glblasDsdot, lengthOf(x), Array(x), 1, Array(y), 1);
}

float roundedDot(float sb, const Floats& x, const Floats& y) {
  return resultOf<float>(glblasSdsdot, lengthOf(x), sb, Array(x), 1, Array(y), 1);
}

/// Whether nrm2 is within four roundings, or one step between subnormals.
bool isNorm(const ElementType& type, double actual, double expected) {
  UNSCOPED_INFO("the norm is " << type.realEncoding.text(actual));
  if (type.realEncoding.rounded(expected).real() == kWideInf) return actual == kWideInf;
  return std::abs(actual - expected) <= std::max(4 * type.roundoff * expected, type.leastSubnormal());
}

/// Checks nrm2, iamax and iamin on parts below 2^top, whose squares add up exactly in a double once scaled.
void checkMagnitudesBelow(const ElementType& type, Random& random, int top, const Buffer& room) {
  constexpr int kBits = 23;
  const auto part = [&] {
    const int bits = kBits - static_cast<int>(random.below(top % 2 == 0 ? 2 : 14));
    return std::ldexp(std::trunc(std::ldexp(random.fraction(), bits)), top - kBits);
  };
  Numbers x(1 + random.below(room.count()));
  std::vector<double> sums;
  double squares = 0;
  for (Number& value : x) {
    value = type.encoding.rounded({part(), part()});
    const double real = std::ldexp(value.real(), -top);
    const double imaginary = std::ldexp(value.imag(), -top);
    sums.push_back(std::abs(real) + std::abs(imaginary));
    squares += real * real + imaginary * imaginary;
  }
  CAPTURE(type.name, top);
  room.upload(type.onHost(x).bytes());
  const auto by = [&](const char* operation) {
    return type.reduce(operation, static_cast<int>(x.size()), room.at(0));
  };
  CHECK(isNorm(type, by("Nrm2"), std::ldexp(std::sqrt(squares), top)));
  CHECK(static_cast<int>(by("Iamax")) == std::ranges::max_element(sums) - sums.begin() + 1);
  CHECK(static_cast<int>(by("Iamin")) == std::ranges::min_element(sums) - sums.begin() + 1);
}

/// Magnitudes of at most 2^top, spread over `spread` powers of two.
Floats around(Random& random, int top, size_t spread) {
  Floats values(1 + random.below(40));
  for (float& value : values) value = std::ldexp(random.real(), top - static_cast<int>(random.below(spread)));
  return values;
}

}  // namespace

TEST_CASE("nrm2 neither overflows nor underflows", "[range]") {
  for (const ElementType& type : testedTypes()) {
    CAPTURE(type.name);
    const double least = type.leastSubnormal();
    const double most = type.most();
    const auto norm = [&](const Numbers& x) { return type.reduce("Nrm2", x); };
    for (const double unit :
         type.hasDoubles() ? std::array{1e200, 1e-200, 1e-310} : std::array{1e30, 1e-30, 1e-40}) {
      CAPTURE(unit);
      CHECK(isNorm(type, norm({3 * unit, 4 * unit}), 5 * unit));
      if (type.isComplex()) CHECK(isNorm(type, norm({Number(3 * unit, 4 * unit)}), 5 * unit));
    }
    CHECK(norm({3 * least, -4 * least}) == 5 * least);
    CHECK(norm({least, -most}) == most);
    CHECK(norm({most, most}) == kInf);
    CHECK(norm({0, -kInf}) == kInf);
    CHECK(norm({-kInf, 0, {kInf, kInf}}) == kInf);
    CHECK(norm({Number(kInf, kInf)}) == kInf);
    CHECK(std::bit_cast<uint64_t>(norm({-0.0, 0})) == 0);
    CHECK(std::isnan(norm({kInf, 1e30, kNan})));
    if (type.isComplex()) CHECK(std::isnan(norm({1, {kInf, kNan}})));
  }
}

TEST_CASE("the root of a perfect square is exact", "[range]") {
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    // Any whole number whose square the type holds.
    const auto sides = static_cast<size_t>(std::sqrt(1 / type.roundoff));
    for (int round = 0; round < 100; ++round) {
      const auto side = static_cast<double>(random.below(sides));
      const double fifth = std::floor(side / 5);
      CAPTURE(type.name, side);
      REQUIRE(type.reduce("Nrm2", {side}) == side);
      REQUIRE(type.reduce("Nrm2", type.isComplex() ? Numbers{{3 * fifth, -4 * fifth}}
                                                   : Numbers{3 * fifth, -4 * fifth}) == 5 * fifth);
    }
  }
}

TEST_CASE("nrm2, iamax and iamin are right over the whole range", "[range]") {
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    const Buffer room(type.encoding, 40);
    const int last = 2 - type.leastExponent;
    // Every exponent of a float, and of a double near its ends.
    for (int top = std::ilogb(type.leastSubnormal()); top <= last; ++top) {
      if (!type.hasDoubles() || std::abs(top) > last - 40 || top % 13 == 0)
        checkMagnitudesBelow(type, random, top, room);
    }
  }
}

TEST_CASE("iamax and iamin add the parts of a complex number with no overflow", "[range]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const double unit = type.hasDoubles() ? 5e307 : 1e38;
    const Number smaller{2 * unit, 2 * unit};
    const Number larger{3 * unit, 3 * unit};
    CHECK(type.reduce("Iamax", {smaller, larger}) == 2);
    CHECK(type.reduce("Iamin", {larger, smaller}) == 2);
    CHECK(type.reduce("Iamax", {{type.most(), type.most()}, {0, kInf}}) == 2);
    CHECK(type.reduce("Iamax", {{kInf, kInf}, {1, kNan}, kNan}) == 2);
    CHECK(type.reduce("Iamin", {0, {kInf, kNan}, kNan}) == 2);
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
