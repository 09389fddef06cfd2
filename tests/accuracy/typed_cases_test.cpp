// Worked examples of the faults that other BLAS libraries have shipped in double and complex routines.
#include "support/catch.h"
#include "types.h"

using namespace accuracy;

namespace {

constexpr auto kLower = GLBLAS_FILL_MODE_LOWER;

}  // namespace

TEST_CASE("dotc conjugates its first vector, and dotu neither", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const Buffer x = type.onDevice({{1, 2}, {3, -1}});
    const Buffer y = type.onDevice({{2, 1}, {0, 4}});
    Image sums = Image::guards(type.encoding, 2);
    type.call("Dot", {2, sums.at(0), x.at(0), 1, y.at(0), 1});
    type.call("Dotc", {2, sums.at(1), x.at(0), 1, y.at(0), 1});
    CHECK(sums.values() == Numbers{{4, 17}, {0, 9}});
  }
}

TEST_CASE("the imaginary part of a Hermitian diagonal is never read", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const Buffer given = type.onDevice({{2, kNan}, {1, 3}});
    const Buffer y(Image::guards(type.encoding, 1));
    Image scalars = type.onHost({0, 1});
    type.call("Hbmv",
              {kLower, 1, 0, scalars.at(1), given.at(0), 1, given.at(1), 1, scalars.at(0), y.at(0), 1});
    CHECK(y.values() == Numbers{{2, 6}});
  }
}

TEST_CASE("herk makes its diagonal real unless it returns at once, and syrk never does", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const auto updated = [&](const char* routine, int k, Number alpha, Number beta) {
      const Buffer a = type.onDevice({{1, 2}});
      const Buffer c = type.onDevice({{3, 7}});
      Image scalars = type.onHost({alpha, beta});
      type.call(routine, {kLower, GLBLAS_OP_N, 1, k, scalars.at(0), a.at(0), 1, scalars.at(1), c.at(0), 1});
      return c.read()[0];
    };
    CHECK(updated("Herk", 1, 1, 1) == Number(8));
    CHECK(updated("Syrk", 1, 1, 1) == Number(0, 11));
    CHECK(updated("Herk", 1, 0, 1) == Number(3, 7));
    CHECK(updated("Herk", 0, 1, 1) == Number(3, 7));
    CHECK(updated("Herk", 1, 0, 2) == Number(6));
    CHECK(updated("Herk", 0, 1, 2) == Number(6));
  }
}

TEST_CASE("gemv conjugates A, and neither its scalars nor its vectors", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const Buffer a = type.onDevice({{1, 2}, {3, 4}});
    const Buffer x = type.onDevice({{2, 1}});
    const Buffer y = type.onDevice({{1, 1}, {1, 1}});
    Image i = type.onHost({{0, 1}});
    type.call("Gemv", {GLBLAS_OP_C, 1, 2, i.at(0), a.at(0), 1, x.at(0), 1, i.at(0), y.at(0), 1});
    CHECK(y.values() == Numbers{{2, 5}, {4, 11}});
    CHECK(x.values() == Numbers{{2, 1}});
  }
}

TEST_CASE("iamax, iamin and asum add the magnitudes of the two parts", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    CHECK(type.reduce("Iamax", {5, {3, 3}}) == 2);
    CHECK(type.reduce("Iamin", {{3, 3}, 5}) == 2);
    CHECK(type.reduce("Iamax", {1, {2, -4}, {-3, 3}}) == 2);
    CHECK(type.reduce("Asum", {{3, -4}, {-1, 2}}) == 10);
  }
}

TEST_CASE("a real scalar multiplies each part by itself", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const Buffer x = type.onDevice(Numbers(3, {kWideInf, 1}));
    const Buffer y = type.onDevice({{1, 1}});
    Image scalars = type.onHost({1, 2});
    type.call("ScalReal", {1, scalars.at(1), x.at(0), 1});
    type.call("Scal", {1, scalars.at(0), x.at(1), 1});
    type.call("Scal", {1, scalars.at(1), x.at(2), 1});
    type.call("Axpy", {1, scalars.at(1), x.at(1), 1, y.at(0), 1});
    CHECK(x.values() == Numbers{{kWideInf, 2}, {kWideInf, 1}, {kWideInf, 2}});
    CHECK(y.values() == Numbers{{kWideInf, 3}});
  }
}

TEST_CASE("axpy on one vector reads both parts before it writes either", "[cases]") {
  for (const ElementType& type : testedComplexTypes()) {
    CAPTURE(type.name);
    const Buffer x = type.onDevice({{1, 2}});
    type.call("Axpy", {1, type.onHost({{2, 1}}).at(0), x.at(0), 1, x.at(0), 1});
    CHECK(x.values() == Numbers{{1, 7}});
  }
}

TEST_CASE("a double keeps a low word that looks like a float's NaN or subnormal", "[cases]") {
  constexpr int kLength = 301;
  Random random(seed());
  for (const ElementType& type : testedTypes()) {
    if (!type.hasDoubles()) continue;
    CAPTURE(type.name);
    const Floats words = random.patterns(size_t{2} * kLength);
    // Some high words look like NaNs too.
    const auto part = [&](size_t index) {
      const uint64_t high = index % 3 == 0 ? 0x7f800001 : 0x3ff00000 + index;
      return std::bit_cast<double>(high << 32U | bitsOf(words[index]));
    };
    Image before = Image::zeros(type.encoding, kLength);
    for (size_t index = 0; index < kLength; ++index)
      before.set(index, {part(2 * index), part(2 * index + 1)});
    const Buffer x(before);
    const Buffer y(type.encoding, kLength);
    const Buffer z(type.encoding, kLength);
    const Buffer sum(type.encoding, kLength);
    type.call("Copy", {kLength, x.at(0), 1, y.at(0), 1});
    type.call("Swap", {kLength, y.at(0), 1, z.at(0), 1});
    // Two exact halves, the second added to a vector that has such words itself.
    for (int half = 0; half < 2; ++half)
      type.call("Axpy", {kLength, type.onHost({0.5}).at(0), z.at(0), 1, sum.at(0), 1});
    CHECK(bitDifference(sum.read(), before) == "");
  }
}
