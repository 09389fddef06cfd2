// The Fortran symbols.
#include "dropin/entry.h"

namespace glblas::dropin {
namespace {

using Letter = const char*;
using Integer = const int*;
using Real = const float*;

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void srotg_(float* a, float* b, float* c, float* s) {
  fortran<kSrotg>(a, b, c, s);
}

void srotmg_(float* d1, float* d2, float* x1, Real y1, float* param) {
  fortran<kSrotmg>(d1, d2, x1, y1, param);
}

void sswap_(Integer n, float* x, Integer incx, float* y, Integer incy) {
  fortran<kSswap>(n, x, incx, y, incy);
}

void srot_(Integer n, float* x, Integer incx, float* y, Integer incy, Real c, Real s) {
  fortran<kSrot>(n, x, incx, y, incy, c, s);
}

void srotm_(Integer n, float* x, Integer incx, float* y, Integer incy, const float* param) {
  fortran<kSrotm>(n, x, incx, y, incy, param);
}

void sscal_(Integer n, Real alpha, float* x, Integer incx) {
  fortran<kSscal>(n, alpha, x, incx);
}

void scopy_(Integer n, const float* x, Integer incx, float* y, Integer incy) {
  fortran<kScopy>(n, x, incx, y, incy);
}

void saxpy_(Integer n, Real alpha, const float* x, Integer incx, float* y, Integer incy) {
  fortran<kSaxpy>(n, alpha, x, incx, y, incy);
}

float sdot_(Integer n, const float* x, Integer incx, const float* y, Integer incy) {
  return fortran<kSdot, float>(n, x, incx, y, incy);
}

float sdsdot_(Integer n, Real sb, const float* x, Integer incx, const float* y, Integer incy) {
  return fortran<kSdsdot, float>(n, sb, x, incx, y, incy);
}

double dsdot_(Integer n, const float* x, Integer incx, const float* y, Integer incy) {
  return fortran<kDsdot, double>(n, x, incx, y, incy);
}

float sasum_(Integer n, const float* x, Integer incx) {
  return fortran<kSasum, float>(n, x, incx);
}

float snrm2_(Integer n, const float* x, Integer incx) {
  return fortran<kSnrm2, float>(n, x, incx);
}

intptr_t isamax_(Integer n, const float* x, Integer incx) {
  return fortran<kIsamax, int>(n, x, incx);
}

void sgemv_(Letter trans, Integer m, Integer n, Real alpha, const float* a, Integer lda, const float* x,
            Integer incx, Real beta, float* y, Integer incy) {
  fortran<kSgemv>(trans, m, n, alpha, a, lda, x, incx, beta, y, incy);
}

void sgbmv_(Letter trans, Integer m, Integer n, Integer kl, Integer ku, Real alpha, const float* a,
            Integer lda, const float* x, Integer incx, Real beta, float* y, Integer incy) {
  fortran<kSgbmv>(trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, incy);
}

void ssymv_(Letter uplo, Integer n, Real alpha, const float* a, Integer lda, const float* x, Integer incx,
            Real beta, float* y, Integer incy) {
  fortran<kSsymv>(uplo, n, alpha, a, lda, x, incx, beta, y, incy);
}

void ssbmv_(Letter uplo, Integer n, Integer k, Real alpha, const float* a, Integer lda, const float* x,
            Integer incx, Real beta, float* y, Integer incy) {
  fortran<kSsbmv>(uplo, n, k, alpha, a, lda, x, incx, beta, y, incy);
}

void sspmv_(Letter uplo, Integer n, Real alpha, const float* ap, const float* x, Integer incx, Real beta,
            float* y, Integer incy) {
  fortran<kSspmv>(uplo, n, alpha, ap, x, incx, beta, y, incy);
}

void strmv_(Letter uplo, Letter trans, Letter diag, Integer n, const float* a, Integer lda, float* x,
            Integer incx) {
  fortran<kStrmv>(uplo, trans, diag, n, a, lda, x, incx);
}

void stbmv_(Letter uplo, Letter trans, Letter diag, Integer n, Integer k, const float* a, Integer lda,
            float* x, Integer incx) {
  fortran<kStbmv>(uplo, trans, diag, n, k, a, lda, x, incx);
}

void stpmv_(Letter uplo, Letter trans, Letter diag, Integer n, const float* ap, float* x, Integer incx) {
  fortran<kStpmv>(uplo, trans, diag, n, ap, x, incx);
}

void strsv_(Letter uplo, Letter trans, Letter diag, Integer n, const float* a, Integer lda, float* x,
            Integer incx) {
  fortran<kStrsv>(uplo, trans, diag, n, a, lda, x, incx);
}

void stbsv_(Letter uplo, Letter trans, Letter diag, Integer n, Integer k, const float* a, Integer lda,
            float* x, Integer incx) {
  fortran<kStbsv>(uplo, trans, diag, n, k, a, lda, x, incx);
}

void stpsv_(Letter uplo, Letter trans, Letter diag, Integer n, const float* ap, float* x, Integer incx) {
  fortran<kStpsv>(uplo, trans, diag, n, ap, x, incx);
}

void sger_(Integer m, Integer n, Real alpha, const float* x, Integer incx, const float* y, Integer incy,
           float* a, Integer lda) {
  fortran<kSger>(m, n, alpha, x, incx, y, incy, a, lda);
}

void ssyr_(Letter uplo, Integer n, Real alpha, const float* x, Integer incx, float* a, Integer lda) {
  fortran<kSsyr>(uplo, n, alpha, x, incx, a, lda);
}

void sspr_(Letter uplo, Integer n, Real alpha, const float* x, Integer incx, float* ap) {
  fortran<kSspr>(uplo, n, alpha, x, incx, ap);
}

void ssyr2_(Letter uplo, Integer n, Real alpha, const float* x, Integer incx, const float* y, Integer incy,
            float* a, Integer lda) {
  fortran<kSsyr2>(uplo, n, alpha, x, incx, y, incy, a, lda);
}

void sspr2_(Letter uplo, Integer n, Real alpha, const float* x, Integer incx, const float* y, Integer incy,
            float* ap) {
  fortran<kSspr2>(uplo, n, alpha, x, incx, y, incy, ap);
}

void sgemm_(Letter transa, Letter transb, Integer m, Integer n, Integer k, Real alpha, const float* a,
            Integer lda, const float* b, Integer ldb, Real beta, float* c, Integer ldc) {
  fortran<kSgemm>(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssymm_(Letter side, Letter uplo, Integer m, Integer n, Real alpha, const float* a, Integer lda,
            const float* b, Integer ldb, Real beta, float* c, Integer ldc) {
  fortran<kSsymm>(side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

void ssyrk_(Letter uplo, Letter trans, Integer n, Integer k, Real alpha, const float* a, Integer lda,
            Real beta, float* c, Integer ldc) {
  fortran<kSsyrk>(uplo, trans, n, k, alpha, a, lda, beta, c, ldc);
}

void ssyr2k_(Letter uplo, Letter trans, Integer n, Integer k, Real alpha, const float* a, Integer lda,
             const float* b, Integer ldb, Real beta, float* c, Integer ldc) {
  fortran<kSsyr2k>(uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

void strmm_(Letter side, Letter uplo, Letter transa, Letter diag, Integer m, Integer n, Real alpha,
            const float* a, Integer lda, float* b, Integer ldb) {
  fortran<kStrmm>(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

void strsm_(Letter side, Letter uplo, Letter transa, Letter diag, Integer m, Integer n, Real alpha,
            const float* a, Integer lda, float* b, Integer ldb) {
  fortran<kStrsm>(side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

}  // extern "C"
#pragma GCC visibility pop

}  // namespace glblas::dropin
