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

void cblas_dswap(int n, double* x, int incx, double* y, int incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_R_64F, kCblas>, void>(n, x, incx, y, incy);
}

void dswap_(const int* n, double* x, const int* incx, double* y, const int* incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_R_64F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_cswap(int n, void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_C_32F, kCblas>, void>(n, x, incx, y, incy);
}

void cswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_C_32F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_zswap(int n, void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_C_64F, kCblas>, void>(n, x, incx, y, incy);
}

void zswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?swap"), GLBLAS_C_64F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_sscal(int n, float alpha, float* x, int incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_32F, kCblas>, void>(n, alpha, x, incx);
}

void sscal_(const int* n, const float* alpha, float* x, const int* incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_32F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_dscal(int n, double alpha, double* x, int incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_64F, kCblas>, void>(n, alpha, x, incx);
}

void dscal_(const int* n, const double* alpha, double* x, const int* incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_R_64F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_cscal(int n, const void* alpha, void* x, int incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_C_32F, kCblas>, void>(n, alpha, x, incx);
}

void cscal_(const int* n, const void* alpha, void* x, const int* incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_C_32F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_zscal(int n, const void* alpha, void* x, int incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_C_64F, kCblas>, void>(n, alpha, x, incx);
}

void zscal_(const int* n, const void* alpha, void* x, const int* incx) {
  return enter<kExport<indexOf("?scal"), GLBLAS_C_64F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_csscal(int n, float alpha, void* x, int incx) {
  return enter<kExport<indexOf("?scalReal"), GLBLAS_C_32F, kCblas>, void>(n, alpha, x, incx);
}

void csscal_(const int* n, const float* alpha, void* x, const int* incx) {
  return enter<kExport<indexOf("?scalReal"), GLBLAS_C_32F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_zdscal(int n, double alpha, void* x, int incx) {
  return enter<kExport<indexOf("?scalReal"), GLBLAS_C_64F, kCblas>, void>(n, alpha, x, incx);
}

void zdscal_(const int* n, const double* alpha, void* x, const int* incx) {
  return enter<kExport<indexOf("?scalReal"), GLBLAS_C_64F, kFortran>, void>(n, alpha, x, incx);
}

void cblas_scopy(int n, const float* x, int incx, float* y, int incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy);
}

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_dcopy(int n, const double* x, int incx, double* y, int incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_64F, kCblas>, void>(n, x, incx, y, incy);
}

void dcopy_(const int* n, const double* x, const int* incx, double* y, const int* incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_R_64F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_ccopy(int n, const void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_C_32F, kCblas>, void>(n, x, incx, y, incy);
}

void ccopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_C_32F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_zcopy(int n, const void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_C_64F, kCblas>, void>(n, x, incx, y, incy);
}

void zcopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?copy"), GLBLAS_C_64F, kFortran>, void>(n, x, incx, y, incy);
}

void cblas_saxpy(int n, float alpha, const float* x, int incx, float* y, int incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_32F, kCblas>, void>(n, alpha, x, incx, y, incy);
}

void saxpy_(const int* n, const float* alpha, const float* x, const int* incx, float* y, const int* incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_32F, kFortran>, void>(n, alpha, x, incx, y, incy);
}

void cblas_daxpy(int n, double alpha, const double* x, int incx, double* y, int incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_64F, kCblas>, void>(n, alpha, x, incx, y, incy);
}

void daxpy_(const int* n, const double* alpha, const double* x, const int* incx, double* y, const int* incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_R_64F, kFortran>, void>(n, alpha, x, incx, y, incy);
}

void cblas_caxpy(int n, const void* alpha, const void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_C_32F, kCblas>, void>(n, alpha, x, incx, y, incy);
}

void caxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_C_32F, kFortran>, void>(n, alpha, x, incx, y, incy);
}

void cblas_zaxpy(int n, const void* alpha, const void* x, int incx, void* y, int incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_C_64F, kCblas>, void>(n, alpha, x, incx, y, incy);
}

void zaxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y, const int* incy) {
  return enter<kExport<indexOf("?axpy"), GLBLAS_C_64F, kFortran>, void>(n, alpha, x, incx, y, incy);
}

float cblas_sdot(int n, const float* x, int incx, const float* y, int incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_32F, kCblas>, float>(n, x, incx, y, incy);
}

float sdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_32F, kFortran>, float>(n, x, incx, y, incy);
}

double cblas_ddot(int n, const double* x, int incx, const double* y, int incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_64F, kCblas>, double>(n, x, incx, y, incy);
}

double ddot_(const int* n, const double* x, const int* incx, const double* y, const int* incy) {
  return enter<kExport<indexOf("?dot"), GLBLAS_R_64F, kFortran>, double>(n, x, incx, y, incy);
}

void cblas_cdotu_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  return enter<kExport<indexOf("?dot"), GLBLAS_C_32F, kCblas>, void>(n, x, incx, y, incy, result);
}

ComplexFloat cdotu_(const int* n, const void* x, const int* incx, const void* y, const int* incy,
                    intptr_t extra) {
  return enter<kExport<indexOf("?dot"), GLBLAS_C_32F, kFortran>, ComplexFloat>(n, x, incx, y, incy, extra);
}

void cblas_zdotu_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  return enter<kExport<indexOf("?dot"), GLBLAS_C_64F, kCblas>, void>(n, x, incx, y, incy, result);
}

ComplexDouble zdotu_(const int* n, const void* x, const int* incx, const void* y, const int* incy,
                     intptr_t extra) {
  return enter<kExport<indexOf("?dot"), GLBLAS_C_64F, kFortran>, ComplexDouble>(n, x, incx, y, incy, extra);
}

void cblas_cdotc_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  return enter<kExport<indexOf("?dotc"), GLBLAS_C_32F, kCblas>, void>(n, x, incx, y, incy, result);
}

ComplexFloat cdotc_(const int* n, const void* x, const int* incx, const void* y, const int* incy,
                    intptr_t extra) {
  return enter<kExport<indexOf("?dotc"), GLBLAS_C_32F, kFortran>, ComplexFloat>(n, x, incx, y, incy, extra);
}

void cblas_zdotc_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  return enter<kExport<indexOf("?dotc"), GLBLAS_C_64F, kCblas>, void>(n, x, incx, y, incy, result);
}

ComplexDouble zdotc_(const int* n, const void* x, const int* incx, const void* y, const int* incy,
                     intptr_t extra) {
  return enter<kExport<indexOf("?dotc"), GLBLAS_C_64F, kFortran>, ComplexDouble>(n, x, incx, y, incy, extra);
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

double cblas_dasum(int n, const double* x, int incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_R_64F, kCblas>, double>(n, x, incx);
}

double dasum_(const int* n, const double* x, const int* incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_R_64F, kFortran>, double>(n, x, incx);
}

float cblas_scasum(int n, const void* x, int incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_C_32F, kCblas>, float>(n, x, incx);
}

float scasum_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_C_32F, kFortran>, float>(n, x, incx);
}

double cblas_dzasum(int n, const void* x, int incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_C_64F, kCblas>, double>(n, x, incx);
}

double dzasum_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("?asum"), GLBLAS_C_64F, kFortran>, double>(n, x, incx);
}

float cblas_snrm2(int n, const float* x, int incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_32F, kCblas>, float>(n, x, incx);
}

float snrm2_(const int* n, const float* x, const int* incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_32F, kFortran>, float>(n, x, incx);
}

double cblas_dnrm2(int n, const double* x, int incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_64F, kCblas>, double>(n, x, incx);
}

double dnrm2_(const int* n, const double* x, const int* incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_R_64F, kFortran>, double>(n, x, incx);
}

float cblas_scnrm2(int n, const void* x, int incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_C_32F, kCblas>, float>(n, x, incx);
}

float scnrm2_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_C_32F, kFortran>, float>(n, x, incx);
}

double cblas_dznrm2(int n, const void* x, int incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_C_64F, kCblas>, double>(n, x, incx);
}

double dznrm2_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("?nrm2"), GLBLAS_C_64F, kFortran>, double>(n, x, incx);
}

size_t cblas_isamax(int n, const float* x, int incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_32F, kCblas>, size_t>(n, x, incx);
}

intptr_t isamax_(const int* n, const float* x, const int* incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_32F, kFortran>, int>(n, x, incx);
}

size_t cblas_idamax(int n, const double* x, int incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_64F, kCblas>, size_t>(n, x, incx);
}

intptr_t idamax_(const int* n, const double* x, const int* incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_R_64F, kFortran>, int>(n, x, incx);
}

size_t cblas_icamax(int n, const void* x, int incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_C_32F, kCblas>, size_t>(n, x, incx);
}

intptr_t icamax_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_C_32F, kFortran>, int>(n, x, incx);
}

size_t cblas_izamax(int n, const void* x, int incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_C_64F, kCblas>, size_t>(n, x, incx);
}

intptr_t izamax_(const int* n, const void* x, const int* incx) {
  return enter<kExport<indexOf("i?amax"), GLBLAS_C_64F, kFortran>, int>(n, x, incx);
}

void cblas_srot(int n, float* x, int incx, float* y, int incy, float c, float s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy, c, s);
}

void srot_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* c,
           const float* s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy, c, s);
}

void cblas_drot(int n, double* x, int incx, double* y, int incy, double c, double s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_64F, kCblas>, void>(n, x, incx, y, incy, c, s);
}

void drot_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* c,
           const double* s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_R_64F, kFortran>, void>(n, x, incx, y, incy, c, s);
}

void cblas_csrot(int n, void* x, int incx, void* y, int incy, float c, float s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_C_32F, kCblas>, void>(n, x, incx, y, incy, c, s);
}

void csrot_(const int* n, void* x, const int* incx, void* y, const int* incy, const float* c,
            const float* s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_C_32F, kFortran>, void>(n, x, incx, y, incy, c, s);
}

void cblas_zdrot(int n, void* x, int incx, void* y, int incy, double c, double s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_C_64F, kCblas>, void>(n, x, incx, y, incy, c, s);
}

void zdrot_(const int* n, void* x, const int* incx, void* y, const int* incy, const double* c,
            const double* s) {
  return enter<kExport<indexOf("?rot"), GLBLAS_C_64F, kFortran>, void>(n, x, incx, y, incy, c, s);
}

void cblas_srotm(int n, float* x, int incx, float* y, int incy, const float* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_32F, kCblas>, void>(n, x, incx, y, incy, param);
}

void srotm_(const int* n, float* x, const int* incx, float* y, const int* incy, const float* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_32F, kFortran>, void>(n, x, incx, y, incy, param);
}

void cblas_drotm(int n, double* x, int incx, double* y, int incy, const double* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_64F, kCblas>, void>(n, x, incx, y, incy, param);
}

void drotm_(const int* n, double* x, const int* incx, double* y, const int* incy, const double* param) {
  return enter<kExport<indexOf("?rotm"), GLBLAS_R_64F, kFortran>, void>(n, x, incx, y, incy, param);
}

void cblas_srotg(float* a, float* b, float* c, float* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_32F, kCblas>, void>(a, b, c, s);
}

void srotg_(float* a, float* b, float* c, float* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_32F, kFortran>, void>(a, b, c, s);
}

void cblas_drotg(double* a, double* b, double* c, double* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_64F, kCblas>, void>(a, b, c, s);
}

void drotg_(double* a, double* b, double* c, double* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_R_64F, kFortran>, void>(a, b, c, s);
}

void cblas_crotg(void* a, void* b, float* c, void* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_C_32F, kCblas>, void>(a, b, c, s);
}

void crotg_(void* a, void* b, float* c, void* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_C_32F, kFortran>, void>(a, b, c, s);
}

void cblas_zrotg(void* a, void* b, double* c, void* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_C_64F, kCblas>, void>(a, b, c, s);
}

void zrotg_(void* a, void* b, double* c, void* s) {
  return enter<kExport<indexOf("?rotg"), GLBLAS_C_64F, kFortran>, void>(a, b, c, s);
}

void cblas_srotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_32F, kCblas>, void>(d1, d2, x1, y1, param);
}

void srotmg_(float* d1, float* d2, float* x1, const float* y1, float* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_32F, kFortran>, void>(d1, d2, x1, y1, param);
}

void cblas_drotmg(double* d1, double* d2, double* x1, double y1, double* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_64F, kCblas>, void>(d1, d2, x1, y1, param);
}

void drotmg_(double* d1, double* d2, double* x1, const double* y1, double* param) {
  return enter<kExport<indexOf("?rotmg"), GLBLAS_R_64F, kFortran>, void>(d1, d2, x1, y1, param);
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

void cblas_dgemv(int layout, int trans, int m, int n, double alpha, const double* a, int lda, const double* x,
                 int incx, double beta, double* y, int incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_R_64F, kCblas>, void>(layout, trans, m, n, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void dgemv_(const char* trans, const int* m, const int* n, const double* alpha, const double* a,
            const int* lda, const double* x, const int* incx, const double* beta, double* y,
            const int* incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_R_64F, kFortran>, void>(trans, m, n, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_cgemv(int layout, int trans, int m, int n, const void* alpha, const void* a, int lda,
                 const void* x, int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_C_32F, kCblas>, void>(layout, trans, m, n, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void cgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* a, const int* lda,
            const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_C_32F, kFortran>, void>(trans, m, n, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_zgemv(int layout, int trans, int m, int n, const void* alpha, const void* a, int lda,
                 const void* x, int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_C_64F, kCblas>, void>(layout, trans, m, n, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void zgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* a, const int* lda,
            const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?gemv"), GLBLAS_C_64F, kFortran>, void>(trans, m, n, alpha, a, lda, x, incx,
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

void cblas_dgbmv(int layout, int trans, int m, int n, int kl, int ku, double alpha, const double* a, int lda,
                 const double* x, int incx, double beta, double* y, int incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_R_64F, kCblas>, void>(layout, trans, m, n, kl, ku, alpha, a,
                                                                      lda, x, incx, beta, y, incy);
}

void dgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const double* alpha,
            const double* a, const int* lda, const double* x, const int* incx, const double* beta, double* y,
            const int* incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_R_64F, kFortran>, void>(trans, m, n, kl, ku, alpha, a, lda, x,
                                                                        incx, beta, y, incy);
}

void cblas_cgbmv(int layout, int trans, int m, int n, int kl, int ku, const void* alpha, const void* a,
                 int lda, const void* x, int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_C_32F, kCblas>, void>(layout, trans, m, n, kl, ku, alpha, a,
                                                                      lda, x, incx, beta, y, incy);
}

void cgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const void* alpha,
            const void* a, const int* lda, const void* x, const int* incx, const void* beta, void* y,
            const int* incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_C_32F, kFortran>, void>(trans, m, n, kl, ku, alpha, a, lda, x,
                                                                        incx, beta, y, incy);
}

void cblas_zgbmv(int layout, int trans, int m, int n, int kl, int ku, const void* alpha, const void* a,
                 int lda, const void* x, int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_C_64F, kCblas>, void>(layout, trans, m, n, kl, ku, alpha, a,
                                                                      lda, x, incx, beta, y, incy);
}

void zgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku, const void* alpha,
            const void* a, const int* lda, const void* x, const int* incx, const void* beta, void* y,
            const int* incy) {
  return enter<kExport<indexOf("?gbmv"), GLBLAS_C_64F, kFortran>, void>(trans, m, n, kl, ku, alpha, a, lda, x,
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

void cblas_dsymv(int layout, int uplo, int n, double alpha, const double* a, int lda, const double* x,
                 int incx, double beta, double* y, int incy) {
  return enter<kExport<indexOf("?symv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, a, lda, x, incx,
                                                                      beta, y, incy);
}

void dsymv_(const char* uplo, const int* n, const double* alpha, const double* a, const int* lda,
            const double* x, const int* incx, const double* beta, double* y, const int* incy) {
  return enter<kExport<indexOf("?symv"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, a, lda, x, incx, beta,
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

void cblas_dsbmv(int layout, int uplo, int n, int k, double alpha, const double* a, int lda, const double* x,
                 int incx, double beta, double* y, int incy) {
  return enter<kExport<indexOf("?sbmv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, k, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void dsbmv_(const char* uplo, const int* n, const int* k, const double* alpha, const double* a,
            const int* lda, const double* x, const int* incx, const double* beta, double* y,
            const int* incy) {
  return enter<kExport<indexOf("?sbmv"), GLBLAS_R_64F, kFortran>, void>(uplo, n, k, alpha, a, lda, x, incx,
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

void cblas_dspmv(int layout, int uplo, int n, double alpha, const double* ap, const double* x, int incx,
                 double beta, double* y, int incy) {
  return enter<kExport<indexOf("?spmv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, ap, x, incx,
                                                                      beta, y, incy);
}

void dspmv_(const char* uplo, const int* n, const double* alpha, const double* ap, const double* x,
            const int* incx, const double* beta, double* y, const int* incy) {
  return enter<kExport<indexOf("?spmv"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, ap, x, incx, beta, y,
                                                                        incy);
}

void cblas_chemv(int layout, int uplo, int n, const void* alpha, const void* a, int lda, const void* x,
                 int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hemv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, a, lda, x, incx,
                                                                      beta, y, incy);
}

void chemv_(const char* uplo, const int* n, const void* alpha, const void* a, const int* lda, const void* x,
            const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hemv"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, a, lda, x, incx, beta,
                                                                        y, incy);
}

void cblas_zhemv(int layout, int uplo, int n, const void* alpha, const void* a, int lda, const void* x,
                 int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hemv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, a, lda, x, incx,
                                                                      beta, y, incy);
}

void zhemv_(const char* uplo, const int* n, const void* alpha, const void* a, const int* lda, const void* x,
            const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hemv"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, a, lda, x, incx, beta,
                                                                        y, incy);
}

void cblas_chbmv(int layout, int uplo, int n, int k, const void* alpha, const void* a, int lda, const void* x,
                 int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hbmv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, k, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void chbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* a, const int* lda,
            const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hbmv"), GLBLAS_C_32F, kFortran>, void>(uplo, n, k, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_zhbmv(int layout, int uplo, int n, int k, const void* alpha, const void* a, int lda, const void* x,
                 int incx, const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hbmv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, k, alpha, a, lda, x,
                                                                      incx, beta, y, incy);
}

void zhbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* a, const int* lda,
            const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hbmv"), GLBLAS_C_64F, kFortran>, void>(uplo, n, k, alpha, a, lda, x, incx,
                                                                        beta, y, incy);
}

void cblas_chpmv(int layout, int uplo, int n, const void* alpha, const void* ap, const void* x, int incx,
                 const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hpmv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, ap, x, incx,
                                                                      beta, y, incy);
}

void chpmv_(const char* uplo, const int* n, const void* alpha, const void* ap, const void* x, const int* incx,
            const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hpmv"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, ap, x, incx, beta, y,
                                                                        incy);
}

void cblas_zhpmv(int layout, int uplo, int n, const void* alpha, const void* ap, const void* x, int incx,
                 const void* beta, void* y, int incy) {
  return enter<kExport<indexOf("?hpmv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, ap, x, incx,
                                                                      beta, y, incy);
}

void zhpmv_(const char* uplo, const int* n, const void* alpha, const void* ap, const void* x, const int* incx,
            const void* beta, void* y, const int* incy) {
  return enter<kExport<indexOf("?hpmv"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, ap, x, incx, beta, y,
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

void cblas_dtrmv(int layout, int uplo, int trans, int diag, int n, const double* a, int lda, double* x,
                 int incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void dtrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* a,
            const int* lda, double* x, const int* incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_ctrmv(int layout, int uplo, int trans, int diag, int n, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void ctrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_ztrmv(int layout, int uplo, int trans, int diag, int n, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void ztrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?trmv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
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

void cblas_dtbmv(int layout, int uplo, int trans, int diag, int n, int k, const double* a, int lda, double* x,
                 int incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void dtbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
            const double* a, const int* lda, double* x, const int* incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_ctbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void ctbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_ztbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void ztbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?tbmv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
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

void cblas_dtpmv(int layout, int uplo, int trans, int diag, int n, const double* ap, double* x, int incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void dtpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* ap, double* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpmv(int layout, int uplo, int trans, int diag, int n, const void* ap, void* x, int incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void ctpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* ap, void* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpmv(int layout, int uplo, int trans, int diag, int n, const void* ap, void* x, int incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void ztpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* ap, void* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpmv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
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

void cblas_dtrsv(int layout, int uplo, int trans, int diag, int n, const double* a, int lda, double* x,
                 int incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void dtrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* a,
            const int* lda, double* x, const int* incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_ctrsv(int layout, int uplo, int trans, int diag, int n, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void ctrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
                                                                        incx);
}

void cblas_ztrsv(int layout, int uplo, int trans, int diag, int n, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, a, lda, x,
                                                                      incx);
}

void ztrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?trsv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, a, lda, x,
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

void cblas_dtbsv(int layout, int uplo, int trans, int diag, int n, int k, const double* a, int lda, double* x,
                 int incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void dtbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
            const double* a, const int* lda, double* x, const int* incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_ctbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void ctbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
                                                                        incx);
}

void cblas_ztbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* a, int lda, void* x,
                 int incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, k, a, lda,
                                                                      x, incx);
}

void ztbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k, const void* a,
            const int* lda, void* x, const int* incx) {
  return enter<kExport<indexOf("?tbsv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, k, a, lda, x,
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

void cblas_dtpsv(int layout, int uplo, int trans, int diag, int n, const double* ap, double* x, int incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void dtpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const double* ap, double* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_ctpsv(int layout, int uplo, int trans, int diag, int n, const void* ap, void* x, int incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void ctpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* ap, void* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
}

void cblas_ztpsv(int layout, int uplo, int trans, int diag, int n, const void* ap, void* x, int incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, diag, n, ap, x,
                                                                      incx);
}

void ztpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* ap, void* x,
            const int* incx) {
  return enter<kExport<indexOf("?tpsv"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, diag, n, ap, x, incx);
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

void cblas_dger(int layout, int m, int n, double alpha, const double* x, int incx, const double* y, int incy,
                double* a, int lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_R_64F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy, a,
                                                                     lda);
}

void dger_(const int* m, const int* n, const double* alpha, const double* x, const int* incx, const double* y,
           const int* incy, double* a, const int* lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_R_64F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cgeru(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_C_32F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy, a,
                                                                     lda);
}

void cgeru_(const int* m, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_C_32F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_zgeru(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_C_64F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy, a,
                                                                     lda);
}

void zgeru_(const int* m, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?ger"), GLBLAS_C_64F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a, lda);
}

void cblas_cgerc(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?gerc"), GLBLAS_C_32F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy,
                                                                      a, lda);
}

void cgerc_(const int* m, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?gerc"), GLBLAS_C_32F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a,
                                                                        lda);
}

void cblas_zgerc(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?gerc"), GLBLAS_C_64F, kCblas>, void>(layout, m, n, alpha, x, incx, y, incy,
                                                                      a, lda);
}

void zgerc_(const int* m, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?gerc"), GLBLAS_C_64F, kFortran>, void>(m, n, alpha, x, incx, y, incy, a,
                                                                        lda);
}

void cblas_ssyr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* a, int lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, a, lda);
}

void ssyr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* a,
           const int* lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, a, lda);
}

void cblas_dsyr(int layout, int uplo, int n, double alpha, const double* x, int incx, double* a, int lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, a, lda);
}

void dsyr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx, double* a,
           const int* lda) {
  return enter<kExport<indexOf("?syr"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, x, incx, a, lda);
}

void cblas_sspr(int layout, int uplo, int n, float alpha, const float* x, int incx, float* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, ap);
}

void sspr_(const char* uplo, const int* n, const float* alpha, const float* x, const int* incx, float* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_32F, kFortran>, void>(uplo, n, alpha, x, incx, ap);
}

void cblas_dspr(int layout, int uplo, int n, double alpha, const double* x, int incx, double* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, ap);
}

void dspr_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx,
           double* ap) {
  return enter<kExport<indexOf("?spr"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, x, incx, ap);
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

void cblas_dsyr2(int layout, int uplo, int n, double alpha, const double* x, int incx, const double* y,
                 int incy, double* a, int lda) {
  return enter<kExport<indexOf("?syr2"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, a, lda);
}

void dsyr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx,
            const double* y, const int* incy, double* a, const int* lda) {
  return enter<kExport<indexOf("?syr2"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, a,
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

void cblas_dspr2(int layout, int uplo, int n, double alpha, const double* x, int incx, const double* y,
                 int incy, double* ap) {
  return enter<kExport<indexOf("?spr2"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, ap);
}

void dspr2_(const char* uplo, const int* n, const double* alpha, const double* x, const int* incx,
            const double* y, const int* incy, double* ap) {
  return enter<kExport<indexOf("?spr2"), GLBLAS_R_64F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_cher(int layout, int uplo, int n, float alpha, const void* x, int incx, void* a, int lda) {
  return enter<kExport<indexOf("?her"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, a, lda);
}

void cher_(const char* uplo, const int* n, const float* alpha, const void* x, const int* incx, void* a,
           const int* lda) {
  return enter<kExport<indexOf("?her"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, x, incx, a, lda);
}

void cblas_zher(int layout, int uplo, int n, double alpha, const void* x, int incx, void* a, int lda) {
  return enter<kExport<indexOf("?her"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, a, lda);
}

void zher_(const char* uplo, const int* n, const double* alpha, const void* x, const int* incx, void* a,
           const int* lda) {
  return enter<kExport<indexOf("?her"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, x, incx, a, lda);
}

void cblas_chpr(int layout, int uplo, int n, float alpha, const void* x, int incx, void* ap) {
  return enter<kExport<indexOf("?hpr"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, ap);
}

void chpr_(const char* uplo, const int* n, const float* alpha, const void* x, const int* incx, void* ap) {
  return enter<kExport<indexOf("?hpr"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, x, incx, ap);
}

void cblas_zhpr(int layout, int uplo, int n, double alpha, const void* x, int incx, void* ap) {
  return enter<kExport<indexOf("?hpr"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, ap);
}

void zhpr_(const char* uplo, const int* n, const double* alpha, const void* x, const int* incx, void* ap) {
  return enter<kExport<indexOf("?hpr"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, x, incx, ap);
}

void cblas_cher2(int layout, int uplo, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?her2"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, a, lda);
}

void cher2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?her2"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, a,
                                                                        lda);
}

void cblas_zher2(int layout, int uplo, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* a, int lda) {
  return enter<kExport<indexOf("?her2"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, a, lda);
}

void zher2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* a, const int* lda) {
  return enter<kExport<indexOf("?her2"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, a,
                                                                        lda);
}

void cblas_chpr2(int layout, int uplo, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* ap) {
  return enter<kExport<indexOf("?hpr2"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, ap);
}

void chpr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* ap) {
  return enter<kExport<indexOf("?hpr2"), GLBLAS_C_32F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, ap);
}

void cblas_zhpr2(int layout, int uplo, int n, const void* alpha, const void* x, int incx, const void* y,
                 int incy, void* ap) {
  return enter<kExport<indexOf("?hpr2"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, n, alpha, x, incx, y,
                                                                      incy, ap);
}

void zhpr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, const void* y,
            const int* incy, void* ap) {
  return enter<kExport<indexOf("?hpr2"), GLBLAS_C_64F, kFortran>, void>(uplo, n, alpha, x, incx, y, incy, ap);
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

void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha, const double* a,
                 int lda, const double* b, int ldb, double beta, double* c, int ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_R_64F, kCblas>, void>(layout, transa, transb, m, n, k, alpha,
                                                                      a, lda, b, ldb, beta, c, ldc);
}

void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const double* alpha, const double* a, const int* lda, const double* b, const int* ldb,
            const double* beta, double* c, const int* ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_R_64F, kFortran>, void>(transa, transb, m, n, k, alpha, a,
                                                                        lda, b, ldb, beta, c, ldc);
}

void cblas_cgemm(int layout, int transa, int transb, int m, int n, int k, const void* alpha, const void* a,
                 int lda, const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_C_32F, kCblas>, void>(layout, transa, transb, m, n, k, alpha,
                                                                      a, lda, b, ldb, beta, c, ldc);
}

void cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const void* alpha, const void* a, const int* lda, const void* b, const int* ldb, const void* beta,
            void* c, const int* ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_C_32F, kFortran>, void>(transa, transb, m, n, k, alpha, a,
                                                                        lda, b, ldb, beta, c, ldc);
}

void cblas_zgemm(int layout, int transa, int transb, int m, int n, int k, const void* alpha, const void* a,
                 int lda, const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_C_64F, kCblas>, void>(layout, transa, transb, m, n, k, alpha,
                                                                      a, lda, b, ldb, beta, c, ldc);
}

void zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
            const void* alpha, const void* a, const int* lda, const void* b, const int* ldb, const void* beta,
            void* c, const int* ldc) {
  return enter<kExport<indexOf("?gemm"), GLBLAS_C_64F, kFortran>, void>(transa, transb, m, n, k, alpha, a,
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

void cblas_dsymm(int layout, int side, int uplo, int m, int n, double alpha, const double* a, int lda,
                 const double* b, int ldb, double beta, double* c, int ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_R_64F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void dsymm_(const char* side, const char* uplo, const int* m, const int* n, const double* alpha,
            const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c,
            const int* ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_R_64F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
                                                                        ldb, beta, c, ldc);
}

void cblas_csymm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* a, int lda,
                 const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_C_32F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void csymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* a,
            const int* lda, const void* b, const int* ldb, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_C_32F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
                                                                        ldb, beta, c, ldc);
}

void cblas_zsymm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* a, int lda,
                 const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_C_64F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void zsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* a,
            const int* lda, const void* b, const int* ldb, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?symm"), GLBLAS_C_64F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
                                                                        ldb, beta, c, ldc);
}

void cblas_chemm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* a, int lda,
                 const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?hemm"), GLBLAS_C_32F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void chemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* a,
            const int* lda, const void* b, const int* ldb, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?hemm"), GLBLAS_C_32F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
                                                                        ldb, beta, c, ldc);
}

void cblas_zhemm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* a, int lda,
                 const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?hemm"), GLBLAS_C_64F, kCblas>, void>(layout, side, uplo, m, n, alpha, a, lda,
                                                                      b, ldb, beta, c, ldc);
}

void zhemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha, const void* a,
            const int* lda, const void* b, const int* ldb, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?hemm"), GLBLAS_C_64F, kFortran>, void>(side, uplo, m, n, alpha, a, lda, b,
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

void cblas_dsyrk(int layout, int uplo, int trans, int n, int k, double alpha, const double* a, int lda,
                 double beta, double* c, int ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha,
            const double* a, const int* lda, const double* beta, double* c, const int* ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
                                                                        beta, c, ldc);
}

void cblas_csyrk(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                 const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* a,
            const int* lda, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
                                                                        beta, c, ldc);
}

void cblas_zsyrk(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                 const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha, const void* a,
            const int* lda, const void* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?syrk"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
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

void cblas_dsyr2k(int layout, int uplo, int trans, int n, int k, double alpha, const double* a, int lda,
                  const double* b, int ldb, double beta, double* c, int ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_R_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha,
             const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c,
             const int* ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_R_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
                                                                         ldb, beta, c, ldc);
}

void cblas_csyr2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                  const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
             const void* a, const int* lda, const void* b, const int* ldb, const void* beta, void* c,
             const int* ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
                                                                         ldb, beta, c, ldc);
}

void cblas_zsyr2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                  const void* b, int ldb, const void* beta, void* c, int ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
             const void* a, const int* lda, const void* b, const int* ldb, const void* beta, void* c,
             const int* ldc) {
  return enter<kExport<indexOf("?syr2k"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
                                                                         ldb, beta, c, ldc);
}

void cblas_cherk(int layout, int uplo, int trans, int n, int k, float alpha, const void* a, int lda,
                 float beta, void* c, int ldc) {
  return enter<kExport<indexOf("?herk"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void cherk_(const char* uplo, const char* trans, const int* n, const int* k, const float* alpha,
            const void* a, const int* lda, const float* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?herk"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
                                                                        beta, c, ldc);
}

void cblas_zherk(int layout, int uplo, int trans, int n, int k, double alpha, const void* a, int lda,
                 double beta, void* c, int ldc) {
  return enter<kExport<indexOf("?herk"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                      lda, beta, c, ldc);
}

void zherk_(const char* uplo, const char* trans, const int* n, const int* k, const double* alpha,
            const void* a, const int* lda, const double* beta, void* c, const int* ldc) {
  return enter<kExport<indexOf("?herk"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda,
                                                                        beta, c, ldc);
}

void cblas_cher2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                  const void* b, int ldb, float beta, void* c, int ldc) {
  return enter<kExport<indexOf("?her2k"), GLBLAS_C_32F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
             const void* a, const int* lda, const void* b, const int* ldb, const float* beta, void* c,
             const int* ldc) {
  return enter<kExport<indexOf("?her2k"), GLBLAS_C_32F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
                                                                         ldb, beta, c, ldc);
}

void cblas_zher2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* a, int lda,
                  const void* b, int ldb, double beta, void* c, int ldc) {
  return enter<kExport<indexOf("?her2k"), GLBLAS_C_64F, kCblas>, void>(layout, uplo, trans, n, k, alpha, a,
                                                                       lda, b, ldb, beta, c, ldc);
}

void zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
             const void* a, const int* lda, const void* b, const int* ldb, const double* beta, void* c,
             const int* ldc) {
  return enter<kExport<indexOf("?her2k"), GLBLAS_C_64F, kFortran>, void>(uplo, trans, n, k, alpha, a, lda, b,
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

void cblas_dtrmm(int layout, int side, int uplo, int transa, int diag, int m, int n, double alpha,
                 const double* a, int lda, double* b, int ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_R_64F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void dtrmm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const double* alpha, const double* a, const int* lda, double* b, const int* ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_R_64F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

void cblas_ctrmm(int layout, int side, int uplo, int transa, int diag, int m, int n, const void* alpha,
                 const void* a, int lda, void* b, int ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_C_32F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void ctrmm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const void* alpha, const void* a, const int* lda, void* b, const int* ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_C_32F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

void cblas_ztrmm(int layout, int side, int uplo, int transa, int diag, int m, int n, const void* alpha,
                 const void* a, int lda, void* b, int ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_C_64F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void ztrmm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const void* alpha, const void* a, const int* lda, void* b, const int* ldb) {
  return enter<kExport<indexOf("?trmm"), GLBLAS_C_64F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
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

void cblas_dtrsm(int layout, int side, int uplo, int transa, int diag, int m, int n, double alpha,
                 const double* a, int lda, double* b, int ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_R_64F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void dtrsm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const double* alpha, const double* a, const int* lda, double* b, const int* ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_R_64F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

void cblas_ctrsm(int layout, int side, int uplo, int transa, int diag, int m, int n, const void* alpha,
                 const void* a, int lda, void* b, int ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_C_32F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void ctrsm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const void* alpha, const void* a, const int* lda, void* b, const int* ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_C_32F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

void cblas_ztrsm(int layout, int side, int uplo, int transa, int diag, int m, int n, const void* alpha,
                 const void* a, int lda, void* b, int ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_C_64F, kCblas>, void>(layout, side, uplo, transa, diag, m, n,
                                                                      alpha, a, lda, b, ldb);
}

void ztrsm_(const char* side, const char* uplo, const char* transa, const char* diag, const int* m,
            const int* n, const void* alpha, const void* a, const int* lda, void* b, const int* ldb) {
  return enter<kExport<indexOf("?trsm"), GLBLAS_C_64F, kFortran>, void>(side, uplo, transa, diag, m, n, alpha,
                                                                        a, lda, b, ldb);
}

}  // extern "C"
#pragma GCC visibility pop

std::span<const Binding> bindings(NumberType type) {
  switch (type.code()) {
    case GLBLAS_R_32F: {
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
    case GLBLAS_R_64F: {
      static constexpr std::array kAll{
          bindingOf<glblasSwapEx, decltype(cblas_dswap)>(kRoutine<indexOf("?swap")>, GLBLAS_R_64F),
          bindingOf<glblasScalEx, decltype(cblas_dscal)>(kRoutine<indexOf("?scal")>, GLBLAS_R_64F),
          bindingOf<glblasCopyEx, decltype(cblas_dcopy)>(kRoutine<indexOf("?copy")>, GLBLAS_R_64F),
          bindingOf<glblasAxpyEx, decltype(cblas_daxpy)>(kRoutine<indexOf("?axpy")>, GLBLAS_R_64F),
          bindingOf<glblasDotEx, decltype(cblas_ddot)>(kRoutine<indexOf("?dot")>, GLBLAS_R_64F),
          bindingOf<glblasAsumEx, decltype(cblas_dasum)>(kRoutine<indexOf("?asum")>, GLBLAS_R_64F),
          bindingOf<glblasNrm2Ex, decltype(cblas_dnrm2)>(kRoutine<indexOf("?nrm2")>, GLBLAS_R_64F),
          bindingOf<glblasIamaxEx, decltype(cblas_idamax)>(kRoutine<indexOf("i?amax")>, GLBLAS_R_64F),
          bindingOf<glblasRotEx, decltype(cblas_drot)>(kRoutine<indexOf("?rot")>, GLBLAS_R_64F),
          bindingOf<glblasRotmEx, decltype(cblas_drotm)>(kRoutine<indexOf("?rotm")>, GLBLAS_R_64F),
          bindingOf<glblasRotgEx, decltype(cblas_drotg)>(kRoutine<indexOf("?rotg")>, GLBLAS_R_64F),
          bindingOf<glblasRotmgEx, decltype(cblas_drotmg)>(kRoutine<indexOf("?rotmg")>, GLBLAS_R_64F),
          bindingOf<glblasGemvEx, decltype(cblas_dgemv)>(kRoutine<indexOf("?gemv")>, GLBLAS_R_64F),
          bindingOf<glblasGbmvEx, decltype(cblas_dgbmv)>(kRoutine<indexOf("?gbmv")>, GLBLAS_R_64F),
          bindingOf<glblasSymvEx, decltype(cblas_dsymv)>(kRoutine<indexOf("?symv")>, GLBLAS_R_64F),
          bindingOf<glblasSbmvEx, decltype(cblas_dsbmv)>(kRoutine<indexOf("?sbmv")>, GLBLAS_R_64F),
          bindingOf<glblasSpmvEx, decltype(cblas_dspmv)>(kRoutine<indexOf("?spmv")>, GLBLAS_R_64F),
          bindingOf<glblasTrmvEx, decltype(cblas_dtrmv)>(kRoutine<indexOf("?trmv")>, GLBLAS_R_64F),
          bindingOf<glblasTbmvEx, decltype(cblas_dtbmv)>(kRoutine<indexOf("?tbmv")>, GLBLAS_R_64F),
          bindingOf<glblasTpmvEx, decltype(cblas_dtpmv)>(kRoutine<indexOf("?tpmv")>, GLBLAS_R_64F),
          bindingOf<glblasTrsvEx, decltype(cblas_dtrsv)>(kRoutine<indexOf("?trsv")>, GLBLAS_R_64F),
          bindingOf<glblasTbsvEx, decltype(cblas_dtbsv)>(kRoutine<indexOf("?tbsv")>, GLBLAS_R_64F),
          bindingOf<glblasTpsvEx, decltype(cblas_dtpsv)>(kRoutine<indexOf("?tpsv")>, GLBLAS_R_64F),
          bindingOf<glblasGerEx, decltype(cblas_dger)>(kRoutine<indexOf("?ger")>, GLBLAS_R_64F),
          bindingOf<glblasSyrEx, decltype(cblas_dsyr)>(kRoutine<indexOf("?syr")>, GLBLAS_R_64F),
          bindingOf<glblasSprEx, decltype(cblas_dspr)>(kRoutine<indexOf("?spr")>, GLBLAS_R_64F),
          bindingOf<glblasSyr2Ex, decltype(cblas_dsyr2)>(kRoutine<indexOf("?syr2")>, GLBLAS_R_64F),
          bindingOf<glblasSpr2Ex, decltype(cblas_dspr2)>(kRoutine<indexOf("?spr2")>, GLBLAS_R_64F),
          bindingOf<glblasGemmEx, decltype(cblas_dgemm)>(kRoutine<indexOf("?gemm")>, GLBLAS_R_64F),
          bindingOf<glblasSymmEx, decltype(cblas_dsymm)>(kRoutine<indexOf("?symm")>, GLBLAS_R_64F),
          bindingOf<glblasSyrkEx, decltype(cblas_dsyrk)>(kRoutine<indexOf("?syrk")>, GLBLAS_R_64F),
          bindingOf<glblasSyr2kEx, decltype(cblas_dsyr2k)>(kRoutine<indexOf("?syr2k")>, GLBLAS_R_64F),
          bindingOf<glblasTrmmEx, decltype(cblas_dtrmm)>(kRoutine<indexOf("?trmm")>, GLBLAS_R_64F),
          bindingOf<glblasTrsmEx, decltype(cblas_dtrsm)>(kRoutine<indexOf("?trsm")>, GLBLAS_R_64F),
      };
      return kAll;
    }
    case GLBLAS_C_32F: {
      static constexpr std::array kAll{
          bindingOf<glblasSwapEx, decltype(cblas_cswap)>(kRoutine<indexOf("?swap")>, GLBLAS_C_32F),
          bindingOf<glblasScalEx, decltype(cblas_cscal)>(kRoutine<indexOf("?scal")>, GLBLAS_C_32F),
          bindingOf<glblasScalRealEx, decltype(cblas_csscal)>(kRoutine<indexOf("?scalReal")>, GLBLAS_C_32F),
          bindingOf<glblasCopyEx, decltype(cblas_ccopy)>(kRoutine<indexOf("?copy")>, GLBLAS_C_32F),
          bindingOf<glblasAxpyEx, decltype(cblas_caxpy)>(kRoutine<indexOf("?axpy")>, GLBLAS_C_32F),
          bindingOf<glblasDotEx, decltype(cblas_cdotu_sub)>(kRoutine<indexOf("?dot")>, GLBLAS_C_32F),
          bindingOf<glblasDotcEx, decltype(cblas_cdotc_sub)>(kRoutine<indexOf("?dotc")>, GLBLAS_C_32F),
          bindingOf<glblasAsumEx, decltype(cblas_scasum)>(kRoutine<indexOf("?asum")>, GLBLAS_C_32F),
          bindingOf<glblasNrm2Ex, decltype(cblas_scnrm2)>(kRoutine<indexOf("?nrm2")>, GLBLAS_C_32F),
          bindingOf<glblasIamaxEx, decltype(cblas_icamax)>(kRoutine<indexOf("i?amax")>, GLBLAS_C_32F),
          bindingOf<glblasRotEx, decltype(cblas_csrot)>(kRoutine<indexOf("?rot")>, GLBLAS_C_32F),
          bindingOf<glblasRotgEx, decltype(cblas_crotg)>(kRoutine<indexOf("?rotg")>, GLBLAS_C_32F),
          bindingOf<glblasGemvEx, decltype(cblas_cgemv)>(kRoutine<indexOf("?gemv")>, GLBLAS_C_32F),
          bindingOf<glblasGbmvEx, decltype(cblas_cgbmv)>(kRoutine<indexOf("?gbmv")>, GLBLAS_C_32F),
          bindingOf<glblasHemvEx, decltype(cblas_chemv)>(kRoutine<indexOf("?hemv")>, GLBLAS_C_32F),
          bindingOf<glblasHbmvEx, decltype(cblas_chbmv)>(kRoutine<indexOf("?hbmv")>, GLBLAS_C_32F),
          bindingOf<glblasHpmvEx, decltype(cblas_chpmv)>(kRoutine<indexOf("?hpmv")>, GLBLAS_C_32F),
          bindingOf<glblasTrmvEx, decltype(cblas_ctrmv)>(kRoutine<indexOf("?trmv")>, GLBLAS_C_32F),
          bindingOf<glblasTbmvEx, decltype(cblas_ctbmv)>(kRoutine<indexOf("?tbmv")>, GLBLAS_C_32F),
          bindingOf<glblasTpmvEx, decltype(cblas_ctpmv)>(kRoutine<indexOf("?tpmv")>, GLBLAS_C_32F),
          bindingOf<glblasTrsvEx, decltype(cblas_ctrsv)>(kRoutine<indexOf("?trsv")>, GLBLAS_C_32F),
          bindingOf<glblasTbsvEx, decltype(cblas_ctbsv)>(kRoutine<indexOf("?tbsv")>, GLBLAS_C_32F),
          bindingOf<glblasTpsvEx, decltype(cblas_ctpsv)>(kRoutine<indexOf("?tpsv")>, GLBLAS_C_32F),
          bindingOf<glblasGerEx, decltype(cblas_cgeru)>(kRoutine<indexOf("?ger")>, GLBLAS_C_32F),
          bindingOf<glblasGercEx, decltype(cblas_cgerc)>(kRoutine<indexOf("?gerc")>, GLBLAS_C_32F),
          bindingOf<glblasHerEx, decltype(cblas_cher)>(kRoutine<indexOf("?her")>, GLBLAS_C_32F),
          bindingOf<glblasHprEx, decltype(cblas_chpr)>(kRoutine<indexOf("?hpr")>, GLBLAS_C_32F),
          bindingOf<glblasHer2Ex, decltype(cblas_cher2)>(kRoutine<indexOf("?her2")>, GLBLAS_C_32F),
          bindingOf<glblasHpr2Ex, decltype(cblas_chpr2)>(kRoutine<indexOf("?hpr2")>, GLBLAS_C_32F),
          bindingOf<glblasGemmEx, decltype(cblas_cgemm)>(kRoutine<indexOf("?gemm")>, GLBLAS_C_32F),
          bindingOf<glblasSymmEx, decltype(cblas_csymm)>(kRoutine<indexOf("?symm")>, GLBLAS_C_32F),
          bindingOf<glblasHemmEx, decltype(cblas_chemm)>(kRoutine<indexOf("?hemm")>, GLBLAS_C_32F),
          bindingOf<glblasSyrkEx, decltype(cblas_csyrk)>(kRoutine<indexOf("?syrk")>, GLBLAS_C_32F),
          bindingOf<glblasSyr2kEx, decltype(cblas_csyr2k)>(kRoutine<indexOf("?syr2k")>, GLBLAS_C_32F),
          bindingOf<glblasHerkEx, decltype(cblas_cherk)>(kRoutine<indexOf("?herk")>, GLBLAS_C_32F),
          bindingOf<glblasHer2kEx, decltype(cblas_cher2k)>(kRoutine<indexOf("?her2k")>, GLBLAS_C_32F),
          bindingOf<glblasTrmmEx, decltype(cblas_ctrmm)>(kRoutine<indexOf("?trmm")>, GLBLAS_C_32F),
          bindingOf<glblasTrsmEx, decltype(cblas_ctrsm)>(kRoutine<indexOf("?trsm")>, GLBLAS_C_32F),
      };
      return kAll;
    }
    case GLBLAS_C_64F: {
      static constexpr std::array kAll{
          bindingOf<glblasSwapEx, decltype(cblas_zswap)>(kRoutine<indexOf("?swap")>, GLBLAS_C_64F),
          bindingOf<glblasScalEx, decltype(cblas_zscal)>(kRoutine<indexOf("?scal")>, GLBLAS_C_64F),
          bindingOf<glblasScalRealEx, decltype(cblas_zdscal)>(kRoutine<indexOf("?scalReal")>, GLBLAS_C_64F),
          bindingOf<glblasCopyEx, decltype(cblas_zcopy)>(kRoutine<indexOf("?copy")>, GLBLAS_C_64F),
          bindingOf<glblasAxpyEx, decltype(cblas_zaxpy)>(kRoutine<indexOf("?axpy")>, GLBLAS_C_64F),
          bindingOf<glblasDotEx, decltype(cblas_zdotu_sub)>(kRoutine<indexOf("?dot")>, GLBLAS_C_64F),
          bindingOf<glblasDotcEx, decltype(cblas_zdotc_sub)>(kRoutine<indexOf("?dotc")>, GLBLAS_C_64F),
          bindingOf<glblasAsumEx, decltype(cblas_dzasum)>(kRoutine<indexOf("?asum")>, GLBLAS_C_64F),
          bindingOf<glblasNrm2Ex, decltype(cblas_dznrm2)>(kRoutine<indexOf("?nrm2")>, GLBLAS_C_64F),
          bindingOf<glblasIamaxEx, decltype(cblas_izamax)>(kRoutine<indexOf("i?amax")>, GLBLAS_C_64F),
          bindingOf<glblasRotEx, decltype(cblas_zdrot)>(kRoutine<indexOf("?rot")>, GLBLAS_C_64F),
          bindingOf<glblasRotgEx, decltype(cblas_zrotg)>(kRoutine<indexOf("?rotg")>, GLBLAS_C_64F),
          bindingOf<glblasGemvEx, decltype(cblas_zgemv)>(kRoutine<indexOf("?gemv")>, GLBLAS_C_64F),
          bindingOf<glblasGbmvEx, decltype(cblas_zgbmv)>(kRoutine<indexOf("?gbmv")>, GLBLAS_C_64F),
          bindingOf<glblasHemvEx, decltype(cblas_zhemv)>(kRoutine<indexOf("?hemv")>, GLBLAS_C_64F),
          bindingOf<glblasHbmvEx, decltype(cblas_zhbmv)>(kRoutine<indexOf("?hbmv")>, GLBLAS_C_64F),
          bindingOf<glblasHpmvEx, decltype(cblas_zhpmv)>(kRoutine<indexOf("?hpmv")>, GLBLAS_C_64F),
          bindingOf<glblasTrmvEx, decltype(cblas_ztrmv)>(kRoutine<indexOf("?trmv")>, GLBLAS_C_64F),
          bindingOf<glblasTbmvEx, decltype(cblas_ztbmv)>(kRoutine<indexOf("?tbmv")>, GLBLAS_C_64F),
          bindingOf<glblasTpmvEx, decltype(cblas_ztpmv)>(kRoutine<indexOf("?tpmv")>, GLBLAS_C_64F),
          bindingOf<glblasTrsvEx, decltype(cblas_ztrsv)>(kRoutine<indexOf("?trsv")>, GLBLAS_C_64F),
          bindingOf<glblasTbsvEx, decltype(cblas_ztbsv)>(kRoutine<indexOf("?tbsv")>, GLBLAS_C_64F),
          bindingOf<glblasTpsvEx, decltype(cblas_ztpsv)>(kRoutine<indexOf("?tpsv")>, GLBLAS_C_64F),
          bindingOf<glblasGerEx, decltype(cblas_zgeru)>(kRoutine<indexOf("?ger")>, GLBLAS_C_64F),
          bindingOf<glblasGercEx, decltype(cblas_zgerc)>(kRoutine<indexOf("?gerc")>, GLBLAS_C_64F),
          bindingOf<glblasHerEx, decltype(cblas_zher)>(kRoutine<indexOf("?her")>, GLBLAS_C_64F),
          bindingOf<glblasHprEx, decltype(cblas_zhpr)>(kRoutine<indexOf("?hpr")>, GLBLAS_C_64F),
          bindingOf<glblasHer2Ex, decltype(cblas_zher2)>(kRoutine<indexOf("?her2")>, GLBLAS_C_64F),
          bindingOf<glblasHpr2Ex, decltype(cblas_zhpr2)>(kRoutine<indexOf("?hpr2")>, GLBLAS_C_64F),
          bindingOf<glblasGemmEx, decltype(cblas_zgemm)>(kRoutine<indexOf("?gemm")>, GLBLAS_C_64F),
          bindingOf<glblasSymmEx, decltype(cblas_zsymm)>(kRoutine<indexOf("?symm")>, GLBLAS_C_64F),
          bindingOf<glblasHemmEx, decltype(cblas_zhemm)>(kRoutine<indexOf("?hemm")>, GLBLAS_C_64F),
          bindingOf<glblasSyrkEx, decltype(cblas_zsyrk)>(kRoutine<indexOf("?syrk")>, GLBLAS_C_64F),
          bindingOf<glblasSyr2kEx, decltype(cblas_zsyr2k)>(kRoutine<indexOf("?syr2k")>, GLBLAS_C_64F),
          bindingOf<glblasHerkEx, decltype(cblas_zherk)>(kRoutine<indexOf("?herk")>, GLBLAS_C_64F),
          bindingOf<glblasHer2kEx, decltype(cblas_zher2k)>(kRoutine<indexOf("?her2k")>, GLBLAS_C_64F),
          bindingOf<glblasTrmmEx, decltype(cblas_ztrmm)>(kRoutine<indexOf("?trmm")>, GLBLAS_C_64F),
          bindingOf<glblasTrsmEx, decltype(cblas_ztrsm)>(kRoutine<indexOf("?trsm")>, GLBLAS_C_64F),
      };
      return kAll;
    }
  }
  return {};
}

}  // namespace glblas::dropin
