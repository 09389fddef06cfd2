// Reductions with the user's own term, combine and identity.
#include <cmath>

#include "fixture.h"

TEST_CASE("a reduction counts each term once, at every length and offset") {
  const glblas::Handle& handle = handleFor(GENERATE(false, true));
  const glblas::Reduction lagged(handle, "in x, int lag, float bias",
                                 "float term(int i) { return x(i) * x(i + lag) + bias; }" + kSumFunctions);
  const Floats values = smallIntegers(70010);
  const glblas::Vector memory(handle, values);
  for (const int n : {0, 1, 2, 3, 4, 5, 127, 128, 129, 1025, 4099, 16385, 70001}) {
    for (const int offset : {0, 3}) {
      CAPTURE(n, offset);
      const float* x = values.data() + offset;
      float expected = 0;
      for (int i = 0; i < n; ++i) expected += x[i] * elementOrZero(x, n, i + 2) + 1;
      REQUIRE(lagged(n, glblasArray(memory.data() + offset, n), 2, 1.0F) == expected);
    }
  }
}

TEST_CASE("the identity pads a reduction, and a result on the device takes one float") {
  const glblas::Reduction greatest(usualHandle(), "in x, float floor", R"(
      float term(int i) { return x(i); }
      float combine(float a, float b) { return max(a, b); }
      float identity() { return floor; })");
  Floats expected(1003, -20);
  expected[1000] = -7;
  expected[1001] = expected[1002] = 50;
  glblas::Vector x(usualHandle(), expected);
  greatest.into(x.data() + 1, 1001, x, -100.0F);
  greatest.into(x.data() + 6, 0, x, -100.0F);
  expected[1] = -7;
  expected[6] = -100;
  REQUIRE(x.download() == expected);
}

TEST_CASE("a reduction may have no parameters, or the most, and repeats its bits") {
  const glblas::Reduction harmonic(usualHandle(), "",
                                   "float term(int i) { return 1.0 / float(i + 1); }" + kSumFunctions);
  const float first = harmonic(100000);
  // Sixteen roundings of the sum, which is more than a tree over these terms makes.
  REQUIRE(std::abs(first - 12.090146129863428) < 16 * 0x1p-24 * 12.1);
  for (int repeat = 0; repeat < 10; ++repeat) REQUIRE(harmonic(100000) == first);

  const glblas::Vector ones(usualHandle(), Floats(8, 1));
  std::string parameters;
  std::string term = "0.0";
  std::vector<glblasArgument_t> arguments;
  constexpr int kCount = GLBLAS_KERNEL_MAX_ARRAYS + GLBLAS_KERNEL_MAX_SCALARS;
  for (int index = 0; index < kCount; ++index) {
    const bool isArray = index < GLBLAS_KERNEL_MAX_ARRAYS;
    parameters += (isArray ? "in p" : "float p") + std::to_string(index) + ",";
    term += " + p" + std::to_string(index) + (isArray ? "(i)" : "");
    arguments.push_back(isArray ? glblasArray(ones.data(), 8) : glblasFloat(1));
  }
  const glblas::Reduction all(usualHandle(), parameters,
                              "float term(int i) { return " + term + "; }" + kSumFunctions);
  float result = 0;
  glblas::check(glblasReductionLaunch(all.get(), 7, &result, kCount, arguments.data()));
  REQUIRE(result == 7 * kCount);
}

TEST_CASE("a bad launch of a reduction is refused and leaves the result alone", "[handles]") {
  const glblas::Reduction sum(usualHandle(), "in x", "float term(int i) { return x(i); }" + kSumFunctions);
  glblas::Vector x(usualHandle(), 4);
  glblas::Vector foreign(crampedHandle(), 1);
  float result = 5;
  requireFailure(glblasReductionLaunch(sum.get(), -1, &result, 0, nullptr), "n is -1");
  requireFailure(statusOf([&] { sum.into(&result, 4, 2.0F); }), "takes glblasArray");
  requireFailure(statusOf([&] { sum.into(nullptr, 4, x); }), "result is NULL");
  requireFailure(statusOf([&] { sum.into(foreign.data(), 4, x); }), "result belongs to another handle");
  requireFailure(statusOf([&] { sum.into(x.data() + 4, 4, x); }), "result", GLBLAS_STATUS_DIMENSION_OVERFLOW);
  requireFailure(glblasKernelLaunch(sum.get(), 4, 0, nullptr), "launched with glblasReductionLaunch");
  REQUIRE(result == 5);
}
