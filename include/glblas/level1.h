/* Vector routines. Include <glblas.h> instead of this file.
 * Made by scripts/generate.sh from src/routines/table.h.
 *
 * Each routine is declared for its types (S float, D double, C glblasComplex, Z glblasDoubleComplex), and
 * then as an Ex form, which takes the type first and every scalar by address. A device address is at a
 * multiple of its element's size. Vectors are device addresses of one handle. A negative increment walks
 * backwards from the far end, and a zero increment repeats an input; on an output it is refused when n > 1. n
 * <= 0 is an empty vector. `result` is a device address (the call does not wait) or a host address (it
 * waits). For a complex element, |x| is |re| + |im|. */
#ifndef GLBLAS_LEVEL1_H
#define GLBLAS_LEVEL1_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Exchanges x and y, bit for bit. */
GLBLAS_EXPORT glblasStatus_t glblasSswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasCswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasSwapEx(glblasDataType_t type, int n, glblasMemory_t x, int incx,
                                          glblasMemory_t y, int incy);

/** x = alpha x. Does nothing when incx <= 0. alpha = 0 keeps NaN, as any product does. */
GLBLAS_EXPORT glblasStatus_t glblasSscal(int n, float alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDscal(int n, double alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasCscal(int n, glblasComplex alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZscal(int n, glblasDoubleComplex alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasScalEx(glblasDataType_t type, int n, const void* alpha, glblasMemory_t x,
                                          int incx);

/** As scal, with a real alpha. */
GLBLAS_EXPORT glblasStatus_t glblasCsscal(int n, float alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasZdscal(int n, double alpha, glblasMemory_t x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasScalRealEx(glblasDataType_t type, int n, const void* alpha,
                                              glblasMemory_t x, int incx);

/** y = x, bit for bit. */
GLBLAS_EXPORT glblasStatus_t glblasScopy(int n, const void* x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDcopy(int n, const void* x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasCcopy(int n, const void* x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZcopy(int n, const void* x, int incx, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasCopyEx(glblasDataType_t type, int n, const void* x, int incx,
                                          glblasMemory_t y, int incy);

/** y = alpha x + y. Does nothing when alpha = 0. */
GLBLAS_EXPORT glblasStatus_t glblasSaxpy(int n, float alpha, const void* x, int incx, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasDaxpy(int n, double alpha, const void* x, int incx, glblasMemory_t y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasCaxpy(int n, glblasComplex alpha, const void* x, int incx,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZaxpy(int n, glblasDoubleComplex alpha, const void* x, int incx,
                                         glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasAxpyEx(glblasDataType_t type, int n, const void* alpha, const void* x,
                                          int incx, glblasMemory_t y, int incy);

/** y = alpha x + beta y. alpha = 0 never reads x, and beta = 0 never reads y. */
GLBLAS_EXPORT glblasStatus_t glblasSaxpby(int n, float alpha, const void* x, int incx, float beta,
                                          glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasDaxpby(int n, double alpha, const void* x, int incx, double beta,
                                          glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasCaxpby(int n, glblasComplex alpha, const void* x, int incx,
                                          glblasComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasZaxpby(int n, glblasDoubleComplex alpha, const void* x, int incx,
                                          glblasDoubleComplex beta, glblasMemory_t y, int incy);
GLBLAS_EXPORT glblasStatus_t glblasAxpbyEx(glblasDataType_t type, int n, const void* alpha, const void* x,
                                           int incx, const void* beta, glblasMemory_t y, int incy);

/** The element `result` = the sum of x[i] y[i]. */
GLBLAS_EXPORT glblasStatus_t glblasSdot(int n, void* result, const void* x, int incx, const void* y,
                                        int incy);
GLBLAS_EXPORT glblasStatus_t glblasDdot(int n, void* result, const void* x, int incx, const void* y,
                                        int incy);
GLBLAS_EXPORT glblasStatus_t glblasCdotu(int n, void* result, const void* x, int incx, const void* y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasZdotu(int n, void* result, const void* x, int incx, const void* y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasDotEx(glblasDataType_t type, int n, void* result, const void* x, int incx,
                                         const void* y, int incy);

/** The element `result` = the sum of conj(x[i]) y[i]. */
GLBLAS_EXPORT glblasStatus_t glblasCdotc(int n, void* result, const void* x, int incx, const void* y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasZdotc(int n, void* result, const void* x, int incx, const void* y,
                                         int incy);
GLBLAS_EXPORT glblasStatus_t glblasDotcEx(glblasDataType_t type, int n, void* result, const void* x, int incx,
                                          const void* y, int incy);

/** The float `result` = sb + the sum of x[i] y[i], summed with double-precision accuracy. */
GLBLAS_EXPORT glblasStatus_t glblasSdsdot(int n, void* result, float sb, const void* x, int incx,
                                          const void* y, int incy);

/** The double `result` = the sum of x[i] y[i], with double precision's accuracy and range. A result on the
 * device lies at a multiple of 8 bytes. */
GLBLAS_EXPORT glblasStatus_t glblasDsdot(int n, void* result, const void* x, int incx, const void* y,
                                         int incy);

/** The real `result` = the sum of |x[i]|, or 0 when incx <= 0. */
GLBLAS_EXPORT glblasStatus_t glblasSasum(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDasum(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasScasum(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDzasum(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasAsumEx(glblasDataType_t type, int n, void* result, const void* x,
                                          int incx);

/** The real `result` = the Euclidean norm of x, with no overflow or underflow on the way. */
GLBLAS_EXPORT glblasStatus_t glblasSnrm2(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDnrm2(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasScnrm2(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasDznrm2(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasNrm2Ex(glblasDataType_t type, int n, void* result, const void* x,
                                          int incx);

/** The int `result` = the 1-based index of the first NaN, or else of the first largest |x[i]|. It is 0 when n
 * <= 0 or incx <= 0. */
GLBLAS_EXPORT glblasStatus_t glblasIsamax(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIdamax(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIcamax(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIzamax(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIamaxEx(glblasDataType_t type, int n, void* result, const void* x,
                                           int incx);

/** As iamax, for the first smallest |x[i]|. */
GLBLAS_EXPORT glblasStatus_t glblasIsamin(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIdamin(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIcamin(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIzamin(int n, void* result, const void* x, int incx);
GLBLAS_EXPORT glblasStatus_t glblasIaminEx(glblasDataType_t type, int n, void* result, const void* x,
                                           int incx);

/** Rotates each pair: (x, y) = (c x + s y, c y - s x). c and s are real. */
GLBLAS_EXPORT glblasStatus_t glblasSrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                        float c, float s);
GLBLAS_EXPORT glblasStatus_t glblasDrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                        double c, double s);
GLBLAS_EXPORT glblasStatus_t glblasCsrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                         float c, float s);
GLBLAS_EXPORT glblasStatus_t glblasZdrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                         double c, double s);
GLBLAS_EXPORT glblasStatus_t glblasRotEx(glblasDataType_t type, int n, glblasMemory_t x, int incx,
                                         glblasMemory_t y, int incy, const void* c, const void* s);

/** Applies a modified Givens rotation. `param` is five host scalars: flag (-2, -1, 0 or 1), h11, h21, h12,
 * h22. */
GLBLAS_EXPORT glblasStatus_t glblasSrotm(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                         const float* param);
GLBLAS_EXPORT glblasStatus_t glblasDrotm(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                                         const double* param);
GLBLAS_EXPORT glblasStatus_t glblasRotmEx(glblasDataType_t type, int n, glblasMemory_t x, int incx,
                                          glblasMemory_t y, int incy, const void* param);

/** Finds the rotation (c, s) that takes (a, b) to (r, 0). c is real, and a becomes r. A real b becomes the
 * value z from which c and s can be rebuilt, and a complex one is kept. All four are host addresses. */
GLBLAS_EXPORT glblasStatus_t glblasSrotg(float* a, float* b, float* c, float* s);
GLBLAS_EXPORT glblasStatus_t glblasDrotg(double* a, double* b, double* c, double* s);
GLBLAS_EXPORT glblasStatus_t glblasCrotg(glblasComplex* a, glblasComplex* b, float* c, glblasComplex* s);
GLBLAS_EXPORT glblasStatus_t glblasZrotg(glblasDoubleComplex* a, glblasDoubleComplex* b, double* c,
                                         glblasDoubleComplex* s);
GLBLAS_EXPORT glblasStatus_t glblasRotgEx(glblasDataType_t type, void* a, void* b, void* c, void* s);

/** Finds the modified rotation `param` (five scalars, for rotm) that zeroes the second element of (sqrt(d1)
 * x1, sqrt(d2) y1), and updates d1, d2 and x1. All are host addresses. */
GLBLAS_EXPORT glblasStatus_t glblasSrotmg(float* d1, float* d2, float* x1, float y1, float* param);
GLBLAS_EXPORT glblasStatus_t glblasDrotmg(double* d1, double* d2, double* x1, double y1, double* param);
GLBLAS_EXPORT glblasStatus_t glblasRotmgEx(glblasDataType_t type, void* d1, void* d2, void* x1,
                                           const void* y1, void* param);

#ifdef __cplusplus
}
#endif

#endif
