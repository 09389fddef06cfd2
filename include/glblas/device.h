/* The devices that a handle can open. Include <glblas.h> instead of this file.
 * Both calls start each driver, so they take about as long as glblasCreate. Of the environment's settings,
 * only GLBLAS_API applies. */
#ifndef GLBLAS_DEVICE_H
#define GLBLAS_DEVICE_H

#include "handle.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Counts the devices. With none, the count is 0, the status is GLBLAS_STATUS_NO_DEVICE, and
 * glblasGetLastError() says what to install. */
GLBLAS_EXPORT glblasStatus_t glblasGetDeviceCount(int* count);

/** Describes device `index`, counted from 0, with the pipeline that it gets by default. */
GLBLAS_EXPORT glblasStatus_t glblasGetDeviceInfo(int index, glblasDeviceInfo_t* info);

#ifdef __cplusplus
}
#endif

#endif
