/* glblas: single-precision BLAS on any GPU, through headless OpenGL. This is the one header to include.
 *
 * Every function may be called from any thread. All but the allocators and the two that return text give a
 * glblasStatus_t; after a failure glblasGetLastError() says why, and a refused call has changed no data.
 * Calls on one handle run in order and return before the device has finished. */
#ifndef GLBLAS_H
#define GLBLAS_H

#include "glblas/device.h"
#include "glblas/event.h"
#include "glblas/handle.h"
#include "glblas/kernel.h"
#include "glblas/level1.h"
#include "glblas/level2.h"
#include "glblas/level3.h"
#include "glblas/memory.h"
#include "glblas/types.h"

#endif
