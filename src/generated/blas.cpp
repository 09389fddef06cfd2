// Made by scripts/generate.sh from src/routines/table.h.
#include "dropin/bindings.h"
#include "dropin/entry.h"

namespace glblas::dropin {

#pragma GCC visibility push(default)
extern "C" {

void cblas_sswap(int n, float* x, int incx, float* y, int incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy);
}

void sswap_(const int* n, float* x, const int* incx, float* y, const int* incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_sscal(int n, float alpha, float* x, int incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_32F, kCblas>, void>(n, alpha, x, incx);
}

void sscal_(const int* n, const float* alpha, float* x, const int* incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_32F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_scopy(int n, const float* x, int incx, float* y, int incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy);
}

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_saxpy(int n, float alpha, const float* x, int incx, float* y, int incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_32F, kCblas>, void>(n, alpha, x, incx, y, incy);
}

void saxpy_(const int* n, const float* alpha, const float* x, const int* incx, float* y, const int* incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_32F, kFortran>, void>(n, alpha, x, incx, y, incy);
}

float cblas_sdot(int n, const float* x, int incx, const float* y, int incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_32F, kCblas>, float>(n, x, incx, y, incy);
}

float sdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_32F, kFortran>, float>(n, x, incx, y, incy);
}

float cblas_sdsdot(int n, float sb, const float* x, int incx, const float* y, int incy) {
  return enter<kExport<indexOf("sdsdot"), GLBLAS_R_32F, kCblas>, float>(n, sb, x, incx, y, incy);
}

float sdsdot_(const int* n, const float* sb, const float* x, const int* incx, const float* y,
              const int* incy) {
  return enter<kExport<indexOf("sdsdot"), GLBLAS_R_32F, kFortran>, float>(n, sb, x, incx, y, incy);
}

double cblas_dsdot(int n, const float* x, int incx, const float* y, int incy) {
  return enter<kExport<indexOf("dsdot"), GLBLAS_R_32F, kCblas>, double>(n, x, incx, y, incy);
}

double dsdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy) {
  return enter<kExport<indexOf("dsdot"), GLBLAS_R_32F, kFortran>, double>(n, x, incx, y, incy);
}

float cblas_sasum(int n, const float* x, int incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_R_32F, kCblas>, float>(n, x, incx);
}

float sasum_(const int* n, const float* x, const int* incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_R_32F, kFortran>, float>(n, x, incx);
}

float cblas_snrm2(int n, const float* x, int incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_32F, kCblas>, float>(n, x, incx);
}

float snrm2_(const int* n, const float* x, const int* incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_32F, kFortran>, float>(n, x, incx);
}

size_t cblas_isamax(int n, const float* x, int incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_32F, kCblas>, size_t>(n, x, incx);
}

intptr_t isamax_(const int* n, const float* x, const int* incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_32F, kFortran>, int>(n, x, incx);
}

void cblas_srot(int n, float* x, int incx, float* y, int incy, float c, float s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy, c, s);
}

void srot_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* c,
           const float* s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy, c, s);
}

void cblas_srotm(int n, float* x, int incx, float* y, int incy, const float* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy, param);
}

void srotm_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy, param);
}

void cblas_srotg(float* a, float* b, float* c, float* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_32F, kCblas>, void>(a, b, c, s);
}

void srotg_(float* a, float* b, float* c, float* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_32F, kFortran>, void>(a, b, c, s);
}

void cblas_srotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_32F, kCblas>, void>(d1, d2, x1, y1, param);
}

void srotmg_(float* d1, float* d2, float* x1, const float* y1, float* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_32F, kFortran>, void>(d1, d2, x1, y1, param);
}

void cblas_sgemv(int layout, int trans, int m, int n, float alpha, const float* a, int lda, const float* x,
                 int incx, float beta, float* y, int incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_R_32F, kCblas>, void>(layout, trans, m, n, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void sgemv_(const char* trans, const int* m, const int* n, const float* alpha, const float* a, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_R_32F, kFortran>, void>(trans, m, n, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_sgbmv(int layout, int trans, int m, int n, int kl, int ku, float alpha, const float* a, int lda,
                 const float* x, int incx, float beta, float* y, int incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_R_32F, kCblas>, void>(layout, trans, m, n, kl, ku, alpha, a,
                                                                      lda, x, incx, beta, y, incy);
}

void sgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const float* alpha,
            const float* a, const int* lda, const float* x, const int* incx, const float* beta, float* y,
            const int* incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_R_32F, kFortran>, void>(trans, m, n, kl, ku, alpha, a, lda, x,
                                                                        incx, beta, y, incy);
}

void cblas_ssymv(int layout, int uplo, int n, float alpha, const float* a, int lda, const float* x, int incx,
                 float beta, float* y, int incy) {
  return enter<kExport<indexOf("?symv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, a, lda, x, incx,
                                                                      beta, y, incy);
}

void ssymv_(const char* uplo, const int* n, const float* alpha, const float* a, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy) {
  return enter<kExport<indexOf("?symv"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, a, lda, x, incx, beta,
                                                                        y, incy);
}

void cblas_ssbmv(int layout, int uplo, int n, int k, float alpha, const float* a, int lda, const float* x,
                 int incx, float beta, float* y, int incy) {
  return enter<kExport<indexOf("?sbmv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, k, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void ssbmv_(const char* uplo, const int* n, const int* k, const float* alpha, const float* a, const int* lda,
            const float* x, const int* incx, const float* beta, float* y, const int* incy) {
  return enter<kExport<indexOf("?sbmv"), GLBLAS_R_32F, kFortran>, void>(uplo, n, k, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_sspmv(int layout, int uplo, int n, float alpha, const float* ap, const float* x, int incx,
                 float beta, float* y, int incy) {
  return enter<kExport<indexOf("?spmv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, ap, x, incx,
                                                                      beta, y, incy);
}

void sspmv_(const char* uplo, const int* n, const float* alpha, const float* ap, const float* x,
            const int* incx, const float* beta, float* y, const int* incy) {
  return enter<kExport<indexOf("?spmv"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, ap, x, incx, beta, y,
                                                                        incy);
}

void cblas_strmv(int layout, int uplo, int trans, int diag, int n, const float* a, int lda, float* x,
                 int incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void strmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* a,
            const int* lda, float* x, const int* incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_stbmv(int layout, int uplo, int trans, int diag, int n, int k, const float* a, int lda, float* x,
                 int incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void stbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* a,
            const int* lda, float* x, const int* incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_stpmv(int layout, int uplo, int trans, int diag, int n, const float* ap, float* x, int incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void stpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* ap, float* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_strsv(int layout, int uplo, int trans, int diag, int n, const float* a, int lda, float* x,
                 int incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void strsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* a,
            const int* lda, float* x, const int* incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_stbsv(int layout, int uplo, int trans, int diag, int n, int k, const float* a, int lda, float* x,
                 int incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void stbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const float* a,
            const int* lda, float* x, const int* incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_stpsv(int layout, int uplo, int trans, int diag, int n, const float* ap, float* x, int incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void stpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const float* ap, float* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_sger(int layout, int m, int n, float alpha, const float* x, int incx, const float* y, int incy,
                float* a, int lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_R_32F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy, a,
                                                                     lda);
}

void sger_(const int* m, const int* n, const float* alpha, const float* x, const int* incx, const float* y,
           const int* incy, float* a, const int* lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_R_32F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_ssyr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* a, int lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, a, lda);
}

void ssyr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* a,
           const int* lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, a, lda);
}

void cblas_sspr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, ap);
}

void sspr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, ap);
}

void cblas_ssyr2(int layout, int uplo, int n, float alpha, const float* x, int incx, const float* y, int incy,
                 float* a, int lda) {
  return enter<kExport<indexOf("?syr2"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, a, lda);
}

void ssyr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx,
            const float* y, const int* incy, float* a, const int* lda) {
  return enter<kExport<indexOf("?syr2"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, a,
                                                                        lda);
}

void cblas_sspr2(int layout, int uplo, int n, float alpha, const float* x, int incx, const float* y, int incy,
                 float* ap) {
  return enter<kExport<indexOf("?spr2"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, ap);
}

void sspr2_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx,
            const float* y, const int* incy, float* ap) {
  return enter<kExport<indexOf("?spr2"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_sgemm(int layout, int transa, int transb, int m, int n, int k, float alpha, const float* a,
                 int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_R_32F, kCblas>, void>(layout, transa, transb, m, n, k, alpha,
                                                                      a, lda, b, ldb, beta, c, ldc);
}

void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const float* alpha, const float* a, const int* lda, const float* b, const int* ldb,
            const float* beta, float* c, const int* ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_R_32F, kFortran>, void>(transa, transb, m, n, k, alpha, a,
                                                                        lda, b, ldb, beta, c, ldc);
}

void cblas_ssymm(int layout, int side, int uplo, int m, int n, float alpha, const float* a, int lda,
                 const float* b, int ldb, float beta, float* c, int ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_R_32F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void ssymm_(const char* side, const char* uplo, const int* m, const int* n, const float* alpha,
            const float* a, const int* lda, const float* b, const int* ldb, const float* beta, float* c,
            const int* ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_R_32F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
                                                                        ldb, beta, c, ldc);
}

void cblas_ssyrk(int layout, int uplo, int trans, int n, int k, float alpha, const float* a, int lda,
                 float beta, float* c, int ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha,
            const float* a, const int* lda, const float* beta, float* c, const int* ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
                                                                        beta, c, ldc);
}

void cblas_ssyr2k(int layout, int uplo, int trans, int n, int k, float alpha, const float* a, int lda,
                  const float* b, int ldb, float beta, float* c, int ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha,
             const float* a, const int* lda, const float* b, const int* ldb, const float* beta, float* c,
             const int* ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_R_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
                                                                         ldb, beta, c, ldc);
}

void cblas_strmm(int layout, int side, int uplo, int transa, int diag, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_R_32F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void strmm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const float* alpha, const float* a, const int* lda, float* b, const int* ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_R_32F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

void cblas_strsm(int layout, int side, int uplo, int transa, int diag, int m, int n, float alpha,
                 const float* a, int lda, float* b, int ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_R_32F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void strsm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const float* alpha, const float* a, const int* lda, float* b, const int* ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_R_32F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

}  // extern "C"
#pragma GCC visibility pop

std::span<const Binding> bindings() {
  static constexpr std::array kAll{
      bindingOf<glblasSwapEx, decltype(cblas_sswap)>(kRoutine<indexOf("?swap")>, GLBLAS_R_32F),
      bindingOf<glblasScalEx, decltype(cblas_sscal)>(kRoutine<indexOf("?scal")>, GLBLAS_R_32F),
      bindingOf<glblasCopyEx, decltype(cblas_scopy)>(kRoutine<indexOf("?copy")>, GLBLAS_R_32F),
      bindingOf<glblasAxpyEx, decltype(cblas_saxpy)>(kRoutine<indexOf("?axpy")>, GLBLAS_R_32F),
      bindingOf<glblasDotEx, decltype(cblas_sdot)>(kRoutine<indexOf("?dot")>, GLBLAS_R_32F),
      bindingOf<glblasSdsdot, decltype(cblas_sdsdot)>(kRoutine<indexOf("sdsdot")>, GLBLAS_R_32F),
      bindingOf<glblasDsdot, decltype(cblas_dsdot)>(kRoutine<indexOf("dsdot")>, GLBLAS_R_32F),
      bindingOf<glblasAsumEx, decltype(cblas_sasum)>(kRoutine<indexOf("?asum")>, GLBLAS_R_32F),
      bindingOf<glblasNrm2Ex, decltype(cblas_snrm2)>(kRoutine<indexOf("?nrm2")>, GLBLAS_R_32F),
      bindingOf<glblasIamaxEx, decltype(cblas_isamax)>(kRoutine<indexOf("i?amax")>, GLBLAS_R_32F),
      bindingOf<glblasRotEx, decltype(cblas_srot)>(kRoutine<indexOf("?rot")>, GLBLAS_R_32F),
      bindingOf<glblasRotmEx, decltype(cblas_srotm)>(kRoutine<indexOf("?rotm")>, GLBLAS_R_32F),
      bindingOf<glblasRotgEx, decltype(cblas_srotg)>(kRoutine<indexOf("?rotg")>, GLBLAS_R_32F),
      bindingOf<glblasRotmgEx, decltype(cblas_srotmg)>(kRoutine<indexOf("?rotmg")>, GLBLAS_R_32F),
      bindingOf<glblasGemvEx, decltype(cblas_sgemv)>(kRoutine<indexOf("?gemv")>, GLBLAS_R_32F),
      bindingOf<glblasGbmvEx, decltype(cblas_sgbmv)>(kRoutine<indexOf("?gbmv")>, GLBLAS_R_32F),
      bindingOf<glblasSymvEx, decltype(cblas_ssymv)>(kRoutine<indexOf("?symv")>, GLBLAS_R_32F),
      bindingOf<glblasSbmvEx, decltype(cblas_ssbmv)>(kRoutine<indexOf("?sbmv")>, GLBLAS_R_32F),
      bindingOf<glblasSpmvEx, decltype(cblas_sspmv)>(kRoutine<indexOf("?spmv")>, GLBLAS_R_32F),
      bindingOf<glblasTrmvEx, decltype(cblas_strmv)>(kRoutine<indexOf("?trmv")>, GLBLAS_R_32F),
      bindingOf<glblasTbmvEx, decltype(cblas_stbmv)>(kRoutine<indexOf("?tbmv")>, GLBLAS_R_32F),
      bindingOf<glblasTpmvEx, decltype(cblas_stpmv)>(kRoutine<indexOf("?tpmv")>, GLBLAS_R_32F),
      bindingOf<glblasTrsvEx, decltype(cblas_strsv)>(kRoutine<indexOf("?trsv")>, GLBLAS_R_32F),
      bindingOf<glblasTbsvEx, decltype(cblas_stbsv)>(kRoutine<indexOf("?tbsv")>, GLBLAS_R_32F),
      bindingOf<glblasTpsvEx, decltype(cblas_stpsv)>(kRoutine<indexOf("?tpsv")>, GLBLAS_R_32F),
      bindingOf<glblasGerEx, decltype(cblas_sger)>(kRoutine<indexOf("?ger")>, GLBLAS_R_32F),
      bindingOf<glblasSyrEx, decltype(cblas_ssyr)>(kRoutine<indexOf("?syr")>, GLBLAS_R_32F),
      bindingOf<glblasSprEx, decltype(cblas_sspr)>(kRoutine<indexOf("?spr")>, GLBLAS_R_32F),
      bindingOf<glblasSyr2Ex, decltype(cblas_ssyr2)>(kRoutine<indexOf("?syr2")>, GLBLAS_R_32F),
      bindingOf<glblasSpr2Ex, decltype(cblas_sspr2)>(kRoutine<indexOf("?spr2")>, GLBLAS_R_32F),
      bindingOf<glblasGemmEx, decltype(cblas_sgemm)>(kRoutine<indexOf("?gemm")>, GLBLAS_R_32F),
      bindingOf<glblasSymmEx, decltype(cblas_ssymm)>(kRoutine<indexOf("?symm")>, GLBLAS_R_32F),
      bindingOf<glblasSyrkEx, decltype(cblas_ssyrk)>(kRoutine<indexOf("?syrk")>, GLBLAS_R_32F),
      bindingOf<glblasSyr2kEx, decltype(cblas_ssyr2k)>(kRoutine<indexOf("?syr2k")>, GLBLAS_R_32F),
      bindingOf<glblasTrmmEx, decltype(cblas_strmm)>(kRoutine<indexOf("?trmm")>, GLBLAS_R_32F),
      bindingOf<glblasTrsmEx, decltype(cblas_strsm)>(kRoutine<indexOf("?trsm")>, GLBLAS_R_32F),
  };
  return kAll;
}

}  // namespace glblas::dropin
