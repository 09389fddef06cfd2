/* Matrix-vector routines. Include <glblas.h> instead of this file.
 * Made by scripts/generate.sh from src/routines/table.h.
 *
 * Operands are device addresses of one handle, and matrices are column-major. Increments are not zero. beta =
 * 0 never reads y, and alpha = 0 never reads A or x. An output shares no element with an input. Band storage
 * keeps A(i, j) at a[ku + i - j + j lda]. Packed storage keeps a triangle column after column. */
#ifndef GLBLAS_LEVEL2_H
#define GLBLAS_LEVEL2_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha op(A) x + beta y, where A is m x n. Does nothing when m or n is 0. */
GLBLAS_EXPORT glblasStatus_t glblasSgemv(glblasOperation_t trans, int m, int n, float alpha, const void* a,
                                         int lda, const void* x, int incx, float beta, glblasMemory_t y,
                                         int incy);
/** glblasSgemv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasGemvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** glblasSgemv on batchCount problems, each a stride (in elements) after the last. A stride of 0 shares an
 * input. */
GLBLAS_EXPORT glblasStatus_t glblasSgemvStridedBatched(glblasOperation_t trans, int m, int n, float alpha,
                                                       const void* a, int lda, long long strideA,
                                                       const void* x, int incx, long long strideX, float beta,
                                                       glblasMemory_t y, int incy, long long strideY,
                                                       int batchCount);
/** glblasSgemvStridedBatched for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasGemvStridedBatchedEx(glblasDataType_t type, glblasOperation_t trans, int m,
                                                        int n, const void* alpha, const void* a, int lda,
                                                        long long strideA, const void* x, int incx,
                                                        long long strideX, const void* beta, glblasMemory_t y,
                                                        int incy, long long strideY, int batchCount);

/** glblasSgemv for a band matrix with kl diagonals below the main one and ku above. */
GLBLAS_EXPORT glblasStatus_t glblasSgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, float alpha,
                                         const void* a, int lda, const void* x, int incx, float beta,
                                         glblasMemory_t y, int incy);
/** glblasSgbmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasGbmvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n,
                                          int kl, int ku, const void* alpha, const void* a, int lda,
                                          const void* x, int incx, const void* beta, glblasMemory_t y,
                                          int incy);

/** y = alpha A x + beta y, where A is symmetric and n x n. */
GLBLAS_EXPORT glblasStatus_t glblasSsymv(glblasFillMode_t uplo, int n, float alpha, const void* a, int lda,
                                         const void* x, int incx, float beta, glblasMemory_t y, int incy);
/** glblasSsymv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSymvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** glblasSsymv for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasSsbmv(glblasFillMode_t uplo, int n, int k, float alpha, const void* a,
                                         int lda, const void* x, int incx, float beta, glblasMemory_t y,
                                         int incy);
/** glblasSsbmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSbmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, int k,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** glblasSsymv for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspmv(glblasFillMode_t uplo, int n, float alpha, const void* ap,
                                         const void* x, int incx, float beta, glblasMemory_t y, int incy);
/** glblasSspmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* ap, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** x = op(A) x, where A is triangular and n x n. */
GLBLAS_EXPORT glblasStatus_t glblasStrmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
/** glblasStrmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTrmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** glblasStrmv for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasStbmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
/** glblasStbmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTbmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n, int k,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** glblasStrmv for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasStpmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
/** glblasStpmv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTpmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* ap, glblasMemory_t x, int incx);

/** Solves op(A) z = x and leaves z in x, where A is triangular and n x n. Singularity is not checked. */
GLBLAS_EXPORT glblasStatus_t glblasStrsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
/** glblasStrsv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTrsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** glblasStrsv for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasStbsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
/** glblasStbsv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTbsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n, int k,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** glblasStrsv for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasStpsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
/** glblasStpsv for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasTpsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* ap, glblasMemory_t x, int incx);

/** A = alpha x y' + A, where A is m x n. */
GLBLAS_EXPORT glblasStatus_t glblasSger(int m, int n, float alpha, const void* x, int incx, const void* y,
                                        int incy, glblasMemory_t a, int lda);
/** glblasSger for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasGerEx(glblasDataType_t type, int m, int n, const void* alpha,
                                         const void* x, int incx, const void* y, int incy, glblasMemory_t a,
                                         int lda);

/** A = alpha x x' + A, on one triangle of the n x n matrix A. */
GLBLAS_EXPORT glblasStatus_t glblasSsyr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t a, int lda);
/** glblasSsyr for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSyrEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t a,
                                         int lda);

/** glblasSsyr for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t ap);
/** glblasSspr for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSprEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t ap);

/** A = alpha x y' + alpha y x' + A, on one triangle of the n x n matrix A. */
GLBLAS_EXPORT glblasStatus_t glblasSsyr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
/** glblasSsyr2 for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSyr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t a, int lda);

/** glblasSsyr2 for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t ap);
/** glblasSspr2 for the type given, with every scalar by address. */
GLBLAS_EXPORT glblasStatus_t glblasSpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t ap);

#ifdef __cplusplus
}
#endif

#endif
