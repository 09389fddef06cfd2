/* glblas: BLAS on any GPU, through headless OpenGL. This is the one header to include.
 *
 * Every function may be called from any thread. After a glblasStatus_t other than success, or NULL from an
 * allocator, glblasGetLastError() says why, and a refused call has changed no data. Calls on one handle run
 * in order and return before the device has finished.
 *
 * A routine's generic form, whose name ends in Ex, takes the type first and then the same arguments, with
 * every scalar by address. That address may be the host's, or a device's, whose value the call then waits
 * for. */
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
#include "glblas/version.h"

#endif
