// Worked examples of the faults that other BLAS libraries have shipped.
#include <cmath>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

constexpr auto kN = GLBLAS_OP_N;
constexpr auto kT = GLBLAS_OP_T;

Array ones(size_t count) {
  return Array(Floats(count, 1));
}

}  // namespace

TEST_CASE("beta = 0 does not read C", "[cases]") {
  const Array a{1, 2, 3, 4};
  const Array b{5, 6, 7, 8};
  const Array c{kNan, kNan, kInf, kNan};
  must(GENERATE(glblasSgemm, glblasSgemm4x4)(kN, kN, 2, 2, 2, 1, a, 2, b, 2, 0, c, 2));
  CHECK(c.read() == Floats{23, 34, 31, 46});
}

TEST_CASE("alpha = 0 and k = 0 do not read A", "[cases]") {
  const Array a{kNan};
  const Array c{3, 3};
  must(glblasSgemm(kN, kN, 1, 1, 1, 0, a, 1, a, 1, 2, c, 1));
  must(glblasSgemm(kN, kN, 1, 1, 0, 1, a, 1, a, 1, 2, c + 1, 1));
  CHECK(c.read() == Floats{6, 6});
  must(glblasSgemm(kN, kN, 2, 1, 1, 0, nullptr, 2, nullptr, 1, 2, c, 2));
  CHECK(c.read() == Floats{12, 12});
}

TEST_CASE("quick returns are Netlib's", "[cases]") {
  const Array a{kNan};
  const Array y{3};
  must(glblasSgemv(kN, 1, 0, 1, a, 1, a, 1, 2, y, 1));
  must(glblasSgemv(kT, 0, 1, 1, a, 1, a, 1, 2, y, 1));
  must(glblasSscal(1, 2, y, -1));
  must(glblasSscal(1, 2, y, 0));
  must(glblasSaxpy(-1, 2, a, 1, y, 1));
  CHECK(glblasSgemv(kN, 1, 1, 1, a, 1, a, 0, 2, y, 1) == GLBLAS_STATUS_INVALID_VALUE);
  CHECK(y.read() == Floats{3});
  for (const int incx : {0, -1}) {
    CHECK(resultOf<float>(glblasSasum, 1, y, incx) == 0);
    CHECK(resultOf<int>(glblasIsamax, 1, y, incx) == 0);
    CHECK(resultOf<int>(glblasIsamin, 1, y, incx) == 0);
  }
}

TEST_CASE("scal by 0 keeps NaN", "[cases]") {
  const Array x{kNan, kInf, 1};
  must(glblasSscal(3, 0, x, 1));
  const Floats scaled = x.read();
  CHECK(std::isnan(scaled[0]));
  CHECK(std::isnan(scaled[1]));
  CHECK(scaled[2] == 0);
}

TEST_CASE("iamax takes the first of equals and the first NaN", "[cases]") {
  CHECK(resultOf<int>(glblasIsamax, 4, Array{2, -6, 1, 6}, 1) == 2);
  CHECK(resultOf<int>(glblasIsamax, 3, Array{0, 0, 0}, 1) == 1);
  CHECK(resultOf<int>(glblasIsamax, 0, Array{1}, 1) == 0);
  CHECK(resultOf<int>(glblasIsamax, 3, Array{1, 99, 2, 99, -3}, 2) == 3);
  CHECK(resultOf<int>(glblasIsamax, 3, Array{0, kNan, 2}, 1) == 2);
  CHECK(resultOf<int>(glblasIsamax, 4, Array{kInf, 1, -kNan, kNan}, 1) == 3);
  CHECK(resultOf<int>(glblasIsamin, 4, Array{2, -1, 6, 1}, 1) == 2);
  CHECK(resultOf<int>(glblasIsamin, 4, Array{0, 1, kNan, kNan}, 1) == 3);
}

TEST_CASE("an index on the device stays an integer", "[cases]") {
  const Array x{1, 2, 9, 3};
  const Array indices(2);
  must(glblasIsamax(4, indices, x, 1));
  must(glblasScopy(1, indices, 1, indices + 1, 1));
  for (const float index : indices.read()) CHECK(bitsOf(index) == 3);
}

TEST_CASE("a reduction keeps its sign", "[cases]") {
  CHECK(resultOf<float>(glblasSdot, 16, ones(16), 1, Array(Floats(16, -1)), 1) == -16);
}

TEST_CASE("long sums do not stall", "[cases]") {
  const Array x = ones(size_t{1} << 25U);
  CHECK(resultOf<float>(glblasSdot, 1 << 25, x, 1, x, 1) == 33554432);
  CHECK(resultOf<float>(glblasSasum, 1000003, ones(1000003), 1) == 1000003);
}

TEST_CASE("increments repeat and reverse", "[cases]") {
  const Array y{1, 2, 3, 10, 20, 30};
  must(glblasSaxpy(3, 2, Array{5}, 0, y, 1));
  must(glblasSaxpy(3, 1, Array{1, 2, 3}, -1, y + 3, 1));
  CHECK(y.read() == Floats{11, 12, 13, 13, 22, 31});
  CHECK(resultOf<float>(glblasSnrm2, 2, Array{3, 4}, -1) == 5);
  CHECK(resultOf<float>(glblasSnrm2, 4, Array{3}, 0) == 6);
}

TEST_CASE("scal stops at n", "[cases]") {
  const Array x{1, 2, 3, 4};
  must(glblasSscal(2, 10, x, 1));
  CHECK(x.read() == Floats{10, 20, 3, 4});
}

TEST_CASE("one allocation holds A, B and C", "[cases]") {
  const Array all{-1, 1, 2, 3, 4, -2, 5, 6, 7, 8, -3, kNan, kNan, kInf, kNan, -4};
  must(glblasSgemm(kN, kN, 2, 2, 2, 1, all + 1, 2, all + 6, 2, 0, all + 11, 2));
  CHECK(all.read() == Floats{-1, 1, 2, 3, 4, -2, 5, 6, 7, 8, -3, 23, 34, 31, 46, -4});
}

TEST_CASE("any two rows of one matrix swap and rotate", "[cases]") {
  constexpr int kColumns = 7;
  const int rows = GENERATE(4, 5, 8, 11);
  const auto height = static_cast<size_t>(rows);
  Floats original(height * kColumns);
  for (size_t index = 0; index < original.size(); ++index) original[index] = static_cast<float>(index);
  for (size_t pair = 0; pair < height * height; ++pair) {
    const size_t first = pair / height;
    const size_t second = pair % height;
    const Array a(original);
    must(glblasSswap(kColumns, a + first, rows, a + second, rows));
    must(glblasSrot(kColumns, a + first, rows, a + second, rows, 2, 3));
    Floats expected = original;
    for (size_t top = 0; top < expected.size(); top += height) {
      const float x = original[top + second];
      const float y = original[top + first];
      expected[top + second] = 2 * y - 3 * x;
      expected[top + first] = 2 * x + 3 * y;
    }
    CAPTURE(rows, first, second);
    REQUIRE(a.read() == expected);
  }
}

TEST_CASE("syr2 gives each vector its own increment", "[cases]") {
  const Array a(4);
  must(glblasSsyr2(GLBLAS_FILL_MODE_UPPER, 2, 1, Array{1, 99, 2}, 2, Array{3, 4}, 1, a, 2));
  CHECK(a.read() == Floats{6, 0, 10, 16});
}

TEST_CASE("trsm ignores a unit diagonal and the other triangle", "[cases]") {
  const Array b{2, 9};
  must(glblasStrsm(GLBLAS_SIDE_LEFT, GLBLAS_FILL_MODE_LOWER, kN, GLBLAS_DIAG_UNIT, 2, 1, 2,
                   Array{kNan, 3, kNan, kNan}, 2, b, 2));
  CHECK(b.read() == Floats{4, 6});
}

TEST_CASE("a deep loop runs to its end", "[cases]") {
  constexpr int kDepth = 300000;
  const Array x = ones(size_t{2} * kDepth);
  const Array sums(7);
  must(glblasSgemm(kN, kN, 1, 1, kDepth, 1, x, 1, x, kDepth, 0, sums, 1));
  must(glblasSgemv(kN, 1, kDepth, 1, x, 1, x, 1, 0, sums + 1, 1));
  must(glblasSgemv(kT, kDepth, 1, 1, x, kDepth, x, 1, 0, sums + 2, 1));
  must(glblasSgemm(kT, kN, 2, 2, kDepth, 1, x, kDepth, x, kDepth, 0, sums + 3, 2));
  CHECK(sums.read() == Floats(7, kDepth));
}

TEST_CASE("more work groups than one launch allows all run", "[cases]") {
  constexpr int kBatches = 70000;
  const Array a{1, 2, 3, 4};
  const Array products(size_t{4} * kBatches);
  must(glblasSgemmStridedBatched(kN, kN, 2, 2, 2, 1, a, 2, 0, ones(size_t{4} * kBatches), 2, 4, 0, products,
                                 2, 4, kBatches));
  CHECK(bitDifference(products.read(), repeated({4, 6}, size_t{4} * kBatches)) == "");

  constexpr int kColumns = 9000000;
  const Array row(kColumns);
  must(glblasSgemm(kN, kN, 1, kColumns, 1, 1, a + 2, 1, ones(kColumns), 1, 0, row, 1));
  CHECK(bitDifference(row.read(), Floats(kColumns, 3)) == "");
}

TEST_CASE("calls that share a texel lose no update", "[cases]") {
  const Array x{1, 1, 1, 1};
  // Each factor stays in the result, and the exponents stay in range.
  for (int round = 0; round < 100; ++round) {
    must(glblasSscal(2, 2, x, 1));
    must(glblasSscal(2, 0.5, x + 2, 1));
  }
  CHECK(x.read() == Floats{0x1p100F, 0x1p100F, 0x1p-100F, 0x1p-100F});
}

TEST_CASE("a vector may overlap a shifted copy of itself", "[cases]") {
  constexpr size_t kCount = 3001;
  const int step = GENERATE(1, -2);
  const auto gap = static_cast<size_t>(std::abs(step));
  Random random(seed());
  Floats before(2 * kCount + 8);
  for (float& value : before) value = random.integer();
  for (const size_t to : {0U, 2U, 4U, 8U}) {
    CAPTURE(step, to);
    const Array all(before);
    must(glblasSaxpy(kCount, 2, all + 4, step, all + to, step));
    Floats expected = before;
    for (size_t index = 0; index < kCount; ++index) expected[to + index * gap] += 2 * before[4 + index * gap];
    CHECK(bitDifference(all.read(), expected) == "");
  }
}

TEST_CASE("a vector may be swapped or rotated with itself", "[cases]") {
  const Array x{1, 2, 3, 4, 5};
  must(glblasSswap(5, x, 1, x, 1));
  must(glblasSrot(5, x, 1, x, 1, 3, 2));
  CHECK(x.read() == Floats{5, 10, 15, 20, 25});
  must(glblasSrotm(5, x, 1, x, 1, Floats{-1, 1, 4, 2, 6}.data()));
  CHECK(x.read() == Floats{50, 100, 150, 200, 250});
}

TEST_CASE("a result may be an element of its input", "[cases]") {
  const size_t count = GENERATE(5U, 70001U);
  const Array x = ones(count);
  must(glblasSasum(static_cast<int>(count), x + 2, x, 1));
  Floats expected(count, 1);
  expected[2] = static_cast<float>(count);
  CHECK(bitDifference(x.read(), expected) == "");
}

TEST_CASE("a zero on the diagonal gives Inf or NaN", "[cases]") {
  const Array x{2, 3};
  must(glblasStrsv(GLBLAS_FILL_MODE_LOWER, kN, GLBLAS_DIAG_NON_UNIT, 2, Array{2, 1, kNan, 0}, 2, x, 1));
  CHECK(x.read()[0] == 1);
  CHECK_FALSE(std::isfinite(x.read()[1]));
}

TEST_CASE("a diagonal solve keeps a NaN to itself", "[cases][groups]") {
  const Handle tuned({.tuning = GENERATE("software", "gpu")});
  Floats expected(40, 1);
  expected[2] = expected[21] = kNan;
  const Array x(expected);
  for (const auto uplo : {GLBLAS_FILL_MODE_LOWER, GLBLAS_FILL_MODE_UPPER})
    must(glblasStbsv(uplo, kN, GLBLAS_DIAG_NON_UNIT, 40, 0, ones(40), 1, x, 1));
  const Floats solved = x.read();
  for (size_t index = 0; index < solved.size(); ++index)
    CHECK((std::isnan(expected[index]) ? std::isnan(solved[index]) : solved[index] == 1));
}

TEST_CASE("batches may interleave with the elements of an output", "[cases]") {
  constexpr size_t kBatches = 100000;
  const Array y(5 * kBatches + 2);
  must(glblasSgemvStridedBatched(kN, 4, 1, 1, Array{1, 2, 3, 4}, 4, 0, Array{1}, 1, 0, 0, y, 2, 5, kBatches));
  Floats expected = repeated({1, 4, 2, 0, 3}, 5 * kBatches + 2);
  expected[1] = expected[5 * kBatches] = 0;
  CHECK(bitDifference(y.read(), expected) == "");
}

TEST_CASE("slices are summed when every team is one invocation", "[.groups]") {
  const Handle tuned(
      {.tuning = "hopper, processors=1, matvec_quads=256, matvec_waves=64, reduce_unroll=1, gemm_slices=32"});
  const Array c(size_t{32} * 32);
  const Array x = ones(size_t{32} * 1024);
  must(glblasSgemm(kN, kN, 32, 32, 1024, 1, x, 32, x, 1024, 0, c, 32));
  CHECK(c.read() == Floats(size_t{32} * 32, 1024));
}
