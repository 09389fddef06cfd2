/* The types that every part of glblas shares. Include <glblas.h> instead of this file. */
#ifndef GLBLAS_TYPES_H
#define GLBLAS_TYPES_H

#include <stddef.h>

#define GLBLAS_EXPORT __attribute__((visibility("default")))

/** One device, with its allocations and its queue of calls. */
typedef void* glblasHandle_t;

/** A device address. The host cannot read it, but may add to it: (float*)memory + 5 names the sixth float. */
typedef void* glblasMemory_t;

/** How a call ended. */
typedef enum glblasStatus {
  GLBLAS_STATUS_SUCCESS,
  GLBLAS_STATUS_ALLOC_FAILED,       /**< The device or the host is out of memory. */
  GLBLAS_STATUS_INVALID_VALUE,      /**< An argument or a setting is wrong. */
  GLBLAS_STATUS_NOT_SUPPORTED,      /**< The device or the process cannot do what was asked. */
  GLBLAS_STATUS_EXECUTION_FAILED,   /**< The device failed. Every later call on the handle reports it. */
  GLBLAS_STATUS_DIMENSION_OVERFLOW, /**< An operand reaches past the end of its allocation. */
  GLBLAS_STATUS_NO_DEVICE,          /**< No usable OpenGL driver was found. */
  GLBLAS_STATUS_COMPILE_FAILED      /**< The driver rejected a shader, or its source is past a limit. */
} glblasStatus_t;

/** A type of element: float, double, glblasComplex or glblasDoubleComplex, which routines' names spell S, D,
 * C and Z. */
typedef enum { GLBLAS_R_32F, GLBLAS_R_64F, GLBLAS_C_32F, GLBLAS_C_64F } glblasDataType_t;

/** x + iy, laid out as C's float _Complex and C++'s std::complex<float> are. */
typedef struct {
  float x, y;
} glblasComplex;

/** Likewise for double. */
typedef struct {
  double x, y;
} glblasDoubleComplex;

/** Whether a matrix is used as stored (N), transposed (T), or transposed and conjugated (C). */
typedef enum glblasOperation { GLBLAS_OP_N, GLBLAS_OP_T, GLBLAS_OP_C } glblasOperation_t;

/** The triangle of a matrix that is stored. The other one is never read or written. */
typedef enum { GLBLAS_FILL_MODE_LOWER, GLBLAS_FILL_MODE_UPPER } glblasFillMode_t;

/** The side on which the symmetric, triangular or diagonal matrix multiplies. */
typedef enum { GLBLAS_SIDE_LEFT, GLBLAS_SIDE_RIGHT } glblasSideMode_t;

/** Whether a triangular matrix's diagonal is stored, or is taken as ones and never read. */
typedef enum { GLBLAS_DIAG_NON_UNIT, GLBLAS_DIAG_UNIT } glblasDiagType_t;

#endif
