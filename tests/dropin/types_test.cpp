// What is particular to double and complex, with the right answers.
#include <bit>
#include <cmath>
#include <limits>

#include "fixture.h"

__extension__ using FortranComplex = _Complex float;
__extension__ using FortranDoubleComplex = _Complex double;
extern "C" FortranComplex cdotu_(const int* n, const void* x, const int* incx, const void* y,
                                 const int* incy);
extern "C" FortranDoubleComplex zdotc_(const int* n, const void* x, const int* incx, const void* y,
                                       const int* incy);

namespace glblas::dropin {
namespace {

using namespace std::complex_literals;
using Single = std::complex<float>;

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double kInf = std::numeric_limits<double>::infinity();

/// Runs `call` on one array: on the host, on the device, and there with only C's alignment.
template <class Call>
void expectElements(NumberType type, const Numbers& before, const Numbers& after, const Call& call) {
  for (const int place : {0, 1, 2}) {
    INFO("place " << place);
    Elements array(type, before, place > 0,
                   place != 1 && type.isComplex() ? type.real().bytesOf(1) / sizeof(float) : 0);
    expectGl([&] { call(array.data()); });
    CHECK(array.values() == after);
  }
}

/// `first` and `last` in different tiles, with zeros between.
Floats farApart(NumberType type, Number first, Number last) {
  Numbers numbers(40);
  numbers.front() = first;
  numbers.back() = last;
  return wordsOf(type, numbers);
}

const double* asDoubles(const Floats& words) {
  return reinterpret_cast<const double*>(words.data());
}

TEST_CASE("Fortran's complex products are returned by value", "[doubles][routing]") {
  const int two = 2;
  const int one = 1;
  // A routine's first call finds the system's BLAS, and later ones take a shortcut to it.
  for (const bool isOnDevice : {false, false, true}) {
    Elements x(kComplexFloat, {1. + 2i, 3. - 1i}, isOnDevice);
    Elements y(kComplexFloat, {2. + 1i, 4i}, false);
    CHECK(std::bit_cast<Single>(cdotu_(&two, x.data(), &one, y.data(), &one)) == Single(4, 17));
    Elements wideX(kComplexDouble, x.values(), isOnDevice);
    Elements wideY(kComplexDouble, y.values(), false);
    CHECK(std::bit_cast<Number>(zdotc_(&two, wideX.data(), &one, wideY.data(), &one)) == 9i);
  }
}

TEST_CASE("CBLAS's complex scalars and results may be in device memory", "[complex][routing]") {
  for (const bool isOnDevice : {false, false, true}) {
    Elements scalars(kComplexFloat, {2i, 7, 7}, isOnDevice);
    Single x(1, 2);
    cblas_cscal(1, scalars.data(), &x, 1);
    CHECK(x == Single(-4, 2));
    cblas_cdotc_sub(1, &x, 1, &x, 1, scalars.data() + 2);
    cblas_cdotu_sub(0, nullptr, 1, nullptr, 1, scalars.data() + 4);
    CHECK(scalars.values() == Numbers{2i, 20, 0});
  }
}

TEST_CASE("a Hermitian diagonal is real, and is made so only by an update", "[complex]") {
  const Single one = 1;
  const Single zero = 0;
  const Single a(1, 2);
  const Single x(1, 3);
  const Single diagonal(2, NAN);
  for (const CBLAS_ORDER layout : {CblasColMajor, CblasRowMajor}) {
    expectElements(kComplexFloat, {kNotANumber}, {2. + 6i}, [&](void* y) {
      cblas_chbmv(layout, CblasUpper, 1, 0, &one, &diagonal, 1, &x, 1, &zero, y, 1);
    });
    const auto herk = [&](float alpha, float beta) {
      return [=](void* c) { cblas_cherk(layout, CblasUpper, CblasNoTrans, 1, 1, alpha, &a, 1, beta, c, 1); };
    };
    expectElements(kComplexFloat, {3. + 7i}, {8}, herk(1, 1));
    expectElements(kComplexFloat, {3. + 7i}, {3. + 7i}, herk(0, 1));
    expectElements(kComplexFloat, {{3, kNotANumber}}, {6}, herk(0, 2));
    expectElements(kComplexFloat, {3. + 7i}, {11i}, [&](void* c) {
      cblas_csyrk(layout, CblasUpper, CblasNoTrans, 1, 1, &one, &a, 1, &one, c, 1);
    });
    expectElements(kComplexFloat, {3. + 7i}, {3},
                   [&](void* c) { cblas_cher(layout, CblasLower, 1, 1, &zero, 1, c, 1); });
    expectElements(kComplexFloat, {3. + 7i}, {3. + 7i},
                   [&](void* c) { cblas_cher(layout, CblasLower, 1, 0, &x, 1, c, 1); });
  }
}

TEST_CASE("conjugation without a transpose never writes to an input", "[complex]") {
  const auto page = static_cast<size_t>(getpagesize());
  auto* inputs =
      static_cast<Single*>(mmap(nullptr, page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  std::ranges::copy(std::array<Single, 4>{{{1, 2}, {3, 4}, {2, 1}, {0, 1}}}, inputs);
  REQUIRE(mprotect(inputs, page, PROT_READ) == 0);
  const Single* x = inputs + 2;
  const Single* i = inputs + 3;
  const auto gemv = [&](const void* a, void* y) {
    cblas_cgemv(CblasRowMajor, CblasConjTrans, 1, 2, i, a, 2, x, 1, i, y, 1);
  };
  expectElements(kComplexFloat, {1. + 1i, 1. + 1i}, {2. + 5i, 4. + 11i}, [&](void* y) { gemv(inputs, y); });
  // The matrix is the output too, and is read first.
  expectElements(kComplexFloat, {1. + 2i, 3. + 4i}, {1. + 5i, 1. + 13i}, [&](void* y) { gemv(y, y); });
  expectElements(kComplexFloat, {0}, {-2. + 1i},
                 [&](void* a) { cblas_cgerc(CblasRowMajor, 1, 1, i, i, 1, x, 1, a, 1); });
  Single c(3, 4);
  float cosine = 0;
  Single sine;
  stderrOf([&] { cblas_crotg(&c, inputs + 4, &cosine, &sine); });
  CHECK((c == Single(3, 4) && cosine == 1 && sine == Single(0)));
  munmap(inputs, page);
}

TEST_CASE("complex magnitudes neither overflow nor underflow, across tiles too", "[complex]") {
  const auto spread = [](Number first, Number last) { return farApart(kComplexFloat, first, last); };
  expectGl([&] {
    CHECK(cblas_icamax(2, Floats{5, 0, 3, 3}.data(), 1) == 1);
    CHECK(cblas_icamax(2, Floats{2e38F, 2e38F, 3e38F, 3e38F}.data(), 1) == 1);
    CHECK(cblas_icamax(40, spread(5, 3. + 3i).data(), 1) == 39);
    CHECK(cblas_icamax(40, spread(2e38 + 2e38i, 3e38 + 3e38i).data(), 1) == 39);
    // As floats the two sums are equal.
    CHECK(cblas_icamax(40, spread(1, 1. + 1e-9i).data(), 1) == 0);
    CHECK(cblas_icamax(40, spread(kInf, {0, kNotANumber}).data(), 1) == 39);
    CHECK(cblas_scasum(40, spread(3. - 4i, -1. + 2i).data(), 1) == 10);
    CHECK(cblas_scnrm2(1, Floats{0x3p100, 0x4p100}.data(), 1) == 0x5p100);
    CHECK(cblas_scnrm2(40, spread(0x3p-100, {0, 0x4p-100}).data(), 1) == 0x5p-100);
    CHECK(cblas_scnrm2(40, spread({kInf, kInf}, kInf).data(), 1) == kInf);
  });
  const Single divisor(0x1p100, 0x1p100);
  expectElements(kComplexFloat, {0x1p101}, {1. - 1i}, [&](void* x) {
    cblas_ctrsv(CblasColMajor, CblasUpper, CblasNoTrans, CblasNonUnit, 1, &divisor, 1, x, 1);
  });
}

TEST_CASE("complex vectors keep infinities, and may overlap", "[complex]") {
  const Single one = 1;
  const Single alpha(2, 1);
  expectElements(kComplexFloat, {{kInf, 1}}, {{kInf, 2}}, [](void* x) { cblas_csscal(1, 2, x, 1); });
  expectElements(kComplexFloat, {{kInf, 1}}, {{kInf, 1}}, [&](void* x) { cblas_cscal(1, &one, x, 1); });
  expectElements(kComplexFloat, {1. + 2i}, {1. + 7i}, [&](void* x) { cblas_caxpy(1, &alpha, x, 1, x, 1); });
  expectElements(kComplexFloat, {1i, 2, 3i}, {2, 3i, 1i}, [](float* x) { cblas_cswap(2, x, 1, x + 2, 1); });
  expectElements(kComplexFloat, {1i, 2, 3}, {1i, 2, 5. + 1i},
                 [&](float* x) { cblas_caxpy(2, &one, x, 1, x + 4, 0); });
  expectElements(kComplexFloat, {1i, 2, 3}, {1i, 1i, 1i}, [](float* x) { cblas_ccopy(3, x, 0, x, 1); });
  // Half an element apart.
  expectElements(kComplexFloat, {1. + 2i, 3. + 4i, 5. + 6i}, {1. + 1i, 2. + 3i, 4. + 6i},
                 [](float* x) { cblas_ccopy(2, x, 1, x + 1, 1); });
}

TEST_CASE("reductions of doubles keep their range and precision across tiles", "[doubles]") {
  const auto norm = [](double first, double last) {
    return cblas_dnrm2(40, asDoubles(farApart(kDouble, first, last)), 1);
  };
  expectGl([&] {
    CHECK(norm(0x3p-1030, 0x4p-1030) == 0x5p-1030);
    CHECK(norm(0x3p700, 0x4p700) == 0x5p700);
    CHECK(norm(0, -kInf) == kInf);
    CHECK(cblas_dasum(40, asDoubles(farApart(kDouble, 1, -0x1p-52)), 1) == 1 + 0x1p-52);
    CHECK(cblas_izamax(40, farApart(kComplexDouble, 1e308 + 1e308i, 1.5e308 + 1e308i).data(), 1) == 39);
    CHECK(cblas_izamax(40, farApart(kComplexDouble, 1.5e308 + 1e308i, 1e308 + 1.5e308i).data(), 1) == 0);
  });
}

TEST_CASE("doubles whose low words look like odd floats keep every bit", "[doubles]") {
  const Numbers odd{std::bit_cast<double>(0x3FF000007F800001), std::bit_cast<double>(0x4000000000000001), 0,
                    0};
  const auto from = [](float* words, int index) { return reinterpret_cast<double*>(words) + index; };
  const Numbers twice{odd[0], odd[1], odd[0], odd[1]};
  expectElements(kDouble, odd, twice, [&](float* x) { cblas_dcopy(2, from(x, 0), 1, from(x, 2), 1); });
  expectElements(kDouble, odd, twice, [&](float* x) { cblas_daxpy(2, 1, from(x, 0), 1, from(x, 2), 1); });
  expectElements(kDouble, odd, {0, 0, odd[0], odd[1]},
                 [&](float* x) { cblas_dswap(2, from(x, 0), 1, from(x, 2), 1); });
}

TEST_CASE("rotations of doubles are found", "[doubles]") {
  Number a = 3. + 4i;
  Number b = 0;
  Number sine = 9;
  double cosine = 9;
  std::array given{3e9, 1e9, 5.};
  std::array<double, 5> param{};
  stderrOf([&] {
    cblas_zrotg(&a, &b, &cosine, &sine);
    cblas_drotmg(given.data(), &given[1], &given[2], 3, param.data());
  });
  CHECK((a == 3. + 4i && cosine == 1 && sine == 0.));
  const std::array expected{-1., 4096., -2457.6, 819.2, 4096.};
  for (size_t index = 0; index < param.size(); ++index)
    CHECK(std::abs(param[index] - expected[index]) <= 0x1p-52 * std::abs(expected[index]));
}

TEST_CASE("tiles of a wide type take no more memory than a device allows", "[doubles]") {
  glblasHandle_t handle = newHandle();
  {
    // A sixteenth of this is for tiles, each of which takes at least 1 KiB.
    faults() = {.largestAllocation = 1 << 17};
    Memory alpha(wordsOf(kComplexDouble, {1}), true, handle);
    const Numbers ones(400, 1);
    Numbers c(400);
    faults().allocationsLeft = 100;
    expectGl([&] {
      cblas_zgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 20, 20, 20, alpha.data(), ones.data(), 20,
                  ones.data(), 20, alpha.data(), c.data(), 20);
    });
    CHECK(faults().allocationsLeft == 100 - 8);
    faults() = {};
    CHECK(c == Numbers(400, 20));
  }
  CHECK(glblasDestroy(handle) == GLBLAS_STATUS_SUCCESS);
}

TEST_CASE("a device without doubles leaves them to the system's BLAS, and still computes floats",
          "[no-doubles]") {
  REQUIRE(glblasSupportsType(programsHandle(), GLBLAS_R_64F) == 0);
  const Number two = 2;
  Number z = 1. + 3i;
  faults() = {};
  const std::string log = stderrOf([&] { cblas_zscal(1, &two, &z, 1); });
  CHECK(z == 2. + 6i);
  CHECK((mentions(log, " on cpu: ") && mentions(log, "double")));
  CHECK(faults().copies == 0);
  expectGl([] { CHECK(cblas_scasum(1, Floats{3, -4}.data(), 1) == 7); });
}

TEST_CASE("a complex update refuses the other kind of transpose", "[errors]") {
  const Number one = 1;
  Number c = 7;
  stderrOf([&] { cblas_zherk(CblasRowMajor, CblasUpper, CblasTrans, 1, 1, 1, &one, 1, 1, &c, 1); });
  CHECK(lastBadArgument() == BadArgument{"cblas_zherk", 3});
  stderrOf([&] {
    cblas_zsyr2k(CblasColMajor, CblasUpper, CblasConjTrans, 1, 1, &one, &one, 1, &one, 1, &one, &c, 1);
  });
  CHECK(lastBadArgument() == BadArgument{"cblas_zsyr2k", 3});
  CHECK(c == 7.);
}

}  // namespace
}  // namespace glblas::dropin
