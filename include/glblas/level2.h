/* Matrix-vector routines. Include <glblas.h> instead of this file.
 * Made by scripts/generate.sh from src/routines/table.h.
 *
 * Each routine is declared for its types (S float, D double, C glblasComplex, Z glblasDoubleComplex), and
 * then as an Ex form, which takes the type first and every scalar by address. A device address is at a
 * multiple of its element's size. Operands are device addresses of one handle, and matrices are column-major.
 * Increments are not zero. beta = 0 never reads y, and alpha = 0 never reads A or x. An output shares no
 * element with an input. Band storage keeps A(i, j) at a[ku + i - j + j lda]. Packed storage keeps a triangle
 * column after column. The imaginary parts of a Hermitian matrix's diagonal are not read, and an update sets
 * them to zero. */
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
GLBLAS_EXPORT glblasStatus_t glblasDgemv(glblasOperation_t trans, int m, int n, double alpha, const void* a,
                                         int lda, const void* x, int incx, double beta, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasCgemv(glblasOperation_t trans, int m, int n, glblasComplex alpha,
                                         const void* a, int lda, const void* x, int incx, glblasComplex beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZgemv(glblasOperation_t trans, int m, int n, glblasDoubleComplex alpha,
                                         const void* a, int lda, const void* x, int incx,
                                         glblasDoubleComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasGemvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** As gemv, on batchCount problems, each a stride (in elements) after the last. A stride of 0 shares an
 * input. */
GLBLAS_EXPORT glblasStatus_t glblasSgemvStridedBatched(glblasOperation_t trans, int m, int n, float alpha,
                                                       const void* a, int lda, long long strideA,
                                                       const void* x, int incx, long long strideX, float beta,
                                                       glblasMemory_t y, int incy, long long strideY,
                                                       int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasDgemvStridedBatched(glblasOperation_t trans, int m, int n, double alpha,
                                                       const void* a, int lda, long long strideA,
                                                       const void* x, int incx, long long strideX,
                                                       double beta, glblasMemory_t y, int incy,
                                                       long long strideY, int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasCgemvStridedBatched(glblasOperation_t trans, int m, int n,
                                                       glblasComplex alpha, const void* a, int lda,
                                                       long long strideA, const void* x, int incx,
                                                       long long strideX, glblasComplex beta,
                                                       glblasMemory_t y, int incy, long long strideY,
                                                       int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasZgemvStridedBatched(glblasOperation_t trans, int m, int n,
                                                       glblasDoubleComplex alpha, const void* a, int lda,
                                                       long long strideA, const void* x, int incx,
                                                       long long strideX, glblasDoubleComplex beta,
                                                       glblasMemory_t y, int incy, long long strideY,
                                                       int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasGemvStridedBatchedEx(glblasDataType_t type, glblasOperation_t trans, int m,
                                                        int n, const void* alpha, const void* a, int lda,
                                                        long long strideA, const void* x, int incx,
                                                        long long strideX, const void* beta, glblasMemory_t y,
                                                        int incy, long long strideY, int batchCount);

/** As gemv, for a band matrix with kl diagonals below the main one and ku above. */
GLBLAS_EXPORT glblasStatus_t glblasSgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, float alpha,
                                         const void* a, int lda, const void* x, int incx, float beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, double alpha,
                                         const void* a, int lda, const void* x, int incx, double beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasCgbmv(glblasOperation_t trans, int m, int n, int kl, int ku,
                                         glblasComplex alpha, const void* a, int lda, const void* x, int incx,
                                         glblasComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZgbmv(glblasOperation_t trans, int m, int n, int kl, int ku,
                                         glblasDoubleComplex alpha, const void* a, int lda, const void* x,
                                         int incx, glblasDoubleComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasGbmvEx(glblasDataType_t type, glblasOperation_t trans, int m, int n,
                                          int kl, int ku, const void* alpha, const void* a, int lda,
                                          const void* x, int incx, const void* beta, glblasMemory_t y,
                                          int incy);

/** y = alpha A x + beta y, where A is symmetric and n x n. */
GLBLAS_EXPORT glblasStatus_t glblasSsymv(glblasFillMode_t uplo, int n, float alpha, const void* a, int lda,
                                         const void* x, int incx, float beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDsymv(glblasFillMode_t uplo, int n, double alpha, const void* a, int lda,
                                         const void* x, int incx, double beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasSymvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** As symv, for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasSsbmv(glblasFillMode_t uplo, int n, int k, float alpha, const void* a,
                                         int lda, const void* x, int incx, float beta, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasDsbmv(glblasFillMode_t uplo, int n, int k, double alpha, const void* a,
                                         int lda, const void* x, int incx, double beta, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasSbmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, int k,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** As symv, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspmv(glblasFillMode_t uplo, int n, float alpha, const void* ap,
                                         const void* x, int incx, float beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDspmv(glblasFillMode_t uplo, int n, double alpha, const void* ap,
                                         const void* x, int incx, double beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasSpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* ap, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** y = alpha A x + beta y, where A is Hermitian and n x n. */
GLBLAS_EXPORT glblasStatus_t glblasChemv(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* a,
                                         int lda, const void* x, int incx, glblasComplex beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZhemv(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha,
                                         const void* a, int lda, const void* x, int incx,
                                         glblasDoubleComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasHemvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** As hemv, for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasChbmv(glblasFillMode_t uplo, int n, int k, glblasComplex alpha,
                                         const void* a, int lda, const void* x, int incx, glblasComplex beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZhbmv(glblasFillMode_t uplo, int n, int k, glblasDoubleComplex alpha,
                                         const void* a, int lda, const void* x, int incx,
                                         glblasDoubleComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasHbmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, int k,
                                          const void* alpha, const void* a, int lda, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** As hemv, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasChpmv(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* ap,
                                         const void* x, int incx, glblasComplex beta, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasZhpmv(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha,
                                         const void* ap, const void* x, int incx, glblasDoubleComplex beta,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasHpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* ap, const void* x, int incx,
                                          const void* beta, glblasMemory_t y, int incy);

/** x = op(A) x, where A is triangular and n x n. */
GLBLAS_EXPORT glblasStatus_t glblasStrmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtrmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtrmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtrmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasTrmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** As trmv, for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasStbmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtbmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtbmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtbmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasTbmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n, int k,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** As trmv, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasStpmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtpmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtpmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtpmv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasTpmvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* ap, glblasMemory_t x, int incx);

/** Solves op(A) z = x and leaves z in x, where A is triangular and n x n. Singularity is not checked. */
GLBLAS_EXPORT glblasStatus_t glblasStrsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtrsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtrsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtrsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasTrsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** As trsv, for a band matrix with k diagonals beside the main one. */
GLBLAS_EXPORT glblasStatus_t glblasStbsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtbsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtbsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtbsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, int k, const void* a, int lda,
                                         glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasTbsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n, int k,
                                          const void* a, int lda, glblasMemory_t x, int incx);

/** As trsv, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasStpsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasDtpsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasCtpsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasZtpsv(glblasFillMode_t uplo, glblasOperation_t trans,
                                         glblasDiagType_t diag, int n, const void* ap, glblasMemory_t x,
                                         int incx);
GLBLAS_EXPORT glblasStatus_t glblasTpsvEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, glblasDiagType_t diag, int n,
                                          const void* ap, glblasMemory_t x, int incx);

/** A = alpha x y^T + A, where A is m x n. */
GLBLAS_EXPORT glblasStatus_t glblasSger(int m, int n, float alpha, const void* x, int incx, const void* y,
                                        int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasDger(int m, int n, double alpha, const void* x, int incx, const void* y,
                                        int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasCgeru(int m, int n, glblasComplex alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasZgeru(int m, int n, glblasDoubleComplex alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasGerEx(glblasDataType_t type, int m, int n, const void* alpha,
                                         const void* x, int incx, const void* y, int incy, glblasMemory_t a,
                                         int lda);

/** A = alpha x y^H + A, where A is m x n. */
GLBLAS_EXPORT glblasStatus_t glblasCgerc(int m, int n, glblasComplex alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasZgerc(int m, int n, glblasDoubleComplex alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasGercEx(glblasDataType_t type, int m, int n, const void* alpha,
                                          const void* x, int incx, const void* y, int incy, glblasMemory_t a,
                                          int lda);

/** A = alpha x x^T + A, on one triangle of the n x n matrix A. */
GLBLAS_EXPORT glblasStatus_t glblasSsyr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasDsyr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                        glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasSyrEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t a,
                                         int lda);

/** As syr, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasDspr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                        glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasSprEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t ap);

/** A = alpha x y^T + alpha y x^T + A, on one triangle of the n x n matrix A. */
GLBLAS_EXPORT glblasStatus_t glblasSsyr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasDsyr2(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasSyr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t a, int lda);

/** As syr2, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasSspr2(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasDspr2(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                         const void* y, int incy, glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasSpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t ap);

/** A = alpha x x^H + A, on one triangle of the Hermitian n x n matrix A. alpha is real. */
GLBLAS_EXPORT glblasStatus_t glblasCher(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasZher(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                        glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasHerEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t a,
                                         int lda);

/** As her, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasChpr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                                        glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasZhpr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                                        glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasHprEx(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                         const void* alpha, const void* x, int incx, glblasMemory_t ap);

/** A = alpha x y^H + conj(alpha) y x^H + A, on one triangle of the Hermitian n x n matrix A. */
GLBLAS_EXPORT glblasStatus_t glblasCher2(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* x,
                                         int incx, const void* y, int incy, glblasMemory_t a, int lda);
GLBLAS_EXPORT glblasStatus_t glblasZher2(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha,
                                         const void* x, int incx, const void* y, int incy, glblasMemory_t a,
                                         int lda);
GLBLAS_EXPORT glblasStatus_t glblasHer2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t a, int lda);

/** As her2, for a packed matrix. */
GLBLAS_EXPORT glblasStatus_t glblasChpr2(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* x,
                                         int incx, const void* y, int incy, glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasZhpr2(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha,
                                         const void* x, int incx, const void* y, int incy, glblasMemory_t ap);
GLBLAS_EXPORT glblasStatus_t glblasHpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n,
                                          const void* alpha, const void* x, int incx, const void* y, int incy,
                                          glblasMemory_t ap);

#ifdef __cplusplus
}
#endif

#endif
