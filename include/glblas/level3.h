/* Matrix-matrix routines. Include <glblas.h> instead of this file.
 * Made by scripts/generate.sh from src/routines/table.h.
 *
 * Each routine is declared for its types (S float, D double, C glblasComplex, Z glblasDoubleComplex), and
 * then as an Ex form, which takes the type first and every scalar by address. A device address is at a
 * multiple of its element's size. Operands are device addresses of one handle, and matrices are column-major.
 * beta = 0 never reads C, and alpha = 0 never reads A or B. An output shares no element with an input, except
 * where a routine says so. The imaginary parts of a Hermitian matrix's diagonal are not read, and an update
 * sets them to zero. */
#ifndef GLBLAS_LEVEL3_H
#define GLBLAS_LEVEL3_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** C = alpha op(A) op(B) + beta C, where op(A) is m x k, op(B) is k x n and C is m x n. */
GLBLAS_EXPORT glblasStatus_t glblasSgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, float alpha, const void* a, int lda, const void* b, int ldb,
                                         float beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, double alpha, const void* a, int lda, const void* b, int ldb,
                                         double beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, glblasComplex alpha, const void* a, int lda, const void* b,
                                         int ldb, glblasComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, glblasDoubleComplex alpha, const void* a, int lda,
                                         const void* b, int ldb, glblasDoubleComplex beta, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasGemmEx(glblasDataType_t type, glblasOperation_t transa,
                                          glblasOperation_t transb, int m, int n, int k, const void* alpha,
                                          const void* a, int lda, const void* b, int ldb, const void* beta,
                                          glblasMemory_t c, int ldc);

/** Another name for glblasSgemm, as in the glBLAS library. */
GLBLAS_EXPORT glblasStatus_t glblasSgemm4x4(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                            int k, float alpha, const void* a, int lda, const void* b,
                                            int ldb, float beta, glblasMemory_t c, int ldc);

/** As gemm, on batchCount problems, each a stride (in elements) after the last. A stride of 0 shares an
 * input. */
GLBLAS_EXPORT glblasStatus_t glblasSgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb,
                                                       int m, int n, int k, float alpha, const void* a,
                                                       int lda, long long strideA, const void* b, int ldb,
                                                       long long strideB, float beta, glblasMemory_t c,
                                                       int ldc, long long strideC, int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasDgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb,
                                                       int m, int n, int k, double alpha, const void* a,
                                                       int lda, long long strideA, const void* b, int ldb,
                                                       long long strideB, double beta, glblasMemory_t c,
                                                       int ldc, long long strideC, int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasCgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb,
                                                       int m, int n, int k, glblasComplex alpha,
                                                       const void* a, int lda, long long strideA,
                                                       const void* b, int ldb, long long strideB,
                                                       glblasComplex beta, glblasMemory_t c, int ldc,
                                                       long long strideC, int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasZgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb,
                                                       int m, int n, int k, glblasDoubleComplex alpha,
                                                       const void* a, int lda, long long strideA,
                                                       const void* b, int ldb, long long strideB,
                                                       glblasDoubleComplex beta, glblasMemory_t c, int ldc,
                                                       long long strideC, int batchCount);
GLBLAS_EXPORT glblasStatus_t glblasGemmStridedBatchedEx(glblasDataType_t type, glblasOperation_t transa,
                                                        glblasOperation_t transb, int m, int n, int k,
                                                        const void* alpha, const void* a, int lda,
                                                        long long strideA, const void* b, int ldb,
                                                        long long strideB, const void* beta, glblasMemory_t c,
                                                        int ldc, long long strideC, int batchCount);

/** C = alpha A B + beta C (left) or alpha B A + beta C (right), where A is symmetric and B and C are m x
 * n. */
GLBLAS_EXPORT glblasStatus_t glblasSsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         float alpha, const void* a, int lda, const void* b, int ldb,
                                         float beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         double alpha, const void* a, int lda, const void* b, int ldb,
                                         double beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         glblasComplex alpha, const void* a, int lda, const void* b, int ldb,
                                         glblasComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         glblasDoubleComplex alpha, const void* a, int lda, const void* b,
                                         int ldb, glblasDoubleComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasSymmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                                          int m, int n, const void* alpha, const void* a, int lda,
                                          const void* b, int ldb, const void* beta, glblasMemory_t c,
                                          int ldc);

/** As symm, where A is Hermitian. */
GLBLAS_EXPORT glblasStatus_t glblasChemm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         glblasComplex alpha, const void* a, int lda, const void* b, int ldb,
                                         glblasComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZhemm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                                         glblasDoubleComplex alpha, const void* a, int lda, const void* b,
                                         int ldb, glblasDoubleComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasHemmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                                          int m, int n, const void* alpha, const void* a, int lda,
                                          const void* b, int ldb, const void* beta, glblasMemory_t c,
                                          int ldc);

/** C = alpha op(A) op(A)^T + beta C on one triangle of C, where op(A) is n x k. For complex types, trans is N
 * or T. */
GLBLAS_EXPORT glblasStatus_t glblasSsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         float alpha, const void* a, int lda, float beta, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         double alpha, const void* a, int lda, double beta, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         glblasComplex alpha, const void* a, int lda, glblasComplex beta,
                                         glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         glblasDoubleComplex alpha, const void* a, int lda,
                                         glblasDoubleComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasSyrkEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, int n, int k, const void* alpha,
                                          const void* a, int lda, const void* beta, glblasMemory_t c,
                                          int ldc);

/** C = alpha (op(A) op(B)^T + op(B) op(A)^T) + beta C on one triangle of C, where op(A) and op(B) are n x k.
 * For complex types, trans is N or T. */
GLBLAS_EXPORT glblasStatus_t glblasSsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          float alpha, const void* a, int lda, const void* b, int ldb,
                                          float beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          double alpha, const void* a, int lda, const void* b, int ldb,
                                          double beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          glblasComplex alpha, const void* a, int lda, const void* b, int ldb,
                                          glblasComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          glblasDoubleComplex alpha, const void* a, int lda, const void* b,
                                          int ldb, glblasDoubleComplex beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasSyr2kEx(glblasDataType_t type, glblasFillMode_t uplo,
                                           glblasOperation_t trans, int n, int k, const void* alpha,
                                           const void* a, int lda, const void* b, int ldb, const void* beta,
                                           glblasMemory_t c, int ldc);

/** C = alpha op(A) op(A)^H + beta C on one triangle of the Hermitian matrix C, where op(A) is n x k. alpha
 * and beta are real. For complex types, trans is N or C. */
GLBLAS_EXPORT glblasStatus_t glblasCherk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         float alpha, const void* a, int lda, float beta, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZherk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                         double alpha, const void* a, int lda, double beta, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasHerkEx(glblasDataType_t type, glblasFillMode_t uplo,
                                          glblasOperation_t trans, int n, int k, const void* alpha,
                                          const void* a, int lda, const void* beta, glblasMemory_t c,
                                          int ldc);

/** C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C on one triangle of the Hermitian matrix C,
 * where op(A) and op(B) are n x k. beta is real. For complex types, trans is N or C. */
GLBLAS_EXPORT glblasStatus_t glblasCher2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          glblasComplex alpha, const void* a, int lda, const void* b, int ldb,
                                          float beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZher2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                                          glblasDoubleComplex alpha, const void* a, int lda, const void* b,
                                          int ldb, double beta, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasHer2kEx(glblasDataType_t type, glblasFillMode_t uplo,
                                           glblasOperation_t trans, int n, int k, const void* alpha,
                                           const void* a, int lda, const void* b, int ldb, const void* beta,
                                           glblasMemory_t c, int ldc);

/** B = alpha op(A) B (left) or alpha B op(A) (right), in place, where A is triangular and B is m x n. */
GLBLAS_EXPORT glblasStatus_t glblasStrmm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         float alpha, const void* a, int lda, glblasMemory_t b, int ldb);
GLBLAS_EXPORT glblasStatus_t glblasDtrmm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         double alpha, const void* a, int lda, glblasMemory_t b, int ldb);
GLBLAS_EXPORT glblasStatus_t glblasCtrmm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         glblasComplex alpha, const void* a, int lda, glblasMemory_t b,
                                         int ldb);
GLBLAS_EXPORT glblasStatus_t glblasZtrmm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         glblasDoubleComplex alpha, const void* a, int lda, glblasMemory_t b,
                                         int ldb);
GLBLAS_EXPORT glblasStatus_t glblasTrmmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                                          glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                          const void* alpha, const void* a, int lda, glblasMemory_t b,
                                          int ldb);

/** Solves op(A) X = alpha B (left) or X op(A) = alpha B (right) and leaves X in B, where A is triangular and
 * B is m x n. Singularity is not checked. */
GLBLAS_EXPORT glblasStatus_t glblasStrsm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         float alpha, const void* a, int lda, glblasMemory_t b, int ldb);
GLBLAS_EXPORT glblasStatus_t glblasDtrsm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         double alpha, const void* a, int lda, glblasMemory_t b, int ldb);
GLBLAS_EXPORT glblasStatus_t glblasCtrsm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         glblasComplex alpha, const void* a, int lda, glblasMemory_t b,
                                         int ldb);
GLBLAS_EXPORT glblasStatus_t glblasZtrsm(glblasSideMode_t side, glblasFillMode_t uplo,
                                         glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                         glblasDoubleComplex alpha, const void* a, int lda, glblasMemory_t b,
                                         int ldb);
GLBLAS_EXPORT glblasStatus_t glblasTrsmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo,
                                          glblasOperation_t transa, glblasDiagType_t diag, int m, int n,
                                          const void* alpha, const void* a, int lda, glblasMemory_t b,
                                          int ldb);

/** C = alpha op(A) + beta op(B), all m x n. alpha = 0 never reads A, and beta = 0 never reads B. C may be A
 * or B itself if that one is not transposed and has C's leading dimension. */
GLBLAS_EXPORT glblasStatus_t glblasSgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         float alpha, const void* a, int lda, float beta, const void* b,
                                         int ldb, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         double alpha, const void* a, int lda, double beta, const void* b,
                                         int ldb, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         glblasComplex alpha, const void* a, int lda, glblasComplex beta,
                                         const void* b, int ldb, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         glblasDoubleComplex alpha, const void* a, int lda,
                                         glblasDoubleComplex beta, const void* b, int ldb, glblasMemory_t c,
                                         int ldc);
GLBLAS_EXPORT glblasStatus_t glblasGeamEx(glblasDataType_t type, glblasOperation_t transa,
                                          glblasOperation_t transb, int m, int n, const void* alpha,
                                          const void* a, int lda, const void* beta, const void* b, int ldb,
                                          glblasMemory_t c, int ldc);

/** C = diag(x) A (left) or A diag(x) (right), where A and C are m x n. C may be A itself if ldc = lda. incx =
 * 0 repeats one element. */
GLBLAS_EXPORT glblasStatus_t glblasSdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda,
                                         const void* x, int incx, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda,
                                         const void* x, int incx, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasCdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda,
                                         const void* x, int incx, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasZdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda,
                                         const void* x, int incx, glblasMemory_t c, int ldc);
GLBLAS_EXPORT glblasStatus_t glblasDgmmEx(glblasDataType_t type, glblasSideMode_t side, int m, int n,
                                          const void* a, int lda, const void* x, int incx, glblasMemory_t c,
                                          int ldc);

#ifdef __cplusplus
}
#endif

#endif
