// Matrix-vector routines. Dense, band and packed storage differ only in the shape that they pass on.
#include "api/products.h"
#include "blas/symmetric.h"

using namespace glblas;
using namespace glblas::api;

namespace {

/// The arguments that follow the matrix in gemv and its relatives.
struct Vectors {
  const void* x;
  int incx;
  float beta;
  void* y;
  int incy;

  [[nodiscard]] View shapeOfX(const View& a) const { return steppedVector(a.cols(), NAMED(incx)); }
  /// As in Netlib, an empty matrix leaves y unscaled.
  [[nodiscard]] View shapeOfY(const View& a) const {
    return steppedVector(a.cols() == 0 ? 0 : a.rows(), NAMED(incy));
  }
  kernels::Product times(Call& call, float alpha, const Shaped& a) const {
    return productOf(call, alpha, a, {NAMED(x), shapeOfX(a.shape)}, beta, {NAMED(y), shapeOfY(a.shape)});
  }
};

/// The checked arguments that describe one triangle of a square matrix.
struct Square {
  Triangle triangle;
  int64_t order;

  Square(const glblasFillMode_t& uplo, int n) : triangle(triangleOf(CODE(uplo))), order(sizeOf(NAMED(n))) {}
  [[nodiscard]] Shaped dense(const void* a, int lda) const {
    return {NAMED(a), matrixOf(order, order, NAMED(lda)).triangle(triangle)};
  }
  [[nodiscard]] Shaped band(int k, const void* a, int lda) const {
    return {NAMED(a), triangularBandOf(order, NAMED(k), triangle, NAMED(lda))};
  }
  [[nodiscard]] Shaped packed(const void* ap) const { return {NAMED(ap), View::packed(order, triangle)}; }
};

void symmetric(Call& call, const Square& square, float alpha, const Shaped& a, const Vectors& vectors) {
  call.submit([product = vectors.times(call, alpha, a), stored = square.triangle](Device& device) {
    blas::multiplySymmetric(device, product, stored);
  });
}

/// `storage` picks the matrix's shape from its Square.
template <class Storage>
glblasStatus_t triangular(const char* name, TriangularRoutine routine, const glblasFillMode_t& uplo,
                          const glblasOperation_t& trans, const glblasDiagType_t& diag, int n,
                          const Storage& storage, void* x, int incx) {
  return guard(name, [&](Call& call) {
    const Square square(uplo, n);
    const Shaped a = storage(square);
    const blas::Triangular matrix{a.shape, square.triangle, isUnit(CODE(diag))};
    submitTriangular(call, routine, 1, a.pointer, matrix.transposedIf(isTransposed(CODE(trans))),
                     {NAMED(x), steppedVector(n, NAMED(incx))});
  });
}

auto denseAt(const void* a, int lda) {
  return [=](const Square& square) { return square.dense(a, lda); };
}

auto bandAt(int k, const void* a, int lda) {
  return [=](const Square& square) { return square.band(k, a, lda); };
}

auto packedAt(const void* ap) {
  return [=](const Square& square) { return square.packed(ap); };
}

struct Stepped {
  Pointer pointer;
  Int increment;
};

void rankUpdate(Call& call, float alpha, const Stepped& x, const Stepped& y, bool mirrored, const Shaped& a) {
  const bool skips = alpha == 0 || a.shape.empty();
  const View left = call.input(x.pointer, unreadIf(skips, steppedVector(a.shape.rows(), x.increment)));
  const View right = call.input(y.pointer, unreadIf(skips, steppedVector(a.shape.cols(), y.increment)));
  const View matrix = call.output(a.pointer, a.shape);
  if (!skips)
    call.submit([=](Device& device) { blas::rankUpdate(device, alpha, left, right, mirrored, matrix); });
}

}  // namespace

glblasStatus_t glblasSgemv(glblasOperation_t trans, int m, int n, float alpha, const void* a, int lda,
                           const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const View shape =
        matrixOf(sizeOf(NAMED(m)), sizeOf(NAMED(n)), NAMED(lda)).transposedIf(isTransposed(CODE(trans)));
    submitProduct(call, Vectors{x, incx, beta, y, incy}.times(call, alpha, {NAMED(a), shape}));
  });
}

glblasStatus_t glblasSgemvStridedBatched(glblasOperation_t trans, int m, int n, float alpha, const void* a,
                                         int lda, long long strideA, const void* x, int incx,
                                         long long strideX, float beta, glblasMemory_t y, int incy,
                                         long long strideY, int batchCount) {
  return guard(__func__, [&](Call& call) {
    const View shape =
        matrixOf(sizeOf(NAMED(m)), sizeOf(NAMED(n)), NAMED(lda)).transposedIf(isTransposed(CODE(trans)));
    const int64_t count = sizeOf(NAMED(batchCount));
    const Vectors vectors{x, incx, beta, y, incy};
    submitProduct(call, productOf(call, alpha, {NAMED(a), batchOf(shape, count, NAMED(strideA))},
                                  {NAMED(x), batchOf(vectors.shapeOfX(shape), count, NAMED(strideX))}, beta,
                                  {NAMED(y), batchOf(vectors.shapeOfY(shape), count, NAMED(strideY))}));
  });
}

glblasStatus_t glblasSgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, float alpha, const void* a,
                           int lda, const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const View shape =
        bandOf(sizeOf(NAMED(m)), sizeOf(NAMED(n)), sizeOf(NAMED(kl)), sizeOf(NAMED(ku)), NAMED(lda));
    submitProduct(call, Vectors{x, incx, beta, y, incy}.times(
                            call, alpha, {NAMED(a), shape.transposedIf(isTransposed(CODE(trans)))}));
  });
}

glblasStatus_t glblasSsymv(glblasFillMode_t uplo, int n, float alpha, const void* a, int lda, const void* x,
                           int incx, float beta, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const Square square(uplo, n);
    symmetric(call, square, alpha, square.dense(a, lda), {x, incx, beta, y, incy});
  });
}

glblasStatus_t glblasSsbmv(glblasFillMode_t uplo, int n, int k, float alpha, const void* a, int lda,
                           const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const Square square(uplo, n);
    symmetric(call, square, alpha, square.band(k, a, lda), {x, incx, beta, y, incy});
  });
}

glblasStatus_t glblasSspmv(glblasFillMode_t uplo, int n, float alpha, const void* ap, const void* x, int incx,
                           float beta, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const Square square(uplo, n);
    symmetric(call, square, alpha, square.packed(ap), {x, incx, beta, y, incy});
  });
}

glblasStatus_t glblasStrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::multiplyTriangular, uplo, trans, diag, n, denseAt(a, lda), x, incx);
}

glblasStatus_t glblasStbmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::multiplyTriangular, uplo, trans, diag, n, bandAt(k, a, lda), x, incx);
}

glblasStatus_t glblasStpmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::multiplyTriangular, uplo, trans, diag, n, packedAt(ap), x, incx);
}

glblasStatus_t glblasStrsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::solveTriangular, uplo, trans, diag, n, denseAt(a, lda), x, incx);
}

glblasStatus_t glblasStbsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::solveTriangular, uplo, trans, diag, n, bandAt(k, a, lda), x, incx);
}

glblasStatus_t glblasStpsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return triangular(__func__, blas::solveTriangular, uplo, trans, diag, n, packedAt(ap), x, incx);
}

glblasStatus_t glblasSger(int m, int n, float alpha, const void* x, int incx, const void* y, int incy,
                          glblasMemory_t a, int lda) {
  return guard(__func__, [&](Call& call) {
    rankUpdate(call, alpha, {NAMED(x), NAMED(incx)}, {NAMED(y), NAMED(incy)}, false,
               {NAMED(a), matrixOf(sizeOf(NAMED(m)), sizeOf(NAMED(n)), NAMED(lda))});
  });
}

glblasStatus_t glblasSsyr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return guard(__func__, [&](Call& call) {
    rankUpdate(call, alpha, {NAMED(x), NAMED(incx)}, {NAMED(x), NAMED(incx)}, false,
               Square(uplo, n).dense(a, lda));
  });
}

glblasStatus_t glblasSspr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t ap) {
  return guard(__func__, [&](Call& call) {
    rankUpdate(call, alpha, {NAMED(x), NAMED(incx)}, {NAMED(x), NAMED(incx)}, false,
               Square(uplo, n).packed(ap));
  });
}

glblasStatus_t glblasSsyr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return guard(__func__, [&](Call& call) {
    rankUpdate(call, alpha, {NAMED(x), NAMED(incx)}, {NAMED(y), NAMED(incy)}, true,
               Square(uplo, n).dense(a, lda));
  });
}

glblasStatus_t glblasSspr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t ap) {
  return guard(__func__, [&](Call& call) {
    rankUpdate(call, alpha, {NAMED(x), NAMED(incx)}, {NAMED(y), NAMED(incy)}, true,
               Square(uplo, n).packed(ap));
  });
}
