// Vectors too long to mirror in double precision, and queues long enough to show a race.
#include <algorithm>
#include <climits>
#include <cmath>
#include <numeric>

#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

/// A prime, so that an element that lands in the wrong texel, strip or row meets another value.
constexpr size_t kPeriod = 65521;

/// A vector that repeats one period, `offset` elements into an allocation whose other elements are zero.
struct Periodic {
  const ElementType& type;
  size_t length;
  size_t offset;
  Numbers period;
  Buffer buffer{type.encoding, offset + length + offset};

  Periodic(const ElementType& elementType, Random& random, int n, size_t elements)
      : type(elementType),
        length(static_cast<size_t>(n)),
        offset(elements),
        period(type.integers(random, kPeriod)) {
    copy(at(0), type.onHost(period).at(0), kPeriod);
    for (size_t done = kPeriod; done < length; done *= 2)
      copy(at(done), at(0), std::min(done, length - done));
  }

  [[nodiscard]] std::byte* at(size_t index) const { return buffer.at(offset + index); }
  void copy(void* to, const void* from, size_t elements) const {
    must(glblasMemcpy(to, from, elements * type.encoding.bytes, glblasMemcpyInfer));
  }

  /// How often an element of the period occurs.
  [[nodiscard]] double count(size_t index) const {
    const size_t occurrences = (length - index + kPeriod - 1) / kPeriod;
    return static_cast<double>(occurrences);
  }

  [[nodiscard]] std::string difference() const {
    Image expected = Image::zeros(type.encoding, std::min(length, 64 * kPeriod));
    for (size_t index = 0; index < expected.count(); ++index) expected.set(index, period[index % kPeriod]);
    Image piece = expected;
    for (size_t first = 0; first < length; first += piece.count()) {
      const size_t elements = std::min(piece.count(), length - first);
      copy(piece.at(0), at(first), elements);
      const size_t bytes = elements * type.encoding.bytes;
      const std::string found =
          bitDifference(type.encoding, piece.bytes().first(bytes), expected.bytes().first(bytes));
      if (!found.empty()) return "after " + std::to_string(first) + ", " + found;
    }
    const auto sumAt = [&](const std::byte* edge) {
      return type.reduce("Asum", static_cast<int>(offset), edge);
    };
    return sumAt(buffer.at(0)) == 0 && sumAt(at(length)) == 0 ? ""
                                                              : "an element outside the vector has changed";
  }
};

/// The sums are of integers, so doubles hold them exactly.
void checkLongSums(const Periodic& x, const Periodic& y, int n) {
  const ElementType& type = x.type;
  Number dot = 0;
  double magnitude = 0;
  double sum = 0;
  double squares = 0;
  for (size_t index = 0; index < kPeriod; ++index) {
    const Number value = x.period[index];
    dot += x.count(index) * value * y.period[index];
    magnitude += x.count(index) * std::abs(value * y.period[index]);
    sum += x.count(index) * (std::abs(value.real()) + std::abs(value.imag()));
    squares += x.count(index) * (value * std::conj(value)).real();
  }
  const double bound = treeRoundings(n) * type.roundoff;
  if (type.id == GLBLAS_R_32F) CHECK(resultOf<double>(glblasDsdot, n, x.at(0), 1, y.at(0), 1) == dot.real());
  Image found = Image::guards(type.encoding, 1);
  type.call("Dot", {n, found.at(0), x.at(0), 1, y.at(0), 1});
  CHECK(std::abs(found[0] - dot) <= bound * magnitude);
  CHECK(std::abs(type.reduce("Asum", n, x.at(0)) - sum) <= bound * sum);
  CHECK(std::abs(type.reduce("Nrm2", n, x.at(0)) / std::sqrt(squares) - 1) <= bound);
}

void checkLongVectors(const ElementType& type, int n, size_t offsetOfX, size_t offsetOfY) {
  CAPTURE(type.name, n, offsetOfX, offsetOfY);
  Random random(seed());
  Periodic x(type, random, n, offsetOfX);
  Periodic y(type, random, n, offsetOfY);
  checkLongSums(x, y, n);

  // No part of a result cancels, so no zero's sign is left to chance.
  Image scalars = type.onHost({7, {11, 40}, 2, 3});
  type.call("Scal", {n, scalars.at(0), x.at(0), 1});
  type.call("Axpy", {n, scalars.at(1), x.at(0), 1, y.at(0), 1});
  type.call("Swap", {n, x.at(0), 1, y.at(0), 1});
  type.call("Rot", {n, x.at(0), 1, y.at(0), 1, scalars.at(2), scalars.at(3)});
  for (size_t index = 0; index < kPeriod; ++index) {
    const Number second = 7.0 * x.period[index];
    const Number first = scalars[1] * second + y.period[index];
    x.period[index] = 2.0 * first + 3.0 * second;
    y.period[index] = 2.0 * second - 3.0 * first;
  }
  CHECK(x.difference() == "");
  CHECK(y.difference() == "");

  // No float holds an index this large and odd.
  const int index = (n - 2) | 1;
  type.call("Copy", {2, type.onDevice({-1e6, 0.5}).at(0), 1, x.at(static_cast<size_t>(index - 1)), 1});
  CHECK(type.reduce("Iamax", n, x.at(0)) == index);
  CHECK(type.reduce("Iamin", n, x.at(0)) == index + 1);
}

/// The elements that take the room of so many floats.
int inRoomOf(int floats, const ElementType& type) {
  return floats / static_cast<int>(type.encoding.bytes / sizeof(float));
}

/// A GLBLAS_TEST_SCALE below 1 lets a small device run the largest cases.
int scaled(int size) {
  return static_cast<int>(size * std::min(numberIn("GLBLAS_TEST_SCALE", 1), 1.0)) | 1;
}

}  // namespace

TEST_CASE("vectors of 4 MiB work", "[long]") {
  for (const ElementType& type : typesInTurn()) checkLongVectors(type, inRoomOf(1 << 20, type), 0, 4);
}

TEST_CASE("vectors of 1 GiB work", "[.large][long]") {
  for (const ElementType& type : testedTypes()) {
    checkLongVectors(type, inRoomOf(1 << 28, type), 0, 0);
    checkLongVectors(type, inRoomOf(1 << 28, type) - 3, 1, 2);
  }
}

TEST_CASE("vectors of 2^31 words work", "[.huge]") {
  for (const ElementType& type : testedTypes()) checkLongVectors(type, inRoomOf(scaled(INT_MAX), type), 1, 2);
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
  const size_t bytes = std::min(handleInfo().largestAllocation / 16 * 3, size_t{5} << 28U) * 4;
  const auto plain = GLBLAS_OP_N;
  for (const ElementType& type : testedTypes()) {
    CAPTURE(type.name);
    const Buffer all(type.encoding, bytes / type.encoding.bytes);
    const auto lda = static_cast<int>(all.count() - 2);
    must(glblasSetMatrix(2, 2, static_cast<int>(type.encoding.bytes), type.onHost({1, 2, 3, 4}).at(0), 2,
                         all.at(0), lda));
    const Buffer square(type.encoding, 4);
    Image scalars = type.onHost({0, 1});
    type.call("Gemm", {plain, plain, 2, 2, 2, scalars.at(1), all.at(0), lda, all.at(0), lda, scalars.at(0),
                       square.at(0), 2});
    CHECK(square.values() == Numbers{7, 10, 15, 22});
    type.call("Ger", {2, 2, scalars.at(1), square.at(0), 1, square.at(0), 2, all.at(0), lda});
    type.call("Copy", {2, all.at(all.count() - 2), 1, square.at(0), 1});
    type.call("Copy", {2, all.at(0), -lda, square.at(2), 1});
    CHECK(square.values() == Numbers{108, 154, 108, 50});
    CHECK(type.reduce("Iamax", lda + 2, all.at(0)) == lda + 2);
  }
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
