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

glblasStatus_t glblasDswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?swap")>, GLBLAS_R_64F, false}, blas::swap,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasCswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?swap")>, GLBLAS_C_32F, false}, blas::swap,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasZswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?swap")>, GLBLAS_C_64F, false}, blas::swap,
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

glblasStatus_t glblasDscal(int n, double alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, GLBLAS_R_64F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasCscal(int n, glblasComplex alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, GLBLAS_C_32F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasZscal(int n, glblasDoubleComplex alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, GLBLAS_C_64F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasScalEx(glblasDataType_t type, int n, const void* alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scal")>, type, true}, blas::scale, {n, alpha, x, incx});
}

glblasStatus_t glblasCsscal(int n, float alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scalReal")>, GLBLAS_C_32F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasZdscal(int n, double alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scalReal")>, GLBLAS_C_64F, false}, blas::scale,
                  {n, &alpha, x, incx});
}

glblasStatus_t glblasScalRealEx(glblasDataType_t type, int n, const void* alpha, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?scalReal")>, type, true}, blas::scale, {n, alpha, x, incx});
}

glblasStatus_t glblasScopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, GLBLAS_R_32F, false}, blas::copy,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasDcopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, GLBLAS_R_64F, false}, blas::copy,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasCcopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, GLBLAS_C_32F, false}, blas::copy,
                  {n, x, incx, y, incy});
}

glblasStatus_t glblasZcopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?copy")>, GLBLAS_C_64F, false}, blas::copy,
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

glblasStatus_t glblasDaxpy(int n, double alpha, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpy")>, GLBLAS_R_64F, false}, blas::addScaled,
                  {n, &alpha, x, incx, y, incy});
}

glblasStatus_t glblasCaxpy(int n, glblasComplex alpha, const void* x, int incx, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpy")>, GLBLAS_C_32F, false}, blas::addScaled,
                  {n, &alpha, x, incx, y, incy});
}

glblasStatus_t glblasZaxpy(int n, glblasDoubleComplex alpha, const void* x, int incx, glblasMemory_t y,
                           int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpy")>, GLBLAS_C_64F, false}, blas::addScaled,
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

glblasStatus_t glblasDaxpby(int n, double alpha, const void* x, int incx, double beta, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpby")>, GLBLAS_R_64F, false}, blas::addScaled,
                  {n, &alpha, x, incx, &beta, y, incy});
}

glblasStatus_t glblasCaxpby(int n, glblasComplex alpha, const void* x, int incx, glblasComplex beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpby")>, GLBLAS_C_32F, false}, blas::addScaled,
                  {n, &alpha, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZaxpby(int n, glblasDoubleComplex alpha, const void* x, int incx,
                            glblasDoubleComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?axpby")>, GLBLAS_C_64F, false}, blas::addScaled,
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

glblasStatus_t glblasDdot(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, GLBLAS_R_64F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasCdotu(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, GLBLAS_C_32F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasZdotu(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, GLBLAS_C_64F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasDotEx(glblasDataType_t type, int n, void* result, const void* x, int incx, const void* y,
                           int incy) {
  return api::run({__func__, kRoutine<indexOf("?dot")>, type, true}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasCdotc(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dotc")>, GLBLAS_C_32F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasZdotc(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dotc")>, GLBLAS_C_64F, false}, blas::dot,
                  {n, result, x, incx, y, incy});
}

glblasStatus_t glblasDotcEx(glblasDataType_t type, int n, void* result, const void* x, int incx,
                            const void* y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?dotc")>, type, true}, blas::dot,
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

glblasStatus_t glblasDasum(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?asum")>, GLBLAS_R_64F, false}, blas::sumOfMagnitudes,
                  {n, result, x, incx});
}

glblasStatus_t glblasScasum(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?asum")>, GLBLAS_C_32F, false}, blas::sumOfMagnitudes,
                  {n, result, x, incx});
}

glblasStatus_t glblasDzasum(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?asum")>, GLBLAS_C_64F, false}, blas::sumOfMagnitudes,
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

glblasStatus_t glblasDnrm2(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, GLBLAS_R_64F, false}, blas::norm,
                  {n, result, x, incx});
}

glblasStatus_t glblasScnrm2(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, GLBLAS_C_32F, false}, blas::norm,
                  {n, result, x, incx});
}

glblasStatus_t glblasDznrm2(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, GLBLAS_C_64F, false}, blas::norm,
                  {n, result, x, incx});
}

glblasStatus_t glblasNrm2Ex(glblasDataType_t type, int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?nrm2")>, type, true}, blas::norm, {n, result, x, incx});
}

glblasStatus_t glblasIsamax(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, GLBLAS_R_32F, false}, blas::findLargest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIdamax(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, GLBLAS_R_64F, false}, blas::findLargest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIcamax(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, GLBLAS_C_32F, false}, blas::findLargest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIzamax(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amax")>, GLBLAS_C_64F, false}, blas::findLargest,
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

glblasStatus_t glblasIdamin(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amin")>, GLBLAS_R_64F, false}, blas::findSmallest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIcamin(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amin")>, GLBLAS_C_32F, false}, blas::findSmallest,
                  {n, result, x, incx});
}

glblasStatus_t glblasIzamin(int n, void* result, const void* x, int incx) {
  return api::run({__func__, kRoutine<indexOf("i?amin")>, GLBLAS_C_64F, false}, blas::findSmallest,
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

glblasStatus_t glblasDrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy, double c, double s) {
  return api::run({__func__, kRoutine<indexOf("?rot")>, GLBLAS_R_64F, false}, blas::rotate,
                  {n, x, incx, y, incy, &c, &s});
}

glblasStatus_t glblasCsrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy, float c, float s) {
  return api::run({__func__, kRoutine<indexOf("?rot")>, GLBLAS_C_32F, false}, blas::rotate,
                  {n, x, incx, y, incy, &c, &s});
}

glblasStatus_t glblasZdrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy, double c,
                           double s) {
  return api::run({__func__, kRoutine<indexOf("?rot")>, GLBLAS_C_64F, false}, blas::rotate,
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

glblasStatus_t glblasDrotm(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                           const double* param) {
  return api::run({__func__, kRoutine<indexOf("?rotm")>, GLBLAS_R_64F, false}, blas::rotateFromLast,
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

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasDrotg(double* a, double* b, double* c, double* s) {
  return api::run({__func__, kRoutine<indexOf("?rotg")>, GLBLAS_R_64F, false}, blas::findRotation,
                  {a, b, c, s});
}

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasCrotg(glblasComplex* a, glblasComplex* b, float* c, glblasComplex* s) {
  return api::run({__func__, kRoutine<indexOf("?rotg")>, GLBLAS_C_32F, false}, blas::findRotation,
                  {a, b, c, s});
}

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasZrotg(glblasDoubleComplex* a, glblasDoubleComplex* b, double* c,
                           glblasDoubleComplex* s) {
  return api::run({__func__, kRoutine<indexOf("?rotg")>, GLBLAS_C_64F, false}, blas::findRotation,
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

// NOLINTNEXTLINE(readability-non-const-parameter)
glblasStatus_t glblasDrotmg(double* d1, double* d2, double* x1, double y1, double* param) {
  return api::run({__func__, kRoutine<indexOf("?rotmg")>, GLBLAS_R_64F, false}, blas::findModifiedRotation,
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

glblasStatus_t glblasDgemv(glblasOperation_t trans, int m, int n, double alpha, const void* a, int lda,
                           const void* x, int incx, double beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gemv")>, GLBLAS_R_64F, false}, blas::multiply,
                  {trans, m, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasCgemv(glblasOperation_t trans, int m, int n, glblasComplex alpha, const void* a, int lda,
                           const void* x, int incx, glblasComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gemv")>, GLBLAS_C_32F, false}, blas::multiply,
                  {trans, m, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZgemv(glblasOperation_t trans, int m, int n, glblasDoubleComplex alpha, const void* a,
                           int lda, const void* x, int incx, glblasDoubleComplex beta, glblasMemory_t y,
                           int incy) {
  return api::run({__func__, kRoutine<indexOf("?gemv")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDgemvStridedBatched(glblasOperation_t trans, int m, int n, double alpha, const void* a,
                                         int lda, long long strideA, const void* x, int incx,
                                         long long strideX, double beta, glblasMemory_t y, int incy,
                                         long long strideY, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemvStridedBatched")>, GLBLAS_R_64F, false}, blas::multiply,
      {trans, m, n, &alpha, a, lda, strideA, x, incx, strideX, &beta, y, incy, strideY, batchCount});
}

glblasStatus_t glblasCgemvStridedBatched(glblasOperation_t trans, int m, int n, glblasComplex alpha,
                                         const void* a, int lda, long long strideA, const void* x, int incx,
                                         long long strideX, glblasComplex beta, glblasMemory_t y, int incy,
                                         long long strideY, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemvStridedBatched")>, GLBLAS_C_32F, false}, blas::multiply,
      {trans, m, n, &alpha, a, lda, strideA, x, incx, strideX, &beta, y, incy, strideY, batchCount});
}

glblasStatus_t glblasZgemvStridedBatched(glblasOperation_t trans, int m, int n, glblasDoubleComplex alpha,
                                         const void* a, int lda, long long strideA, const void* x, int incx,
                                         long long strideX, glblasDoubleComplex beta, glblasMemory_t y,
                                         int incy, long long strideY, int batchCount) {
  return api::run(
      {__func__, kRoutine<indexOf("?gemvStridedBatched")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, double alpha, const void* a,
                           int lda, const void* x, int incx, double beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gbmv")>, GLBLAS_R_64F, false}, blas::multiply,
                  {trans, m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasCgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, glblasComplex alpha,
                           const void* a, int lda, const void* x, int incx, glblasComplex beta,
                           glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gbmv")>, GLBLAS_C_32F, false}, blas::multiply,
                  {trans, m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZgbmv(glblasOperation_t trans, int m, int n, int kl, int ku, glblasDoubleComplex alpha,
                           const void* a, int lda, const void* x, int incx, glblasDoubleComplex beta,
                           glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?gbmv")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDsymv(glblasFillMode_t uplo, int n, double alpha, const void* a, int lda, const void* x,
                           int incx, double beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?symv")>, GLBLAS_R_64F, false}, blas::multiplySymmetric,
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

glblasStatus_t glblasDsbmv(glblasFillMode_t uplo, int n, int k, double alpha, const void* a, int lda,
                           const void* x, int incx, double beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?sbmv")>, GLBLAS_R_64F, false}, blas::multiplySymmetric,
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

glblasStatus_t glblasDspmv(glblasFillMode_t uplo, int n, double alpha, const void* ap, const void* x,
                           int incx, double beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?spmv")>, GLBLAS_R_64F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, ap, x, incx, &beta, y, incy});
}

glblasStatus_t glblasSpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* ap, const void* x, int incx, const void* beta, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?spmv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, alpha, ap, x, incx, beta, y, incy});
}

glblasStatus_t glblasChemv(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* a, int lda,
                           const void* x, int incx, glblasComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hemv")>, GLBLAS_C_32F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZhemv(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha, const void* a, int lda,
                           const void* x, int incx, glblasDoubleComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hemv")>, GLBLAS_C_64F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasHemvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* a, int lda, const void* x, int incx, const void* beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hemv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasChbmv(glblasFillMode_t uplo, int n, int k, glblasComplex alpha, const void* a, int lda,
                           const void* x, int incx, glblasComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hbmv")>, GLBLAS_C_32F, false}, blas::multiplySymmetric,
                  {uplo, n, k, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZhbmv(glblasFillMode_t uplo, int n, int k, glblasDoubleComplex alpha, const void* a,
                           int lda, const void* x, int incx, glblasDoubleComplex beta, glblasMemory_t y,
                           int incy) {
  return api::run({__func__, kRoutine<indexOf("?hbmv")>, GLBLAS_C_64F, false}, blas::multiplySymmetric,
                  {uplo, n, k, &alpha, a, lda, x, incx, &beta, y, incy});
}

glblasStatus_t glblasHbmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, int k, const void* alpha,
                            const void* a, int lda, const void* x, int incx, const void* beta,
                            glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hbmv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, k, alpha, a, lda, x, incx, beta, y, incy});
}

glblasStatus_t glblasChpmv(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* ap, const void* x,
                           int incx, glblasComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hpmv")>, GLBLAS_C_32F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, ap, x, incx, &beta, y, incy});
}

glblasStatus_t glblasZhpmv(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha, const void* ap,
                           const void* x, int incx, glblasDoubleComplex beta, glblasMemory_t y, int incy) {
  return api::run({__func__, kRoutine<indexOf("?hpmv")>, GLBLAS_C_64F, false}, blas::multiplySymmetric,
                  {uplo, n, &alpha, ap, x, incx, &beta, y, incy});
}

glblasStatus_t glblasHpmvEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* ap, const void* x, int incx, const void* beta, glblasMemory_t y,
                            int incy) {
  return api::run({__func__, kRoutine<indexOf("?hpmv")>, type, true}, blas::multiplySymmetric,
                  {uplo, n, alpha, ap, x, incx, beta, y, incy});
}

glblasStatus_t glblasStrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasDtrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, GLBLAS_R_64F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasCtrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, GLBLAS_C_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasZtrmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trmv")>, GLBLAS_C_64F, false}, blas::multiplyTriangular,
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

glblasStatus_t glblasDtbmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbmv")>, GLBLAS_R_64F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasCtbmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbmv")>, GLBLAS_C_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasZtbmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbmv")>, GLBLAS_C_64F, false}, blas::multiplyTriangular,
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

glblasStatus_t glblasDtpmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpmv")>, GLBLAS_R_64F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasCtpmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpmv")>, GLBLAS_C_32F, false}, blas::multiplyTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasZtpmv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpmv")>, GLBLAS_C_64F, false}, blas::multiplyTriangular,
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

glblasStatus_t glblasDtrsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trsv")>, GLBLAS_R_64F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasCtrsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trsv")>, GLBLAS_C_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, a, lda, x, incx});
}

glblasStatus_t glblasZtrsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?trsv")>, GLBLAS_C_64F, false}, blas::solveTriangular,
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

glblasStatus_t glblasDtbsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbsv")>, GLBLAS_R_64F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasCtbsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbsv")>, GLBLAS_C_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, k, a, lda, x, incx});
}

glblasStatus_t glblasZtbsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           int k, const void* a, int lda, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tbsv")>, GLBLAS_C_64F, false}, blas::solveTriangular,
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

glblasStatus_t glblasDtpsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpsv")>, GLBLAS_R_64F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasCtpsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpsv")>, GLBLAS_C_32F, false}, blas::solveTriangular,
                  {uplo, trans, diag, n, ap, x, incx});
}

glblasStatus_t glblasZtpsv(glblasFillMode_t uplo, glblasOperation_t trans, glblasDiagType_t diag, int n,
                           const void* ap, glblasMemory_t x, int incx) {
  return api::run({__func__, kRoutine<indexOf("?tpsv")>, GLBLAS_C_64F, false}, blas::solveTriangular,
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

glblasStatus_t glblasDger(int m, int n, double alpha, const void* x, int incx, const void* y, int incy,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, GLBLAS_R_64F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasCgeru(int m, int n, glblasComplex alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, GLBLAS_C_32F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasZgeru(int m, int n, glblasDoubleComplex alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, GLBLAS_C_64F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasGerEx(glblasDataType_t type, int m, int n, const void* alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?ger")>, type, true}, blas::addOuterProduct,
                  {m, n, alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasCgerc(int m, int n, glblasComplex alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?gerc")>, GLBLAS_C_32F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasZgerc(int m, int n, glblasDoubleComplex alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?gerc")>, GLBLAS_C_64F, false}, blas::addOuterProduct,
                  {m, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasGercEx(glblasDataType_t type, int m, int n, const void* alpha, const void* x, int incx,
                            const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?gerc")>, type, true}, blas::addOuterProduct,
                  {m, n, alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasSsyr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr")>, GLBLAS_R_32F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, a, lda});
}

glblasStatus_t glblasDsyr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr")>, GLBLAS_R_64F, false}, blas::addOuterProduct,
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

glblasStatus_t glblasDspr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                          glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr")>, GLBLAS_R_64F, false}, blas::addOuterProduct,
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

glblasStatus_t glblasDsyr2(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?syr2")>, GLBLAS_R_64F, false}, blas::addBothOuterProducts,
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

glblasStatus_t glblasDspr2(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx, const void* y,
                           int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr2")>, GLBLAS_R_64F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasSpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* x, int incx, const void* y, int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?spr2")>, type, true}, blas::addBothOuterProducts,
                  {uplo, n, alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasCher(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her")>, GLBLAS_C_32F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, a, lda});
}

glblasStatus_t glblasZher(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                          glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her")>, GLBLAS_C_64F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, a, lda});
}

glblasStatus_t glblasHerEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                           const void* x, int incx, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her")>, type, true}, blas::addOuterProduct,
                  {uplo, n, alpha, x, incx, a, lda});
}

glblasStatus_t glblasChpr(glblasFillMode_t uplo, int n, float alpha, const void* x, int incx,
                          glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr")>, GLBLAS_C_32F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, ap});
}

glblasStatus_t glblasZhpr(glblasFillMode_t uplo, int n, double alpha, const void* x, int incx,
                          glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr")>, GLBLAS_C_64F, false}, blas::addOuterProduct,
                  {uplo, n, &alpha, x, incx, ap});
}

glblasStatus_t glblasHprEx(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                           const void* x, int incx, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr")>, type, true}, blas::addOuterProduct,
                  {uplo, n, alpha, x, incx, ap});
}

glblasStatus_t glblasCher2(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her2")>, GLBLAS_C_32F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasZher2(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her2")>, GLBLAS_C_64F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasHer2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* x, int incx, const void* y, int incy, glblasMemory_t a, int lda) {
  return api::run({__func__, kRoutine<indexOf("?her2")>, type, true}, blas::addBothOuterProducts,
                  {uplo, n, alpha, x, incx, y, incy, a, lda});
}

glblasStatus_t glblasChpr2(glblasFillMode_t uplo, int n, glblasComplex alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr2")>, GLBLAS_C_32F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasZhpr2(glblasFillMode_t uplo, int n, glblasDoubleComplex alpha, const void* x, int incx,
                           const void* y, int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr2")>, GLBLAS_C_64F, false}, blas::addBothOuterProducts,
                  {uplo, n, &alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasHpr2Ex(glblasDataType_t type, glblasFillMode_t uplo, int n, const void* alpha,
                            const void* x, int incx, const void* y, int incy, glblasMemory_t ap) {
  return api::run({__func__, kRoutine<indexOf("?hpr2")>, type, true}, blas::addBothOuterProducts,
                  {uplo, n, alpha, x, incx, y, incy, ap});
}

glblasStatus_t glblasSgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           float alpha, const void* a, int lda, const void* b, int ldb, float beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, GLBLAS_R_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasDgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           double alpha, const void* a, int lda, const void* b, int ldb, double beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, GLBLAS_R_64F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasCgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           glblasComplex alpha, const void* a, int lda, const void* b, int ldb,
                           glblasComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, GLBLAS_C_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasZgemm(glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k,
                           glblasDoubleComplex alpha, const void* a, int lda, const void* b, int ldb,
                           glblasDoubleComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?gemm")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, double alpha, const void* a, int lda, long long strideA,
                                         const void* b, int ldb, long long strideB, double beta,
                                         glblasMemory_t c, int ldc, long long strideC, int batchCount) {
  return api::run({__func__, kRoutine<indexOf("?gemmStridedBatched")>, GLBLAS_R_64F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, strideA, b, ldb, strideB, &beta, c, ldc, strideC,
                   batchCount});
}

glblasStatus_t glblasCgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, glblasComplex alpha, const void* a, int lda,
                                         long long strideA, const void* b, int ldb, long long strideB,
                                         glblasComplex beta, glblasMemory_t c, int ldc, long long strideC,
                                         int batchCount) {
  return api::run({__func__, kRoutine<indexOf("?gemmStridedBatched")>, GLBLAS_C_32F, false}, blas::multiply,
                  {transa, transb, m, n, k, &alpha, a, lda, strideA, b, ldb, strideB, &beta, c, ldc, strideC,
                   batchCount});
}

glblasStatus_t glblasZgemmStridedBatched(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                                         int k, glblasDoubleComplex alpha, const void* a, int lda,
                                         long long strideA, const void* b, int ldb, long long strideB,
                                         glblasDoubleComplex beta, glblasMemory_t c, int ldc,
                                         long long strideC, int batchCount) {
  return api::run({__func__, kRoutine<indexOf("?gemmStridedBatched")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n, double alpha,
                           const void* a, int lda, const void* b, int ldb, double beta, glblasMemory_t c,
                           int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, GLBLAS_R_64F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasCsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n, glblasComplex alpha,
                           const void* a, int lda, const void* b, int ldb, glblasComplex beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, GLBLAS_C_32F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasZsymm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                           glblasDoubleComplex alpha, const void* a, int lda, const void* b, int ldb,
                           glblasDoubleComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, GLBLAS_C_64F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasSymmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                            const void* alpha, const void* a, int lda, const void* b, int ldb,
                            const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?symm")>, type, true}, blas::multiplySymmetric,
                  {side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasChemm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n, glblasComplex alpha,
                           const void* a, int lda, const void* b, int ldb, glblasComplex beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?hemm")>, GLBLAS_C_32F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasZhemm(glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                           glblasDoubleComplex alpha, const void* a, int lda, const void* b, int ldb,
                           glblasDoubleComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?hemm")>, GLBLAS_C_64F, false}, blas::multiplySymmetric,
                  {side, uplo, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasHemmEx(glblasDataType_t type, glblasSideMode_t side, glblasFillMode_t uplo, int m, int n,
                            const void* alpha, const void* a, int lda, const void* b, int ldb,
                            const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?hemm")>, type, true}, blas::multiplySymmetric,
                  {side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasSsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                           const void* a, int lda, float beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, GLBLAS_R_32F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasDsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, double alpha,
                           const void* a, int lda, double beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, GLBLAS_R_64F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasCsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, glblasComplex alpha,
                           const void* a, int lda, glblasComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, GLBLAS_C_32F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasZsyrk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                           glblasDoubleComplex alpha, const void* a, int lda, glblasDoubleComplex beta,
                           glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syrk")>, GLBLAS_C_64F, false}, blas::multiply,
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

glblasStatus_t glblasDsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, double alpha,
                            const void* a, int lda, const void* b, int ldb, double beta, glblasMemory_t c,
                            int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, GLBLAS_R_64F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasCsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, glblasComplex alpha,
                            const void* a, int lda, const void* b, int ldb, glblasComplex beta,
                            glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, GLBLAS_C_32F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasZsyr2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                            glblasDoubleComplex alpha, const void* a, int lda, const void* b, int ldb,
                            glblasDoubleComplex beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, GLBLAS_C_64F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasSyr2kEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans, int n,
                             int k, const void* alpha, const void* a, int lda, const void* b, int ldb,
                             const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?syr2k")>, type, true}, blas::multiplyBothWays,
                  {uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasCherk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, float alpha,
                           const void* a, int lda, float beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?herk")>, GLBLAS_C_32F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasZherk(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, double alpha,
                           const void* a, int lda, double beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?herk")>, GLBLAS_C_64F, false}, blas::multiply,
                  {uplo, trans, n, k, &alpha, a, lda, &beta, c, ldc});
}

glblasStatus_t glblasHerkEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans, int n,
                            int k, const void* alpha, const void* a, int lda, const void* beta,
                            glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?herk")>, type, true}, blas::multiply,
                  {uplo, trans, n, k, alpha, a, lda, beta, c, ldc});
}

glblasStatus_t glblasCher2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k, glblasComplex alpha,
                            const void* a, int lda, const void* b, int ldb, float beta, glblasMemory_t c,
                            int ldc) {
  return api::run({__func__, kRoutine<indexOf("?her2k")>, GLBLAS_C_32F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasZher2k(glblasFillMode_t uplo, glblasOperation_t trans, int n, int k,
                            glblasDoubleComplex alpha, const void* a, int lda, const void* b, int ldb,
                            double beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?her2k")>, GLBLAS_C_64F, false}, blas::multiplyBothWays,
                  {uplo, trans, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc});
}

glblasStatus_t glblasHer2kEx(glblasDataType_t type, glblasFillMode_t uplo, glblasOperation_t trans, int n,
                             int k, const void* alpha, const void* a, int lda, const void* b, int ldb,
                             const void* beta, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?her2k")>, type, true}, blas::multiplyBothWays,
                  {uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc});
}

glblasStatus_t glblasStrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, float alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, GLBLAS_R_32F, false}, blas::multiplyTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasDtrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, double alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, GLBLAS_R_64F, false}, blas::multiplyTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasCtrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, glblasComplex alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, GLBLAS_C_32F, false}, blas::multiplyTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasZtrmm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, glblasDoubleComplex alpha, const void* a,
                           int lda, glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trmm")>, GLBLAS_C_64F, false}, blas::multiplyTriangular,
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

glblasStatus_t glblasDtrsm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, double alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trsm")>, GLBLAS_R_64F, false}, blas::solveTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasCtrsm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, glblasComplex alpha, const void* a, int lda,
                           glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trsm")>, GLBLAS_C_32F, false}, blas::solveTriangular,
                  {side, uplo, transa, diag, m, n, &alpha, a, lda, b, ldb});
}

glblasStatus_t glblasZtrsm(glblasSideMode_t side, glblasFillMode_t uplo, glblasOperation_t transa,
                           glblasDiagType_t diag, int m, int n, glblasDoubleComplex alpha, const void* a,
                           int lda, glblasMemory_t b, int ldb) {
  return api::run({__func__, kRoutine<indexOf("?trsm")>, GLBLAS_C_64F, false}, blas::solveTriangular,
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

glblasStatus_t glblasDgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n, double alpha,
                           const void* a, int lda, double beta, const void* b, int ldb, glblasMemory_t c,
                           int ldc) {
  return api::run({__func__, kRoutine<indexOf("?geam")>, GLBLAS_R_64F, false}, blas::addMatrices,
                  {transa, transb, m, n, &alpha, a, lda, &beta, b, ldb, c, ldc});
}

glblasStatus_t glblasCgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                           glblasComplex alpha, const void* a, int lda, glblasComplex beta, const void* b,
                           int ldb, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?geam")>, GLBLAS_C_32F, false}, blas::addMatrices,
                  {transa, transb, m, n, &alpha, a, lda, &beta, b, ldb, c, ldc});
}

glblasStatus_t glblasZgeam(glblasOperation_t transa, glblasOperation_t transb, int m, int n,
                           glblasDoubleComplex alpha, const void* a, int lda, glblasDoubleComplex beta,
                           const void* b, int ldb, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?geam")>, GLBLAS_C_64F, false}, blas::addMatrices,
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

glblasStatus_t glblasDdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda, const void* x,
                           int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, GLBLAS_R_64F, false}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}

glblasStatus_t glblasCdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda, const void* x,
                           int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, GLBLAS_C_32F, false}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}

glblasStatus_t glblasZdgmm(glblasSideMode_t side, int m, int n, const void* a, int lda, const void* x,
                           int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, GLBLAS_C_64F, false}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}

glblasStatus_t glblasDgmmEx(glblasDataType_t type, glblasSideMode_t side, int m, int n, const void* a,
                            int lda, const void* x, int incx, glblasMemory_t c, int ldc) {
  return api::run({__func__, kRoutine<indexOf("?dgmm")>, type, true}, blas::scaleRows,
                  {side, m, n, a, lda, x, incx, c, ldc});
}
