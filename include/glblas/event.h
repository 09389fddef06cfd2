/* Points among a handle's calls, to wait for and to time. Include <glblas.h> instead of this file. */
#ifndef GLBLAS_EVENT_H
#define GLBLAS_EVENT_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A point among the calls of one handle. */
typedef struct glblasEvent* glblasEvent_t;

/** Makes an event. Until it is recorded, it counts as done. */
GLBLAS_EXPORT glblasStatus_t glblasEventCreate(glblasHandle_t handle, glblasEvent_t* event);

/** Places the event after its handle's calls so far, without waiting. It replaces any earlier record. */
GLBLAS_EXPORT glblasStatus_t glblasEventRecord(glblasEvent_t event);

/** Sets *isDone to 1 if the calls before the event have finished and to 0 if not, without waiting. */
GLBLAS_EXPORT glblasStatus_t glblasEventQuery(glblasEvent_t event, int* isDone);

/** Waits until the calls before the event have finished. */
GLBLAS_EXPORT glblasStatus_t glblasEventSynchronize(glblasEvent_t event);

/** Waits for two recorded events of one handle, and gives the device's time from `start` to `end`. */
GLBLAS_EXPORT glblasStatus_t glblasEventElapsedTime(float* milliseconds, glblasEvent_t start,
                                                    glblasEvent_t end);

/** Frees an event, whether or not it is done. NULL does nothing. */
GLBLAS_EXPORT glblasStatus_t glblasEventDestroy(glblasEvent_t event);

#ifdef __cplusplus
}
#endif

#endif
