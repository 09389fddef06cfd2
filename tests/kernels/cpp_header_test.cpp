// What <glblas.hpp> adds to the C interface: ownership and shapes.
#include "fixture.h"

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
