/* The version of glblas. Include <glblas.h> instead of this file. */
#ifndef GLBLAS_VERSION_H
#define GLBLAS_VERSION_H

#include "types.h"

/** The version of these headers, as 10000 major + 100 minor + patch. */
#define GLBLAS_VERSION 200

#ifdef __cplusplus
extern "C" {
#endif

/** The version of the library that is loaded, in the form of GLBLAS_VERSION. */
GLBLAS_EXPORT int glblasGetVersion(void);

#ifdef __cplusplus
}
#endif

#endif
