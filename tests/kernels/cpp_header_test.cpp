// What <glblas.hpp> adds to the C interface: ownership, shapes and types.
#include <functional>

#include "fixture.h"

namespace {

template <class T>
constexpr bool kGoesToKernels =
    std::invocable<glblas::Kernel, int, T> || std::invocable<glblas::Reduction, int, T> ||
    requires(glblas::Reduction sum, T argument) { sum.into(nullptr, 1, argument); };
static_assert(kGoesToKernels<glblas::Matrix> && kGoesToKernels<glblas::VectorOf<float>>);
static_assert(!kGoesToKernels<glblas::VectorOf<double>> && !kGoesToKernels<glblas::MatrixOf<double>>);
static_assert(!kGoesToKernels<glblas::VectorOf<std::complex<float>>> && !kGoesToKernels<std::complex<float>>);

template <class X, class Y>
constexpr bool kCanBeAdded = requires(X x, Y y) { glblas::axpy(1, x, y); };
static_assert(kCanBeAdded<glblas::Vector, glblas::VectorOf<float>>);
static_assert(!kCanBeAdded<glblas::Vector, glblas::VectorOf<double>>);
static_assert(!kCanBeAdded<glblas::VectorOf<double>, glblas::VectorOf<std::complex<float>>>);

/// `unit` is i, or for a real type a number whose products need all of a double's words.
template <class T>
void checkProductsOf(T unit) {
  using Values = std::vector<T>;
  const glblas::Handle& handle = usualHandle();
  const T conjugate = std::floating_point<T> ? unit : -unit;
  const Values pair{unit, 2};
  const glblas::VectorOf<T> x(handle, pair);
  glblas::VectorOf<T> y(handle, 2);
  REQUIRE(y.download() == Values(2));
  glblas::HostVectorOf<T> host(handle, 2);
  x.downloadAsync(host.span());
  handle.sync();
  REQUIRE(std::ranges::equal(host.span(), pair));
  REQUIRE_THROWS_AS(y.upload(Values(1)), glblas::Error);
  REQUIRE_THROWS_AS(glblas::dotc(x, glblas::VectorOf<T>(handle, 3)), glblas::Error);
  if (!handle.supports(glblas::kDataTypeOf<T>)) {
    requireFailure(statusOf([&] { glblas::axpy(1, x, y); }), "double", GLBLAS_STATUS_NOT_SUPPORTED);
    return;
  }

  glblas::axpy(unit, x, y);
  REQUIRE(y.download() == Values{unit * unit, T(2) * unit});
  REQUIRE(glblas::dot(x, x) == unit * unit + T(4));
  REQUIRE(glblas::dotc(x, x) == conjugate * unit + T(4));
  const glblas::MatrixOf<T> row(handle, 1, 2, pair);
  y.upload(Values{1, 3});
  glblas::gemv(GLBLAS_OP_C, 2, row, glblas::VectorOf<T>(handle, Values{1}), unit, y);
  REQUIRE(y.download() == Values{T(2) * conjugate + unit, T(4) + T(3) * unit});
  glblas::MatrixOf<T> square(handle, 2, 2, Values{0, 0, 0, 1});
  glblas::gemm(GLBLAS_OP_C, GLBLAS_OP_N, -1, row, row, unit, square);
  REQUIRE(square.download() == Values{-conjugate * unit, T(-2) * unit, T(-2) * conjugate, unit - T(4)});
}

}  // namespace

TEST_CASE("a vector keeps its handle open, and the last owner frees both", "[handles]") {
  glblasPointerInfo_t info{};
  {
    glblas::Vector first(glblas::Handle(), Floats{1, 2});
    const glblas::Vector second = std::move(first);
    REQUIRE(second.download() == Floats{1, 2});
    glblas::check(glblasGetPointerInfo(second.data(), &info));
  }
  requireFailure(glblasSyncHandle(info.handle), "not have been destroyed");
  requireFailure(glblasFree(info.base), "freed");
}

TEST_CASE("products take their sizes from their operands") {
  const glblas::Matrix a(usualHandle(), 2, 3, Floats{1, 2, 3, 4, 5, 6});
  glblas::Matrix c(usualHandle(), 2, 2);
  glblas::gemm(GLBLAS_OP_N, GLBLAS_OP_T, 1, a, a, 0, c);
  REQUIRE(c.download() == Floats{35, 44, 44, 56});
  glblas::Vector y(usualHandle(), 3);
  glblas::gemv(GLBLAS_OP_T, 1, a, glblas::Vector(usualHandle(), Floats{1, 1}), 0, y);
  REQUIRE(y.download() == Floats{3, 7, 11});

  REQUIRE_THROWS_AS(glblas::gemm(GLBLAS_OP_N, GLBLAS_OP_N, 1, a, a, 0, c), glblas::Error);
  REQUIRE_THROWS_AS(glblas::gemv(GLBLAS_OP_N, 1, a, y, 0, c), glblas::Error);
  REQUIRE_THROWS_AS(glblas::axpy(1, y, c), glblas::Error);
  REQUIRE_THROWS_AS(y.upload(Floats(2)), glblas::Error);
  REQUIRE_THROWS_AS(glblas::Vector(usualHandle(), -1), glblas::Error);
  REQUIRE_THROWS_AS(glblas::Matrix(usualHandle(), 1 << 16, 1 << 16), glblas::Error);
  REQUIRE(glblas::Vector(usualHandle(), 0).download().empty());
}

TEST_CASE("an integer that is too wide is refused, not truncated") {
  constexpr uint64_t kWide = (uint64_t{1} << 32) + 2;
  REQUIRE_THROWS_AS(glblas::Vector(usualHandle(), kWide), glblas::Error);
  REQUIRE_THROWS_AS(glblas::HostVector(usualHandle(), kWide), glblas::Error);
  REQUIRE_THROWS_AS(glblas::Matrix(usualHandle(), 1, kWide), glblas::Error);
  const glblas::Kernel fill(usualHandle(), "int k, out y", "void element(int i) { y = float(k); }");
  glblas::Vector y(usualHandle(), size_t{2});
  REQUIRE_THROWS_AS(fill(kWide, 1, y), glblas::Error);
  REQUIRE_THROWS_AS(fill(2, kWide, y), glblas::Error);
  fill(size_t{2}, -7L, y);
  REQUIRE(y.download() == Floats{-7, -7});
}

TEST_CASE("vectors and products have the type of their elements") {
  checkProductsOf(1 + 0x1p-20);
  checkProductsOf(std::complex<float>(0, 1));
  checkProductsOf(std::complex<double>(0, 1));
}

TEST_CASE("a handle supports doubles on desktop OpenGL alone") {
  REQUIRE(usualHandle().supports(GLBLAS_R_32F));
  REQUIRE(usualHandle().supports(GLBLAS_C_32F));
  REQUIRE(usualHandle().supports(GLBLAS_R_64F) == usualHandle().supports(GLBLAS_C_64F));
  if (usualHandle().info().api == GLBLAS_API_GLES) REQUIRE_FALSE(usualHandle().supports(GLBLAS_R_64F));
}

TEST_CASE("the float types are classes, and their operands convert implicitly") {
  struct Ones : glblas::Vector {
    Ones() : Vector(usualHandle(), Floats{1, 1}) {}
  };
  glblas::Matrix column(usualHandle(), 2, 1, Floats{3, 4});
  glblas::Vector& elements = column;
  glblas::axpy(2.0, Ones(), std::ref(elements));
  REQUIRE(glblas::dot({usualHandle(), Floats{1, 10}}, column) == 65);
  float (*const function)(const glblas::Vector&, const glblas::Vector&) = glblas::dot;
  REQUIRE(function(column, column) == glblas::dotc(column, elements));
  STATIC_REQUIRE(kGoesToKernels<std::reference_wrapper<glblas::Vector>>);
}
