// Views, scalars, overlap and host copies, against the elements counted one by one.
#include <dlfcn.h>

#include <cfenv>
#include <complex>
#include <random>
#include <set>

#include "core/overlap.h"
#include "core/scalar.h"
#include "host/copier.h"
#include "routines/table.h"
#include "support/catch.h"

using namespace glblas;

namespace {

NumberType eachType() {
  return NumberType(GENERATE(GLBLAS_R_32F, GLBLAS_R_64F, GLBLAS_C_32F, GLBLAS_C_64F));
}

template <class Visit>
void forEachCell(const View& view, const Visit& visit) {
  for (int64_t col = 0; col < view.cols(); ++col) {
    const int64_t last = std::min(view.rows() - 1, col + view.maxDiagonal);
    for (int64_t row = std::max<int64_t>(col + view.minDiagonal, 0); row <= last; ++row) visit(row, col);
  }
}

/// The stretches of so many bytes that hold an element.
std::set<int64_t> unitsOf(const View& view, int64_t bytes) {
  std::set<int64_t> units;
  forEachCell(view, [&](int64_t row, int64_t col) {
    units.insert(view.addressOf(row, col) * view.type.bytes() / bytes);
  });
  return units;
}

bool meet(const std::set<int64_t>& first, const std::set<int64_t>& second) {
  return std::ranges::any_of(first, [&](int64_t unit) { return second.contains(unit); });
}

class RandomViews {
 public:
  explicit RandomViews(NumberType type) : type_(type) {}

  View next() {
    const int64_t rows = between(1, 6);
    const int64_t cols = between(1, 6);
    const Triangle triangle = between(0, 1) == 0 ? Triangle::kLower : Triangle::kUpper;
    const std::array shapes{
        View::vector(type_, rows, between(-5, 5)), View::matrix(type_, rows, cols, between(6, 9)),
        View::matrix(type_, rows, rows, 8).triangle(triangle), View::packed(type_, rows, triangle),
        View::band(type_, rows, cols, 1, 2, between(4, 8))};
    return shapes.at(static_cast<size_t>(between(0, 4))).in(nullptr, between(0, 30));
  }

 private:
  int64_t between(int64_t least, int64_t most) {
    return least + static_cast<int64_t>(random_() % static_cast<uint32_t>(most - least + 1));
  }

  NumberType type_;
  std::mt19937 random_{1};
};

void checkCopy(HostCopier& copier, const View& to, const View& from) {
  std::vector<char> source(from.type.bytesOf(from.span().last + 1));
  std::minstd_rand random(1);
  for (char& byte : source) byte = static_cast<char>(random() | 1U);
  std::vector<char> actual(to.type.bytesOf(to.span().last + 2));
  std::vector<char> expected = actual;
  forEachCell(to, [&](int64_t row, int64_t col) {
    std::memcpy(&expected[to.type.bytesOf(to.addressOf(row, col))],
                &source[to.type.bytesOf(from.addressOf(row, col))], to.type.bytesOf(1));
  });
  copier.copy({actual.data(), to}, {source.data(), from});
  CHECK((actual == expected));
}

bool refusesThreads = false;

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*body)(void*),
                              void* argument) {
  if (refusesThreads) return EAGAIN;
  return reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, __func__))(thread, attributes, body,
                                                                                 argument);
}

TEST_CASE("a texel holds 4, 2, 2 or 1 elements") {
  const auto [code, bytes, lanes] = GENERATE(table<glblasDataType_t, int64_t, int64_t>(
      {{GLBLAS_R_32F, 4, 4}, {GLBLAS_R_64F, 8, 2}, {GLBLAS_C_32F, 8, 2}, {GLBLAS_C_64F, 16, 1}}));
  const NumberType type(code);
  CHECK(type.bytes() == bytes);
  CHECK(type.lanes() == lanes);
  CHECK(type.packetsIn(2 * lanes + 1) == 3);
  CHECK(View::matrix(type, 3, 2, 6).isAligned() == (lanes <= 2));
  CHECK(View::vector(type, 3).in(nullptr, 1).asWords().span() == Span{bytes / 4, bytes - 1});
}

TEST_CASE("overlap is exact for elements, and never missed for texels") {
  RandomViews views(eachType());
  int apartByTexel = 0;
  for (int pair = 0; pair < 2000; ++pair) {
    const View first = views.next();
    const View second = views.next();
    const int64_t bytes = first.type.bytes();
    CAPTURE(bytes, pair);
    REQUIRE(shareElement(first, second) == meet(unitsOf(first, bytes), unitsOf(second, bytes)));
    if (mayShareTexel(first, second)) continue;
    REQUIRE_FALSE(meet(unitsOf(first, kTexelBytes), unitsOf(second, kTexelBytes)));
    ++apartByTexel;
  }
  CHECK(apartByTexel > 200);
}

TEST_CASE("only a complex view is conjugated, and only a Hermitian one by its mirror") {
  const NumberType type = eachType();
  View lower = View::matrix(type, 3, 3, 4).triangle(Triangle::kLower);
  CHECK(lower.conjugatedIf(true).isConjugated == type.isComplex());
  CHECK(lower.conjugatedIf(true).conjugatedIf(true) == lower);
  CHECK(lower.mirrored() == lower.transposed());
  lower = lower.hermitianIf(true);
  CHECK(lower.mirrored().isConjugated == type.isComplex());
  CHECK(lower.mirrored().storedTriangle() == Triangle::kUpper);
}

TEST_CASE("a scalar knows when it is 0 or 1") {
  const NumberType type = eachType();
  const auto of = [&](std::complex<double> value) {
    return Scalar::read(NumberType(GLBLAS_C_64F), &value).as(type);
  };
  CHECK(Scalar(0).as(type).isZero());
  CHECK(Scalar(0).as(type).negated().isZero());
  CHECK(Scalar(-1).as(type).negated().isOne());
  CHECK(of({0, 2}).isZero() == !type.isComplex());
  CHECK(of({0, 2}).isNormal() == type.isComplex());
  CHECK(of({1, 2}).isOne() == !type.isComplex());
  CHECK(std::ranges::equal(of({3, -4}).negated().words(), of({-3, 4}).words()));
  const Scalar subnormal = of(type.real() == kFloat ? 1e-40 : 1e-310);
  CHECK_FALSE((subnormal.isZero() || subnormal.isNormal()));
}

TEST_CASE("a host copy touches only the elements, on one thread or several") {
  const NumberType type = eachType();
  const int64_t n = GENERATE(5, 450);
  HostCopier copier;
  const View square = View::matrix(type, n, n, n);
  checkCopy(copier, square, square.in(nullptr, 1));
  checkCopy(copier, View::matrix(type, n, n, n + 3), square);
  checkCopy(copier, View::vector(type, n * n, -2), View::vector(type, n * n));
  checkCopy(copier, View::vector(type, n), View::vector(type, n, 0));
  checkCopy(copier, View::band(type, n, n + 4, 2, n / 2, n), View::band(type, n, n + 4, 2, n / 2, n + 1));
  for (const Triangle triangle : {Triangle::kLower, Triangle::kUpper}) {
    checkCopy(copier, square.triangle(triangle), View::packed(type, n, triangle));
    checkCopy(copier, View::packed(type, n, triangle), square.triangle(triangle));
  }
}

TEST_CASE("a host copy needs no other thread") {
  const View vector = View::vector(kFloat, 1 << 19);
  HostCopier copier;
  refusesThreads = true;
  checkCopy(copier, vector, vector);
  refusesThreads = false;
}

TEST_CASE("a cancellation waits until a copier's threads have ended") {
  std::atomic<bool> hasJoined = false;
  Thread("cancelled", [&] {
    pthread_cancel(pthread_self());
    std::vector<char> bytes(1 << 22);
    const View half = View::vector(kFloat, 1 << 19);
    HostCopier().copy({bytes.data(), half}, {bytes.data(), half.in(nullptr, half.rows())});
    hasJoined = true;
  }).join();
  CHECK(hasJoined);
}

TEST_CASE("a flag of NaN is refused without a floating-point exception") {
  using namespace routines;
  const std::array<float, 5> param{std::numeric_limits<float>::quiet_NaN()};
  const std::array<Value, 6> values{2, &param, 1, &param, 1, &param};
  const auto fetch = [](void* to, const void* from, const Parameter& parameter, NumberType type) {
    std::memcpy(to, from, type.bytesOf(parameter.count()));
  };
  const Arguments arguments{kRoutine<indexOf("?rotm")>, kFloat, values, fetch};
  Reader reader(arguments);
  std::feclearexcept(FE_ALL_EXCEPT);
  reader.readTask();
  CHECK(std::fetestexcept(FE_INVALID) == 0);
  CHECK(reader.fault().value().role == kParam);
}

TEST_CASE("a signature gives each parameter its part") {
  using namespace routines;
  const Signature& band = kRoutine<indexOf("?sbmv")>.signature;
  CHECK(band.formatOf(kA) == Format::kBand);
  CHECK(band[kBeta].name == "beta");
  CHECK(band[stepOf(kC)].name == "incy");
  const Signature& packed = kRoutine<indexOf("?spr")>.signature;
  CHECK(packed.formatOf(kC) == Format::kPacked);
  CHECK(packed.positionOf(kB) == packed.positionOf(kA));
  CHECK(kRoutine<indexOf("?dot")>.signature.positionInBlas(kA) == 2);
  CHECK_THROWS(Signature("n x incx", "x - y"));
  CHECK_THROWS(Signature("n x incz", "- - x"));
}
