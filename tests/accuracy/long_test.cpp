// Vectors too long to mirror in double precision, and queues long enough to show a race.
#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

/// A prime, so that an element that lands in the wrong texel, strip or row meets another value.
constexpr size_t kPeriod = 65521;

/// A vector that repeats one period, `offset` floats into an allocation whose other floats are zero.
struct Periodic {
  size_t length;
  size_t offset;
  Floats period = Floats(kPeriod);
  Array array = Array(offset + length + offset);
  float* start = array + offset;

  Periodic(Random& random, int n, size_t floats) : length(static_cast<size_t>(n)), offset(floats) {
    for (float& value : period) value = random.integer();
    must(glblasMemcpy(start, period.data(), kPeriod * sizeof(float), glblasMemcpyInfer));
    for (size_t done = kPeriod; done < length; done *= 2)
      must(glblasMemcpy(start + done, start, std::min(done, length - done) * sizeof(float),
                        glblasMemcpyInfer));
  }

  /// How often an element of the period occurs.
  [[nodiscard]] double count(size_t index) const {
    const size_t occurrences = (length - index + kPeriod - 1) / kPeriod;
    return static_cast<double>(occurrences);
  }

  [[nodiscard]] std::string difference() const {
    Floats piece = repeated(period, std::min(length, 256 * kPeriod));
    const Floats expected = piece;
    for (size_t first = 0; first < length; first += piece.size()) {
      const size_t floats = std::min(piece.size(), length - first);
      must(glblasMemcpy(piece.data(), start + first, floats * sizeof(float), glblasMemcpyInfer));
      const std::string found = bitDifference({piece.data(), floats}, {expected.data(), floats});
      if (!found.empty()) return "after " + std::to_string(first) + ", " + found;
    }
    const auto sumAt = [&](const float* edge) {
      return resultOf<float>(glblasSasum, static_cast<int>(offset), edge, 1);
    };
    return sumAt(array) == 0 && sumAt(start + length) == 0 ? "" : "a float outside the vector has changed";
  }
};

void checkLongVectors(int n, size_t offsetOfX, size_t offsetOfY) {
  CAPTURE(n, offsetOfX, offsetOfY);
  Random random(seed());
  Periodic x(random, n, offsetOfX);
  Periodic y(random, n, offsetOfY);
  double dot = 0;
  double magnitude = 0;
  double sum = 0;
  double squares = 0;
  for (size_t index = 0; index < kPeriod; ++index) {
    const double value = x.period[index];
    dot += x.count(index) * value * y.period[index];
    magnitude += x.count(index) * std::abs(value * y.period[index]);
    sum += x.count(index) * std::abs(value);
    squares += x.count(index) * value * value;
  }
  const double bound = treeRoundings(n) * kRoundoff;
  CHECK(resultOf<double>(glblasDsdot, n, x.start, 1, y.start, 1) == dot);
  CHECK(std::abs(resultOf<float>(glblasSdot, n, x.start, 1, y.start, 1) - dot) <= bound * magnitude);
  CHECK(std::abs(resultOf<float>(glblasSasum, n, x.start, 1) - sum) <= bound * sum);
  CHECK(std::abs(resultOf<float>(glblasSnrm2, n, x.start, 1) / std::sqrt(squares) - 1) <= bound);

  must(glblasSscal(n, 7, x.start, 1));
  must(glblasSaxpy(n, 11, x.start, 1, y.start, 1));
  must(glblasSswap(n, x.start, 1, y.start, 1));
  must(glblasSrot(n, x.start, 1, y.start, 1, 2, 3));
  for (size_t index = 0; index < kPeriod; ++index) {
    const float second = 7 * x.period[index];
    const float first = 11 * second + y.period[index];
    x.period[index] = 2 * first + 3 * second;
    y.period[index] = 2 * second - 3 * first;
  }
  CHECK(x.difference() == "");
  CHECK(y.difference() == "");

  // No float holds an index this large and odd.
  const int index = (n - 2) | 1;
  must(glblasScopy(2, Array{-1e6, 0.5}, 1, x.start + index - 1, 1));
  CHECK(resultOf<int>(glblasIsamax, n, x.start, 1) == index);
  CHECK(resultOf<int>(glblasIsamin, n, x.start, 1) == index + 1);
}

/// A GLBLAS_TEST_SCALE below 1 lets a small device run the largest cases.
int scaled(int size) {
  return static_cast<int>(size * std::min(numberIn("GLBLAS_TEST_SCALE", 1), 1.0)) | 1;
}

}  // namespace

TEST_CASE("vectors of a million elements work", "[long]") {
  checkLongVectors(1 << 20, 0, 4);
}

TEST_CASE("vectors of 2^28 elements work", "[.large][long]") {
  checkLongVectors(1 << 28, 0, 0);
  checkLongVectors((1 << 28) - 3, 1, 2);
}

TEST_CASE("vectors of the greatest length work", "[.huge]") {
  checkLongVectors(scaled(INT_MAX), 1, 2);
}

TEST_CASE("products of the greatest length work", "[.huge]") {
  const int n = scaled(INT_MAX);
  const Array x(static_cast<size_t>(n));
  const Array y(static_cast<size_t>(n));
  const Array small{2, 0};
  must(glblasScopy(2, Array{3, 5}, 1, x, n - 1));
  must(glblasSgemv(GLBLAS_OP_N, n, 1, 1, x, n, small, 1, 0, y, -1));
  must(glblasSger(1, n, 1, small, 1, x, 1, y, 1));
  must(glblasStbmv(GLBLAS_FILL_MODE_UPPER, GLBLAS_OP_T, GLBLAS_DIAG_NON_UNIT, n, 0, x, 1, y, 1));
  must(glblasSgemv(GLBLAS_OP_T, n, 1, 1, x, n, y, 1, 0, small + 1, 1));
  CHECK(small.read() == Floats{2, (3 * 3 + 5 * 5) * 16});
  CHECK(resultOf<float>(glblasSasum, n, y, 1) == (3 + 5) * 16);
}

TEST_CASE("triangles of more than 2^31 floats work", "[.huge]") {
  const auto uplo = GENERATE(GLBLAS_FILL_MODE_LOWER, GLBLAS_FILL_MODE_UPPER);
  const bool isPacked = GENERATE(false, true);
  CAPTURE(uplo, isPacked);
  const int n = scaled(isPacked ? 66001 : 46401);
  const auto order = static_cast<size_t>(n);
  const Floats ones(order, 1);
  const Array a(isPacked ? order * (order + 1) / 2 : order * order);
  const Array x(ones);
  const Array y(order);
  must(isPacked ? glblasSspr(uplo, n, 1, x, 1, a) : glblasSsyr(uplo, n, 1, x, 1, a, n));
  must(isPacked ? glblasSspmv(uplo, n, 1, a, x, 1, 0, y, 1) : glblasSsymv(uplo, n, 1, a, n, x, 1, 0, y, 1));
  CHECK(bitDifference(y.read(), Floats(order, static_cast<float>(n))) == "");

  const auto diag = GLBLAS_DIAG_NON_UNIT;
  for (const auto trans : {GLBLAS_OP_N, GLBLAS_OP_T}) {
    Floats terms(order);
    std::iota(terms.begin(), terms.end(), 1.0F);
    if ((uplo == GLBLAS_FILL_MODE_UPPER) == (trans == GLBLAS_OP_N)) std::ranges::reverse(terms);
    must(isPacked ? glblasStpmv(uplo, trans, diag, n, a, x, 1)
                  : glblasStrmv(uplo, trans, diag, n, a, n, x, 1));
    CHECK(bitDifference(x.read(), terms) == "");
    must(isPacked ? glblasStpsv(uplo, trans, diag, n, a, x, 1)
                  : glblasStrsv(uplo, trans, diag, n, a, n, x, 1));
    CHECK(bitDifference(x.read(), ones) == "");
  }
}

TEST_CASE("operands more than 4 GiB into an allocation work", "[.large][long]") {
  const size_t floats = std::min(handleInfo().largestAllocation / sizeof(float) / 4 * 3, size_t{5} << 28U);
  const Array all(floats);
  const auto lda = static_cast<int>(floats - 2);
  must(glblasSetMatrix(2, 2, 4, Floats{1, 2, 3, 4}.data(), 2, all, lda));
  const Array square(4);
  must(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, 2, 2, 2, 1, all, lda, all, lda, 0, square, 2));
  CHECK(square.read() == Floats{7, 10, 15, 22});
  must(glblasSger(2, 2, 1, square, 1, square, 2, all, lda));
  must(glblasScopy(2, all + lda, 1, square, 1));
  must(glblasScopy(2, all, -lda, square + 2, 1));
  CHECK(square.read() == Floats{108, 154, 108, 50});
  CHECK(resultOf<int>(glblasIsamax, lda + 2, all, 1) == lda + 2);
}

TEST_CASE("a long queue of calls that share texels loses no update", "[.large][races]") {
  constexpr int kRounds = 2000;
  const int half = GENERATE(2, 4099);
  const Array one(Floats(static_cast<size_t>(half), 1));
  const Array x(2 * static_cast<size_t>(half));
  for (int round = 0; round < kRounds; ++round) {
    must(glblasSaxpy(half, 1, one, 1, x, 1));
    must(glblasSaxpy(half, 1, one, 1, x + half, 1));
    must(glblasSaxpy(half, 1, one, 1, x, 2));
    must(glblasSaxpy(half, 1, one, 1, x + 1, 2));
  }
  CHECK(bitDifference(x.read(), Floats(2 * static_cast<size_t>(half), 2 * kRounds)) == "");
}

TEST_CASE("a long queue keeps each read between the writes around it", "[.large][races]") {
  constexpr int kRounds = 300;
  const int n = GENERATE(8, 100, 1 << 20);
  const Array one(Floats(static_cast<size_t>(n), 1));
  const Array x(static_cast<size_t>(n));
  const Array y(static_cast<size_t>(n));
  const Array sums(size_t{2} * kRounds);
  Floats expected;
  for (int round = 0; round < kRounds; ++round) {
    const auto value = static_cast<float>(round % 13 + 1);
    must(glblasSaxpby(n, value, one, 1, 0, x, 1));
    must(glblasScopy(n, x, 1, y, -1));
    must(glblasSasum(n, sums + expected.size(), x, 1));
    must(glblasMemset(x, 0, static_cast<size_t>(n) * sizeof(float)));
    must(glblasSgemv(GLBLAS_OP_T, n, 1, 1, y, n, one, 1, 0, sums + expected.size() + 1, 1));
    expected.insert(expected.end(), 2, value * static_cast<float>(n));
  }
  CHECK(bitDifference(sums.read(), expected) == "");
}
