// Matrix-matrix routines. One whose special matrix is on the right is the transpose of one where it is on the
// left.
#include "api/products.h"
#include "blas/symmetric.h"

using namespace glblas;
using namespace glblas::api;

namespace {

glblasStatus_t gemm(const char* routine, const glblasOperation_t& transa, const glblasOperation_t& transb,
                    int m, int n, int k, float alpha, const void* a, int lda, long long strideA,
                    const void* b, int ldb, long long strideB, float beta, void* c, int ldc,
                    long long strideC, int batchCount) {
  return guard(routine, [&](Call& call) {
    for (const Int size : {NAMED(m), NAMED(n), NAMED(k), NAMED(batchCount)}) sizeOf(size);
    const View left =
        batchOf(matrixOf(m, k, NAMED(lda), isTransposed(CODE(transa))), batchCount, NAMED(strideA));
    const View right =
        batchOf(matrixOf(k, n, NAMED(ldb), isTransposed(CODE(transb))), batchCount, NAMED(strideB));
    const View result = batchOf(matrixOf(m, n, NAMED(ldc)), batchCount, NAMED(strideC));
    submitProduct(call,
                  productOf(call, alpha, {NAMED(a), left}, {NAMED(b), right}, beta, {NAMED(c), result}));
  });
}

/// The checked sizes of a routine with a side.
struct Sided {
  bool onRight;
  int64_t rows;
  int64_t cols;

  Sided(const glblasSideMode_t& side, int m, int n)
      : onRight(isRight(CODE(side))), rows(sizeOf(NAMED(m))), cols(sizeOf(NAMED(n))) {}
  [[nodiscard]] int64_t order() const { return onRight ? cols : rows; }
  [[nodiscard]] View square(int lda, Triangle triangle) const {
    return matrixOf(order(), order(), NAMED(lda)).triangle(triangle);
  }
  /// An m x n operand, as the special matrix multiplies it from the left.
  [[nodiscard]] View general(Int leading) const {
    return matrixOf(rows, cols, leading).transposedIf(onRight);
  }
};

glblasStatus_t triangular(const char* name, TriangularRoutine routine, const glblasSideMode_t& side,
                          const glblasFillMode_t& uplo, const glblasOperation_t& transa,
                          const glblasDiagType_t& diag, int m, int n, float alpha, const void* a, int lda,
                          void* b, int ldb) {
  return guard(name, [&](Call& call) {
    const Sided sided(side, m, n);
    const Triangle triangle = triangleOf(CODE(uplo));
    const blas::Triangular matrix{sided.square(lda, triangle), triangle, isUnit(CODE(diag))};
    submitTriangular(call, routine, alpha, NAMED(a),
                     matrix.transposedIf(isTransposed(CODE(transa)) != sided.onRight),
                     {NAMED(b), sided.general(NAMED(ldb))});
  });
}

/// alpha op(A) op(B)' + beta C on one triangle.
kernels::Product triangleProduct(Call& call, const glblasFillMode_t& uplo, const glblasOperation_t& trans,
                                 int n, int k, float alpha, Pointer a, Int lda, Pointer b, Int ldb,
                                 float beta, void* c, int ldc) {
  const Triangle triangle = triangleOf(CODE(uplo));
  const bool transposed = isTransposed(CODE(trans));
  for (const Int size : {NAMED(n), NAMED(k)}) sizeOf(size);
  return productOf(call, alpha, {a, matrixOf(n, k, lda, transposed)},
                   {b, matrixOf(n, k, ldb, transposed).transposed()}, beta,
                   {NAMED(c), matrixOf(n, n, NAMED(ldc)).triangle(triangle)});
}

}  // namespace

glblasStatus_t glblasSgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           float alpha, const void* a, int lda, const void* b, int ldb, float beta,
                           glblasMemory_t c, int ldc) {
  return gemm(__func__, transa, transb, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0, 1);
}

glblasStatus_t glblasSgemm4x4(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                              float alpha, const void* a, int lda, const void* b, int ldb, float beta,
                              glblasMemory_t c, int ldc) {
  return gemm(__func__, transa, transb, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0, 1);
}

glblasStatus_t glblasSgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, float alpha, const void* a, int lda, long long strideA,
                                         const void* b, int ldb, long long strideB, float beta,
                                         glblasMemory_t c, int ldc, long long strideC, int batchCount) {
  return gemm(__func__, transa, transb, m, n, k, alpha, a, lda, strideA, b, ldb, strideB, beta, c, ldc,
              strideC, batchCount);
}

glblasStatus_t glblasSsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n, float alpha,
                           const void* a, int lda, const void* b, int ldb, float beta, glblasMemory_t c,
                           int ldc) {
  return guard(__func__, [&](Call& call) {
    const Sided sided(side, m, n);
    const Triangle stored = triangleOf(CODE(uplo));
    const kernels::Product product =
        productOf(call, alpha, {NAMED(a), sided.square(lda, stored)}, {NAMED(b), sided.general(NAMED(ldb))},
                  beta, {NAMED(c), sided.general(NAMED(ldc))});
    call.submit([=](Device& device) { blas::multiplySymmetric(device, product, stored); });
  });
}

glblasStatus_t glblasSsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                           const void* a, int lda, float beta, glblasMemory_t c, int ldc) {
  return guard(__func__, [&](Call& call) {
    submitProduct(call, triangleProduct(call, uplo, trans, n, k, alpha, NAMED(a), NAMED(lda), NAMED(a),
                                        NAMED(lda), beta, c, ldc));
  });
}

glblasStatus_t glblasSsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                            const void* a, int lda, const void* b, int ldb, float beta, glblasMemory_t c,
                            int ldc) {
  return guard(__func__, [&](Call& call) {
    const kernels::Product first = triangleProduct(call, uplo, trans, n, k, alpha, NAMED(a), NAMED(lda),
                                                   NAMED(b), NAMED(ldb), beta, c, ldc);
    call.submit([=](Device& device) {
      kernels::multiply(device, first);
      kernels::multiply(device, {alpha, first.b.transposed(), first.a.transposed(), 1, first.c});
    });
  });
}

glblasStatus_t glblasStrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, float alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return triangular(__func__, blas::multiplyTriangular, side, uplo, transa, diag, m, n, alpha, a, lda, b,
                    ldb);
}

glblasStatus_t glblasStrsm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, float alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return triangular(__func__, blas::solveTriangular, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

glblasStatus_t glblasSgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n, float alpha,
                           const void* a, int lda, float beta, const void* b, int ldb, glblasMemory_t c,
                           int ldc) {
  return guard(__func__, [&](Call& call) {
    for (const Int size : {NAMED(m), NAMED(n)}) sizeOf(size);
    const View left = call.inputOrOutput(
        NAMED(a), unreadIf(alpha == 0, matrixOf(m, n, NAMED(lda), isTransposed(CODE(transa)))));
    const View right = call.inputOrOutput(
        NAMED(b), unreadIf(beta == 0, matrixOf(m, n, NAMED(ldb), isTransposed(CODE(transb)))));
    const View result = call.output(NAMED(c), matrixOf(m, n, NAMED(ldc)));
    call.submit([=](Device& device) { blas::geam(device, alpha, left, beta, right, result); });
  });
}

glblasStatus_t glblasSdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda, const void* x,
                           int incx, glblasMemory_t c, int ldc) {
  return guard(__func__, [&](Call& call) {
    const Sided sided(side, m, n);
    const View matrix = call.inputOrOutput(NAMED(a), sided.general(NAMED(lda)));
    const View diagonal =
        call.input(NAMED(x), unreadIf(matrix.empty(), readVector(static_cast<int>(sided.order()), incx)));
    const View result = call.output(NAMED(c), sided.general(NAMED(ldc)));
    call.submit([=](Device& device) { blas::scaleRows(device, diagonal, matrix, result); });
  });
}
