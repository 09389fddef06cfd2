// A solve's divisions: exact where the quotient fits, and safe at both ends of the normal range.
#include <algorithm>

#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

struct Division {
  Number dividend;
  Number divisor;
  Number quotient;
};

Number timesTwoTo(int exponent, Number value) {
  return {std::ldexp(value.real(), exponent), std::ldexp(value.imag(), exponent)};
}

/// Divisions with no remainder, for every way to put the three numbers near the ends and the middle of the
/// range.
std::vector<Division> exactDivisions(const ElementType& type) {
  Random random(seed());
  // Two such factors have an exact product.
  const int bits = (-std::ilogb(type.roundoff) - 1) / 2;
  const auto part = [&] {
    return std::copysign(static_cast<double>(1 + random.below((1U << bits) - 1)), random.real());
  };
  const auto whole = [&] { return type.encoding.rounded({part(), part()}); };
  const int bottom = type.leastExponent;
  const auto topOf = [&](Number value) {
    return 1 - bottom - std::ilogb(std::max(std::abs(value.real()), std::abs(value.imag())));
  };
  std::vector<Division> all;
  for (int round = 0; round < 4; ++round) {
    const Number divisor = whole();
    const Number quotient = whole();
    const Number dividend = divisor * quotient;
    for (const int below :
         {bottom, bottom + 1, bottom / 2 - bits, 0, -bottom / 2, topOf(divisor) - 1, topOf(divisor)}) {
      const int least = std::max(bottom, bottom - below);
      const int most = std::min(topOf(quotient), topOf(dividend) - below);
      for (const int result : {least, std::clamp(0, least, most), most}) {
        all.push_back(
            {timesTwoTo(below + result, dividend), timesTwoTo(below, divisor), timesTwoTo(result, quotient)});
      }
    }
  }
  const double least = std::ldexp(1.0, bottom);
  const double most = type.most();
  all.insert(all.end(),
             {{21, 7, 3}, {most, most, 1}, {least, least, 1}, {most, 1, most}, {4, 2 / least, 2 * least}});
  if (type.isComplex()) {
    all.insert(all.end(), {{2e30, {1e30, 1e30}, {1, -1}},
                           {{most, most}, {most, -most}, {0, 1}},
                           {{most, most}, {2, 2}, most / 2},
                           {{least, least}, {least, -least}, {0, 1}},
                           {{most, most}, {most, least}, {1, 1}},
                           {{1, 1}, {0, least}, {1 / least, -1 / least}}});
  }
  return all;
}

/// Solves a diagonal system, by trsv for one column and by trsm for more. Gives the last column.
Numbers divided(const ElementType& type, std::span<const Division> divisions, int columns) {
  const size_t order = divisions.size();
  Image matrix = Image::zeros(type.encoding, order * order);
  Image sides = Image::zeros(type.encoding, order * static_cast<size_t>(columns));
  for (size_t index = 0; index < order; ++index) matrix.set(index * (order + 1), divisions[index].divisor);
  for (size_t index = 0; index < sides.count(); ++index) sides.set(index, divisions[index % order].dividend);
  const Buffer a(matrix);
  const Buffer x(sides);
  const auto n = static_cast<int>(order);
  const auto lower = GLBLAS_FILL_MODE_LOWER;
  const auto stored = GLBLAS_DIAG_NON_UNIT;
  if (columns == 1) {
    type.call("Trsv", {lower, GLBLAS_OP_N, stored, n, a.at(0), n, x.at(0), 1});
  } else {
    type.call("Trsm", {GLBLAS_SIDE_LEFT, lower, GLBLAS_OP_N, stored, n, columns, type.onHost({1}).at(0),
                       a.at(0), n, x.at(0), n});
  }
  const Numbers solved = x.values();
  return {solved.end() - n, solved.end()};
}

/// In systems of at most this order.
void checkDivisions(const ElementType& type, size_t order, int columns) {
  const std::vector<Division> divisions = exactDivisions(type);
  Numbers found;
  while (found.size() < divisions.size()) {
    const auto rest = std::span(divisions).subspan(found.size());
    std::ranges::copy(divided(type, rest.first(std::min(order, rest.size())), columns),
                      std::back_inserter(found));
  }
  const double roundings = type.isComplex() ? 8 : 0;
  for (size_t index = 0; index < found.size(); ++index) {
    const auto& [dividend, divisor, quotient] = divisions[index];
    INFO(type.name << ", " << columns << " columns: " << type.encoding.text(dividend) << " / "
                   << type.encoding.text(divisor) << " is " << type.encoding.text(found[index]) << " and not "
                   << type.encoding.text(quotient));
    // After one overflow, the zeros below it would make NaN of the rest.
    REQUIRE(std::abs(found[index] - quotient) <= std::abs(roundings * type.roundoff * quotient));
  }
}

/// Whose solution is its right-hand side, whatever that holds.
void checkUnitDiagonal(const ElementType& type, int columns) {
  CAPTURE(type.name, columns);
  const Image before = type.onHost(Numbers(static_cast<size_t>(columns), {kWideInf, 1}));
  const Buffer a(Image::guards(type.encoding, 1));
  const Buffer x(before);
  const auto upper = GLBLAS_FILL_MODE_UPPER;
  for (const char* routine : {"Trmm", "Trsm"}) {
    CAPTURE(routine);
    type.call(routine, {GLBLAS_SIDE_LEFT, upper, GLBLAS_OP_C, GLBLAS_DIAG_UNIT, 1, columns,
                        type.onHost({1}).at(0), a.at(0), 1, x.at(0), 1});
    CHECK(bitDifference(x.read(), before) == "");
  }
  for (const char* routine : {"Trmv", "Trsv"}) {
    CAPTURE(routine);
    type.call(routine, {upper, GLBLAS_OP_C, GLBLAS_DIAG_UNIT, 1, a.at(0), 1, x.at(0), 1});
    CHECK(bitDifference(x.read(), before) == "");
  }
}

}  // namespace

TEST_CASE("a solve divides rightly at both ends of the range", "[range][division]") {
  for (const int columns : {1, 9}) {
    for (const ElementType& type : testedTypes()) checkDivisions(type, 8, columns);
  }
}

TEST_CASE("a real divisor divides each part of a complex number, however unlike they are", "[division]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const int far = -type.leastExponent / 2;
    const Number dividend{std::ldexp(21, far - 8), std::ldexp(35, -far)};
    const std::array<Division, 2> divisions{
        {{dividend, std::ldexp(7, -far)}, {{type.most(), 21}, std::ldexp(7, 2 * far - 1)}}};
    const Numbers found = divided(type, divisions, 1);
    CHECK(found[0] == Number(std::ldexp(3, 2 * far - 8), 5));
    CHECK(found[1].imag() == std::ldexp(3, 1 - 2 * far));
  }
}

TEST_CASE("a subnormal number divides wherever it multiplies", "[range][division]") {
  for (const ElementType& type : testedTypes()) {
    const double tiny = 7 * type.leastSubnormal();
    const Buffer doubled = type.onDevice({tiny});
    type.call("Scal", {1, type.onHost({2}).at(0), doubled.at(0), 1});
    const Number twice = doubled.values()[0];
    CAPTURE(type.name);
    if (twice == Number(0)) continue;
    CHECK(twice == Number(2 * tiny));
    const std::array<Division, 3> divisions{{{3 * tiny, tiny}, {0, tiny}, {std::ldexp(tiny, 90), -tiny}}};
    CHECK(divided(type, divisions, 1) == Numbers{3, 0, -0x1p90});
  }
}

TEST_CASE("a unit diagonal leaves Inf + i alone", "[cases][division]") {
  for (const ElementType& type : testedComplexTypes()) checkUnitDiagonal(type, 9);
}

TEST_CASE("a GPU's solves divide rightly, and not by a unit diagonal", "[.groups][division]") {
  const Handle hopper({.tuning = GENERATE("hopper", "hopper, mail=0")});
  for (const int columns : {1, 9}) {
    for (const ElementType& type : typesInTurn()) {
      checkDivisions(type, 100, columns);
      if (type.isComplex()) checkUnitDiagonal(type, columns);
    }
  }
}

TEST_CASE("a real quotient is exact where the type holds it, and otherwise within one unit", "[division]") {
  constexpr int kOrder = 2000;
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    if (type.isComplex()) continue;
    const auto any = [&] { return type.encoding.rounded(1.5 + random.fraction() / 2).real(); };
    Numbers divisors;
    Numbers dividends;
    for (int index = 0; index < kOrder; ++index) {
      const bool isWhole = index < kOrder / 2;
      divisors.emplace_back(isWhole ? index + 3 : any());
      dividends.emplace_back(isWhole ? (index + 3) * (index % 61 + 1) : any());
    }
    const Buffer x = type.onDevice(dividends);
    type.call("Tbsv", {GLBLAS_FILL_MODE_LOWER, GLBLAS_OP_N, GLBLAS_DIAG_NON_UNIT, kOrder, 0,
                       type.onDevice(divisors).at(0), 1, x.at(0), 1});
    const Numbers quotients = x.values();
    for (size_t index = 0; index < kOrder; ++index) {
      const double dividend = dividends[index].real();
      const double remainder = std::fma(quotients[index].real(), -divisors[index].real(), dividend);
      CAPTURE(type.name, index);
      REQUIRE(std::abs(remainder) <= (index < kOrder / 2 ? 0 : 2 * type.roundoff * dividend));
    }
  }
}
