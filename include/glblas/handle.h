/* Handles, waiting and errors. Include <glblas.h> instead of this file. */
#ifndef GLBLAS_HANDLE_H
#define GLBLAS_HANDLE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The kind of shader that runs the kernels. */
typedef enum { GLBLAS_PIPELINE_DEFAULT, GLBLAS_PIPELINE_FRAGMENT, GLBLAS_PIPELINE_COMPUTE } glblasPipeline_t;

/** Desktop OpenGL or OpenGL ES. The default is the first of the two that the device offers. */
typedef enum { GLBLAS_API_DEFAULT, GLBLAS_API_GL, GLBLAS_API_GLES } glblasApi_t;

/** Settings for a new handle. A field left at zero takes its value from the environment variable named. */
typedef struct {
  const char* device;        /**< GLBLAS_DEVICE: an index, or part of a name in any letter case. */
  glblasPipeline_t pipeline; /**< GLBLAS_PIPELINE: fragment or compute. */
  glblasApi_t api;           /**< GLBLAS_API: gl or gles. */
  int log;                   /**< GLBLAS_LOG: 1 prints the device and each call to stderr; -1 never does. */
  const char* tuning;        /**< GLBLAS_TUNING: a row of the tuning table, and field=value pairs. */
} glblasOptions_t;

/** A device, and how a handle uses it. */
typedef struct {
  int index;                 /**< The value of GLBLAS_DEVICE that chooses it. */
  char name[256];            /**< The driver's GL_RENDERER. */
  char vendor[256];          /**< The driver's GL_VENDOR. */
  char version[256];         /**< The driver's GL_VERSION. */
  int isSoftware;            /**< 1 if the driver computes on the CPU. */
  int hasCompute;            /**< 1 if it has the compute pipeline. Every device has the fragment one. */
  glblasPipeline_t pipeline; /**< The pipeline in use. */
  glblasApi_t api;           /**< The API in use. */
  size_t largestAllocation;  /**< The most bytes that one glblasMalloc can give. */
  size_t workspaceBytes;     /**< The most bytes that the handle takes for its own use. */
} glblasDeviceInfo_t;

/** Opens the default device: a hardware GPU before a software one. width x height is the number of texels
 * expected in one transfer. It is a hint and never a limit, and 0, 0 is fine. */
GLBLAS_EXPORT glblasStatus_t glblasCreate(glblasHandle_t* handle, int width, int height);

/** Opens a device with the given settings. NULL options are all defaults. */
GLBLAS_EXPORT glblasStatus_t glblasCreateWithOptions(glblasHandle_t* handle, const glblasOptions_t* options);

/** Waits for the handle's calls, then frees it and everything made from it. */
GLBLAS_EXPORT glblasStatus_t glblasDestroy(glblasHandle_t handle);

/** Describes the handle's device. */
GLBLAS_EXPORT glblasStatus_t glblasGetHandleInfo(glblasHandle_t handle, glblasDeviceInfo_t* info);

/** Gives 1 if the handle computes in this type, and otherwise 0. Every handle has float and complex float.
 * The two double types need desktop OpenGL 4.0, or 3.3 with GL_ARB_gpu_shader_fp64. After 0,
 * glblasGetLastError() says why. */
GLBLAS_EXPORT int glblasSupportsType(glblasHandle_t handle, glblasDataType_t type);

/** Waits until every handle has finished the calls made so far. */
GLBLAS_EXPORT glblasStatus_t glblasSync(void);

/** Waits until one handle has finished the calls made so far. */
GLBLAS_EXPORT glblasStatus_t glblasSyncHandle(glblasHandle_t handle);

/** The name of a status, such as "GLBLAS_STATUS_SUCCESS". Never NULL. */
GLBLAS_EXPORT const char* glblasGetStatusString(glblasStatus_t status);

/** This thread's last failure as a sentence, or "" if it has had none. Valid until its next failure. */
GLBLAS_EXPORT const char* glblasGetLastError(void);

#ifdef __cplusplus
}
#endif

#endif
