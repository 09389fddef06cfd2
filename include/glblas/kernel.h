/* A program's own kernels, written in GLSL and ordered with its BLAS calls. Include <glblas.h> instead of
 * this file. docs/kernels.md describes the language.
 *
 *   glblasKernel_t axpy;
 *   glblasKernelCreate(handle, &axpy, "float alpha, in x, inout y",
 *                      "void element(int i) { y += alpha * x(i); }");
 *   glblasArgument_t arguments[] = {glblasFloat(2), glblasArray(x, n), glblasArray(y, n)};
 *   glblasKernelLaunch(axpy, n, 3, arguments);
 *
 * `parameters` is a list of a kind and a name, with commas between:
 *
 *   in x       x(j) is element j, or 0 outside the array; x_length is its length
 *   out y      the variable y is this element; it starts at 0
 *   inout y    the same, but it starts at the element's old value
 *   float a    a scalar
 *   int k      a scalar */
#ifndef GLBLAS_KERNEL_H
#define GLBLAS_KERNEL_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most parameters of a kernel: arrays of all kinds, those of them that are written, and scalars. */
enum { GLBLAS_KERNEL_MAX_ARRAYS = 12, GLBLAS_KERNEL_MAX_OUTPUTS = 6, GLBLAS_KERNEL_MAX_SCALARS = 15 };

/** A compiled element-wise kernel or reduction. It belongs to one handle. */
typedef struct glblasKernel* glblasKernel_t;

/** What a glblasArgument_t holds. */
typedef enum { GLBLAS_ARGUMENT_ARRAY = 1, GLBLAS_ARGUMENT_FLOAT, GLBLAS_ARGUMENT_INT } glblasArgumentKind_t;

/** The value of one parameter in one launch. Make it with glblasArray, glblasFloat or glblasInt. */
typedef struct {
  glblasArgumentKind_t kind; /**< Which of the other fields are used. */
  const void* array;         /**< An array's first element. */
  int integer;               /**< An array's length, or an int scalar. */
  float real;                /**< A float scalar. */
} glblasArgument_t;

/** The argument for an in, out or inout parameter: `length` consecutive floats at a device address. */
static inline glblasArgument_t glblasArray(const void* array, int length) {
  const glblasArgument_t argument = {GLBLAS_ARGUMENT_ARRAY, array, length, 0};
  return argument;
}

/** The argument for a float parameter. */
static inline glblasArgument_t glblasFloat(float value) {
  const glblasArgument_t argument = {GLBLAS_ARGUMENT_FLOAT, NULL, 0, value};
  return argument;
}

/** The argument for an int parameter. */
static inline glblasArgument_t glblasInt(int value) {
  const glblasArgument_t argument = {GLBLAS_ARGUMENT_INT, NULL, value, 0};
  return argument;
}

/** Compiles an element-wise kernel with at least one output. `source` defines `void element(int i)`.
 * A mistake in it, or a size past the limits, gives GLBLAS_STATUS_COMPILE_FAILED, and glblasGetLastError()
 * gives the line. */
GLBLAS_EXPORT glblasStatus_t glblasKernelCreate(glblasHandle_t handle, glblasKernel_t* kernel,
                                                const char* parameters, const char* source);

/** Runs element(i) for i from 0 to n - 1, with one argument for each parameter, in their order. Inputs may
 * have any length. The first n elements of each output are written, and must overlap no other array.
 * On a software driver, a kernel that has loops is waited for: if the driver cut one short, the outputs are
 * undefined and the status is GLBLAS_STATUS_NOT_SUPPORTED. */
GLBLAS_EXPORT glblasStatus_t glblasKernelLaunch(glblasKernel_t kernel, int n, int argumentCount,
                                                const glblasArgument_t* arguments);

/** Compiles a reduction, which has no outputs. `source` defines `float term(int i)`,
 * `float combine(float a, float b)` and `float identity()`. Only term may read the inputs. */
GLBLAS_EXPORT glblasStatus_t glblasReductionCreate(glblasHandle_t handle, glblasKernel_t* kernel,
                                                   const char* parameters, const char* source);

/** Combines term(0) to term(n - 1) into one float, in an order that depends only on n and the device. n = 0
 * gives identity(). `result` is a device address (the call does not wait) or a host address (it waits).
 * Loops on a software driver are checked as in glblasKernelLaunch, and a failure leaves `result` alone. */
GLBLAS_EXPORT glblasStatus_t glblasReductionLaunch(glblasKernel_t kernel, int n, void* result,
                                                   int argumentCount, const glblasArgument_t* arguments);

/** Frees a kernel or a reduction once the launches made so far have finished. NULL does nothing. */
GLBLAS_EXPORT glblasStatus_t glblasKernelDestroy(glblasKernel_t kernel);

#ifdef __cplusplus
}
#endif

#endif
