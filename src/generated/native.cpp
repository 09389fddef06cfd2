// Made by scripts/generate.sh from src/routines/table.h.
#include "api/routines.h"
#include "blas/algorithms.h"
#include "routines/table.h"

using namespace glblas;
using routines::indexOf;
using routines::kRoutine;

glblasStatus_t glblasSswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?swap")>, GLBLAS_R_32F, false}, blas::swap,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasSwapEx(glblasDataType_t type, int n, glblasMemory_t x, int incx, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?swap")>, type, true}, blas::swap, {n, x, incx, y, incy});
}

glblasStatus_t glblasSscal(int n, float alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, GLBLAS_R_32F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasScalEx(glblasDataType_t type, int n, const void* alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, type, true}, blas::scale, {n, alpha, x, incx});
}

glblasStatus_t glblasScopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, GLBLAS_R_32F, false}, blas::copy,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasCopyEx(glblasDataType_t type, int n, const void* x, int incx, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, type, true}, blas::copy, {n, x, incx, y, incy});
}

glblasStatus_t glblasSaxpy(int n, float alpha, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpy")>, GLBLAS_R_32F, false}, blas::addScaled,
                  {n, &alpha, x, incx, y, incy});
}

glblasStatus_t glblasAxpyEx(glblasDataType_t type, int n, const void* alpha, const void* x, int incx,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpy")>, type, true}, blas::addScaled,
                  {n, alpha, x, incx, y, incy});
}

glblasStatus_t glblasSaxpby(int n, float alpha, const void* x, int incx, float beta, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpby")>, GLBLAS_R_32F, false}, blas::addScaled,
                  {n, &alpha, x, incx, &beta, y, incy});
}

glblasStatus_t glblasAxpbyEx(glblasDataType_t type, int n, const void* alpha, const void* x, int incx,
                             const void* beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpby")>, type, true}, blas::addScaled,
                  {n, alpha, x, incx, beta, y, incy});
}

glblasStatus_t glblasSdot(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, GLBLAS_R_32F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasDotEx(glblasDataType_t type, int n, void* result, const void* x, int incx, const void* y,
                           int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, type, true}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasSdsdot(int n, void* result, float sb, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("sdsdot")>, GLBLAS_R_32F, false}, blas::wideDotPlusScalar,
                  {n, result, &sb, x, incx, y, incy});
}

glblasStatus_t glblasDsdot(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("dsdot")>, GLBLAS_R_32F, false}, blas::wideDot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasSasum(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?asum")>, GLBLAS_R_32F, false}, blas::sumOfMagnitudes,
                  {n, result, x, incx});
}

glblasStatus_t glblasAsumEx(glblasDataType_t type, int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?asum")>, type, true}, blas::sumOfMagnitudes,
                  {n, result, x, incx});
}

glblasStatus_t glblasSnrm2(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, GLBLAS_R_32F, false}, blas::norm,
                  {n, result, x, incx});
}

glblasStatus_t glblasNrm2Ex(glblasDataType_t type, int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, type, true}, blas::norm, {n, result, x, incx});
}

glblasStatus_t glblasIsamax(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, GLBLAS_R_32F, false}, blas::findLargest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIamaxEx(glblasDataType_t type, int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, type, true}, blas::findLargest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIsamin(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amin")>, GLBLAS_R_32F, false}, blas::findSmallest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIaminEx(glblasDataType_t type, int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amin")>, type, true}, blas::findSmallest,
                  {n, result, x, incx});
}

glblasStatus_t glblasSrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy, float c, float s) {
  return api::run({__func__, kRoutine<indexOf("?rot")>, GLBLAS_R_32F, false}, blas::rotate,
                  {n, x, incx, y, incy, &c, &s});
}

glblasStatus_t glblasRotEx(glblasDataType_t type, int n, glblasMemory_t x, int incx, glblasMemory_t y,
                           int incy, const void* c, const void* s) {
  return api::run({__func__, kRoutine<indexOf("?rot")>, type, true}, blas::rotate,
                  {n, x, incx, y, incy, c, s});
}

glblasStatus_t glblasSrotm(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                           const float* param) {
  return api::run({__func__, kRoutine<indexOf("?rotm")>, GLBLAS_R_32F, false}, blas::rotateFromLast,
                  {n, x, incx, y, incy, param});
}

glblasStatus_t glblasRotmEx(glblasDataType_t type, int n, glblasMemory_t x, int incx, glblasMemory_t y,
                            int incy, const void* param) {
  return api::run({__func__, kRoutine<indexOf("?rotm")>, type, true}, blas::rotateFromLast,
                  {n, x, incx, y, incy, param});
}

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasSrotg(float* a, float* b, float* c, float* s) {
  return api::run({__func__, kRoutine<indexOf("?rotg")>, GLBLAS_R_32F, false}, blas::findRotation,
                  {a, b, c, s});
}

glblasStatus_t glblasRotgEx(glblasDataType_t type, void* a, void* b, void* c, void* s) {
  return api::run({__func__, kRoutine<indexOf("?rotg")>, type, true}, blas::findRotation, {a, b, c, s});
}

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasSrotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  return api::run({__func__, kRoutine<indexOf("?rotmg")>, GLBLAS_R_32F, false}, blas::findModifiedRotation,
                  {d1, d2, x1, &y1, param});
}

glblasStatus_t glblasRotmgEx(glblasDataType_t type, void* d1, void* d2, void* x1, const void* y1,
                             void* param) {
  return api::run({__func__, kRoutine<indexOf("?rotmg")>, type, true}, blas::findModifiedRotation,
                  {d1, d2, x1, y1, param});
}

glblasStatus_t glblasSgemv(glblasOperation_t trans, int m, int n, float alpha, const void* a, int lda,
                           const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gemv")>, GLBLAS_R_32F, false}, blas::multiply,
                  {trans, m, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasGemvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n, const void* alpha,
                            const void* a, int lda, const void* x, int incx, const void* beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gemv")>, type, true}, blas::multiply,
                  {trans, m, n, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasSgemvStridedBatched(glblasOperation_t trans, int m, int n, float alpha, const void* a,
                                         int lda, long long strideA, const void* x, int incx,
                                         long long strideX, float beta, glblasMemory_t y, int incy,
                                         long long strideY, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemvStridedBatched")>, GLBLAS_R_32F, false}, blas::multiply,
      {trans, m, n, &alpha, a, lda, strideA, x, incx, strideX, &beta, y, incy, strideY, batchCount});
}

glblasStatus_t glblasGemvStridedBatchedEx(glblasDataType_t type, glblasOperation_t trans, int m, int n,
                                          const void* alpha, const void* a, int lda, long long strideA,
                                          const void* x, int incx, long long strideX, const void* beta,
                                          glblasMemory_t y, int incy, long long strideY, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemvStridedBatched")>, type, true}, blas::multiply,
      {trans, m, n, alpha, a, lda, strideA, x, incx, strideX, beta, y, incy, strideY, batchCount});
}

glblasStatus_t glblasSgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, float alpha, const void* a,
                           int lda, const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gbmv")>, GLBLAS_R_32F, false}, blas::multiply,
                  {trans, m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasGbmvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n, int kl, int ku,
                            const void* alpha, const void* a, int lda, const void* x, int incx,
                            const void* beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gbmv")>, type, true}, blas::multiply,
                  {trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasSsymv(glblasFillMode_t uplo, int n, float alpha, const void* a, int lda, const void* x,
                           int incx, float beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?symv")>, GLBLAS_R_32F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasSymvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* a, int lda, const void* x, int incx, const void* beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?symv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasSsbmv(glblasFillMode_t uplo, int n, int k, float alpha, const void* a, int lda,
                           const void* x, int incx, float beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?sbmv")>, GLBLAS_R_32F, false}, blas::multiplySymmetric,
                  {uplo, n, k, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasSbmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, int k, const void* alpha,
                            const void* a, int lda, const void* x, int incx, const void* beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?sbmv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, k, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasSspmv(glblasFillMode_t uplo, int n, float alpha, const void* ap, const void* x, int incx,
                           float beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?spmv")>, GLBLAS_R_32F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, ap, x, incx, &beta, y, incy});
}

glblasStatus_t glblasSpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* ap, const void* x, int incx, const void* beta, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?spmv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, alpha, ap, x, incx, beta, y, incy});
}

glblasStatus_t glblasStrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasTrmvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, const void* a, int lda, glblasMemory_t x,
                            int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, type, true}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasStbmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbmv")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasTbmvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, int k, const void* a, int lda, glblasMemory_t x,
                            int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbmv")>, type, true}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasStpmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpmv")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasTpmvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpmv")>, type, true}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasStrsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trsv")>, GLBLAS_R_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasTrsvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, const void* a, int lda, glblasMemory_t x,
                            int incx) {
  return api::run({__func__, kRoutine<indexOf("?trsv")>, type, true}, blas::solveTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasStbsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbsv")>, GLBLAS_R_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasTbsvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, int k, const void* a, int lda, glblasMemory_t x,
                            int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbsv")>, type, true}, blas::solveTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasStpsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpsv")>, GLBLAS_R_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasTpsvEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans,
                            glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpsv")>, type, true}, blas::solveTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasSger(int m, int n, float alpha, const void* x, int incx, const void* y, int incy,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, GLBLAS_R_32F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasGerEx(glblasDataType_t type, int m, int n, const void* alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, type, true}, blas::addOuterProduct,
                  {m, n, alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasSsyr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr")>, GLBLAS_R_32F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, a, lda});
}

glblasStatus_t glblasSyrEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                           const void* x, int incx, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr")>, type, true}, blas::addOuterProduct,
                  {uplo, n, alpha, x, incx, a, lda});
}

glblasStatus_t glblasSspr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr")>, GLBLAS_R_32F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, ap});
}

glblasStatus_t glblasSprEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                           const void* x, int incx, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr")>, type, true}, blas::addOuterProduct,
                  {uplo, n, alpha, x, incx, ap});
}

glblasStatus_t glblasSsyr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr2")>, GLBLAS_R_32F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasSyr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* x, int incx, const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr2")>, type, true}, blas::addBothOuterProducts,
                  {uplo, n, alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasSspr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr2")>, GLBLAS_R_32F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasSpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* x, int incx, const void* y, int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr2")>, type, true}, blas::addBothOuterProducts,
                  {uplo, n, alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasSgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           float alpha, const void* a, int lda, const void* b, int ldb, float beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, GLBLAS_R_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasGemmEx(glblasDataType_t type, glblasOperation_t transa, glblasOperation_t transb, int m,
                            int n, int k, const void* alpha, const void* a, int lda, const void* b, int ldb,
                            const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, type, true}, blas::multiply,
                  {transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasSgemm4x4(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                              float alpha, const void* a, int lda, const void* b, int ldb, float beta,
                              glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("sgemm4x4")>, GLBLAS_R_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasSgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, float alpha, const void* a, int lda, long long strideA,
                                         const void* b, int ldb, long long strideB, float beta,
                                         glblasMemory_t c, int ldc, long long strideC, int batchCount) {
  return api::run({__func__, kRoutine<indexOf("?gemmStridedBatched")>, GLBLAS_R_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, strideA, b, ldb, strideB, &beta, c, ldc, strideC,
                   batchCount});
}

glblasStatus_t glblasGemmStridedBatchedEx(glblasDataType_t type, glblasOperation_t transa,
                                          glblasOperation_t transb, int m, int n, int k, const void* alpha,
                                          const void* a, int lda, long long strideA, const void* b, int ldb,
                                          long long strideB, const void* beta, glblasMemory_t c, int ldc,
                                          long long strideC, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemmStridedBatched")>, type, true}, blas::multiply,
      {transa, transb, m, n, k, alpha, a, lda, strideA, b, ldb, strideB, beta, c, ldc, strideC, batchCount});
}

glblasStatus_t glblasSsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n, float alpha,
                           const void* a, int lda, const void* b, int ldb, float beta, glblasMemory_t c,
                           int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, GLBLAS_R_32F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasSymmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                            const void* alpha, const void* a, int lda, const void* b, int ldb,
                            const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, type, true}, blas::multiplySymmetric,
                  {side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasSsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                           const void* a, int lda, float beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, GLBLAS_R_32F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasSyrkEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans, int n,
                            int k, const void* alpha, const void* a, int lda, const void* beta,
                            glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, type, true}, blas::multiply,
                  {uplo, trans, n, k, alpha, a, lda, beta, c, ldc});
}

glblasStatus_t glblasSsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                            const void* a, int lda, const void* b, int ldb, float beta, glblasMemory_t c,
                            int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, GLBLAS_R_32F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasSyr2kEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans, int n,
                             int k, const void* alpha, const void* a, int lda, const void* b, int ldb,
                             const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, type, true}, blas::multiplyBothWays,
                  {uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasStrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, float alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasTrmmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                            glblasOperation_t transa, glblasDiagType_t diag, int m, int n, const void* alpha,
                            const void* a, int lda, glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, type, true}, blas::multiplyTriangular,
                  {side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb});
}

glblasStatus_t glblasStrsm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, float alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trsm")>, GLBLAS_R_32F, false}, blas::solveTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasTrsmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                            glblasOperation_t transa, glblasDiagType_t diag, int m, int n, const void* alpha,
                            const void* a, int lda, glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trsm")>, type, true}, blas::solveTriangular,
                  {side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb});
}

glblasStatus_t glblasSgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n, float alpha,
                           const void* a, int lda, float beta, const void* b, int ldb, glblasMemory_t c,
                           int ldc) {
  return api::run({__func__, kRoutine<indexOf("?geam")>, GLBLAS_R_32F, false}, blas::addMatrices,
                  {transa, transb, m, n, &alpha, a, lda, &beta, b, ldb, c, ldc});
}

glblasStatus_t glblasGeamEx(glblasDataType_t type, glblasOperation_t transa, glblasOperation_t transb, int m,
                            int n, const void* alpha, const void* a, int lda, const void* beta, const void* b,
                            int ldb, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?geam")>, type, true}, blas::addMatrices,
                  {transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc});
}

glblasStatus_t glblasSdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda, const void* x,
                           int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, GLBLAS_R_32F, false}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}

glblasStatus_t glblasDgmmEx(glblasDataType_t type, glblasSideMode_t side, int m, int n, const void* a,
                            int lda, const void* x, int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, type, true}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}
