// The CBLAS symbols. Its enumerations arrive as int, since a caller may pass any value.
#include "dropin/entry.h"

namespace glblas::dropin {

#pragma GCC visibility push(default)
extern "C" {

void cblas_srotg(float* a, float* b, float* c, float* s) {
  cblas<kSrotg>(a, b, c, s);
}

void cblas_srotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  cblas<kSrotmg>(d1, d2, x1, y1, param);
}

void cblas_sswap(int n, float* x, int incx, float* y, int incy) {
  cblas<kSswap>(n, x, incx, y, incy);
}

void cblas_srot(int n, float* x, int incx, float* y, int incy, float c, float s) {
  cblas<kSrot>(n, x, incx, y, incy, c, s);
}

void cblas_srotm(int n, float* x, int incx, float* y, int incy, const float* param) {
  cblas<kSrotm>(n, x, incx, y, incy, param);
}

void cblas_sscal(int n, float alpha, float* x, int incx) {
  cblas<kSscal>(n, alpha, x, incx);
}

void cblas_scopy(int n, const float* x, int incx, float* y, int incy) {
  cblas<kScopy>(n, x, incx, y, incy);
}

void cblas_saxpy(int n, float alpha, const float* x, int incx, float* y, int incy) {
  cblas<kSaxpy>(n, alpha, x, incx, y, incy);
}

float cblas_sdot(int n, const float* x, int incx, const float* y, int incy) {
  return cblas<kSdot, float>(n, x, incx, y, incy);
}

float cblas_sdsdot(int n, float sb, const float* x, int incx, const float* y, int incy) {
  return cblas<kSdsdot, float>(n, sb, x, incx, y, incy);
}

double cblas_dsdot(int n, const float* x, int incx, const float* y, int incy) {
  return cblas<kDsdot, double>(n, x, incx, y, incy);
}

float cblas_sasum(int n, const float* x, int incx) {
  return cblas<kSasum, float>(n, x, incx);
}

float cblas_snrm2(int n, const float* x, int incx) {
  return cblas<kSnrm2, float>(n, x, incx);
}

size_t cblas_isamax(int n, const float* x, int incx) {
  return cblas<kIsamax, size_t>(n, x, incx);
}

void cblas_sgemv(int layout, int trans, int m, int n, float alpha, const float* a, int lda, const float* x,
                 int incx, float beta, float* y, int incy) {
  cblas<kSgemv>(layout, trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sgbmv(int layout, int trans, int m, int n, int kl, int ku, float alpha, const float* a, int lda,
                 const float* x, int incx, float beta, float* y, int incy) {
  cblas<kSgbmv>(layout, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_ssymv(int layout, int uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
                 float beta, float* y, int incy) {
  cblas<kSsymv>(layout, uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_ssbmv(int layout, int uplo, int n, int k, float alpha, const float* a, int lda, const float* x,
                 int incx, float beta, float* y, int incy) {
  cblas<kSsbmv>(layout, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void cblas_sspmv(int layout, int uplo, int n, float alpha, const float* ap, const float* x, int incx,
                 float beta, float* y, int incy) {
  cblas<kSspmv>(layout, uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void cblas_strmv(int layout, int uplo, int trans, int diag, int n, const float* a, int lda, float* x,
                 int incx) {
  cblas<kStrmv>(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_stbmv(int layout, int uplo, int trans, int diag, int n, int k, const float* a, int lda, float* x,
                 int incx) {
  cblas<kStbmv>(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stpmv(int layout, int uplo, int trans, int diag, int n, const float* ap, float* x, int incx) {
  cblas<kStpmv>(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_strsv(int layout, int uplo, int trans, int diag, int n, const float* a, int lda, float* x,
                 int incx) {
  cblas<kStrsv>(layout, uplo, trans, diag, n, a, lda, x, incx);
}

void cblas_stbsv(int layout, int uplo, int trans, int diag, int n, int k, const float* a, int lda, float* x,
                 int incx) {
  cblas<kStbsv>(layout, uplo, trans, diag, n, k, a, lda, x, incx);
}

void cblas_stpsv(int layout, int uplo, int trans, int diag, int n, const float* ap, float* x, int incx) {
  cblas<kStpsv>(layout, uplo, trans, diag, n, ap, x, incx);
}

void cblas_sger(int layout, int m, int n, float alpha, const float* x, int incx, const float* y, int incy,
                float* a, int lda) {
  cblas<kSger>(layout, m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_ssyr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* a, int lda) {
  cblas<kSsyr>(layout, uplo, n, alpha, x, incx, a, lda);
}

void cblas_sspr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* ap) {
  cblas<kSspr>(layout, uplo, n, alpha, x, incx, ap);
}

void cblas_ssyr2(int layout, int uplo, int n, float alpha, const float* x, int incx, const float* y, int incy,
                 float* a, int lda) {
  cblas<kSsyr2>(layout, uplo, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_sspr2(int layout, int uplo, int n, float alpha, const float* x, int incx, const float* y, int incy,
                 float* ap) {
  cblas<kSspr2>(layout, uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_sgemm(int layout, int transa, int transb, int m, int n, int k, float alpha, const float* a,
                 int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  cblas<kSgemm>(layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssymm(int layout, int side, int uplo, int m, int n, float alpha, const float* a, int lda,
                 const float* b, int ldb, float beta, float* c, int ldc) {
  cblas<kSsymm>(layout, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_ssyrk(int layout, int uplo, int trans, int n, int k, float alpha, const float* a, int lda,
                 float beta, float* c, int ldc) {
  cblas<kSsyrk>(layout, uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void cblas_ssyr2k(int layout, int uplo, int trans, int n, int k, float alpha, const float* a, int lda,
                  const float* b, int ldb, float beta, float* c, int ldc) {
  cblas<kSsyr2k>(layout, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void cblas_strmm(int layout, int side, int uplo, int transa, int diag, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  cblas<kStrmm>(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void cblas_strsm(int layout, int side, int uplo, int transa, int diag, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  cblas<kStrsm>(layout, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

}  // extern "C"
#pragma GCC visibility pop

}  // namespace glblas::dropin
