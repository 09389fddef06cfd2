/* Device memory and transfers. Include <glblas.h> instead of this file.
 * Device addresses and byte counts are multiples of 4. */
#ifndef GLBLAS_MEMORY_H
#define GLBLAS_MEMORY_H

#include <stdint.h>

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The direction of a copy. glblasMemcpyInfer reads it from the addresses, and is always exact. */
typedef enum glblasMemcpyKind {
  glblasMemcpyInfer,
  glblasMemcpyDeviceToHost,
  glblasMemcpyHostToDevice,
  glblasMemcpyDeviceToDevice
} glblasMemcpyKind_t;

/** What an address is. */
typedef struct {
  int isDevice;          /**< 1 inside a live allocation from glblasMalloc. Otherwise every field is zero. */
  glblasHandle_t handle; /**< The allocation's handle. */
  glblasMemory_t base;   /**< The allocation's first byte. */
  size_t bytes;          /**< The allocation's size. */
} glblasPointerInfo_t;

/** The addresses from `first` up to, but not including, `end`. */
typedef struct {
  uintptr_t first;
  uintptr_t end;
} glblasAddressRange_t;

/** Allocates zero-filled device memory. Gives NULL on failure, and glblasGetLastError() says why. */
GLBLAS_EXPORT glblasMemory_t glblasMalloc(glblasHandle_t handle, size_t bytes);

/** Frees an allocation once the calls made so far have finished with it. NULL does nothing. */
GLBLAS_EXPORT glblasStatus_t glblasFree(glblasMemory_t memory);

/** Tells device memory from host memory. For a host address it takes no lock and starts no driver.
 * A device address that has been freed gives GLBLAS_STATUS_INVALID_VALUE. */
GLBLAS_EXPORT glblasStatus_t glblasGetPointerInfo(const void* address, glblasPointerInfo_t* info);

/** Gives a range outside which every address is the host's, for wrappers that cannot afford a call for each
 * address. It lasts as long as the process, and glblasMalloc widens it in place: with several threads, load
 * its fields atomically. Inside it, ask glblasGetPointerInfo. */
GLBLAS_EXPORT const glblasAddressRange_t* glblasGetDeviceAddressRange(void);

/** Copies bytes to, from or within one handle's memory. The host buffer is the caller's again on return.
 * Device ranges may overlap, as in memmove. */
GLBLAS_EXPORT glblasStatus_t glblasMemcpy(void* dst, const void* src, size_t bytes, glblasMemcpyKind_t kind);

/** Allocates host memory that copies use directly, with undefined contents. It is freed with its handle.
 * Gives NULL on failure, and glblasGetLastError() says why. */
GLBLAS_EXPORT void* glblasMallocHost(glblasHandle_t handle, size_t bytes);

/** Frees memory from glblasMallocHost once the copies so far have finished with it. NULL does nothing. */
GLBLAS_EXPORT glblasStatus_t glblasFreeHost(void* memory);

/** glblasMemcpy that does not wait, if the host side is from glblasMallocHost on the same handle. Leave those
 * host bytes alone until a sync, or an event recorded later, says that the copy is done. With any other host
 * memory it is glblasMemcpy. */
GLBLAS_EXPORT glblasStatus_t glblasMemcpyAsync(void* dst, const void* src, size_t bytes,
                                               glblasMemcpyKind_t kind);

/** Sets each of `bytes` bytes of device memory to the low byte of `value`. */
GLBLAS_EXPORT glblasStatus_t glblasMemset(glblasMemory_t dst, int value, size_t bytes);

/* The next four take an elemSize of 4, 8 or 16 on every device. The device address is at a multiple of it. */

/** Copies n elements from host x to device y, touching no others. Increments are positive. */
GLBLAS_EXPORT glblasStatus_t glblasSetVector(int n, int elemSize, const void* x, int incx, glblasMemory_t y,
                                             int incy);

/** Copies n elements from device x to host y, touching no others. Increments are positive. */
GLBLAS_EXPORT glblasStatus_t glblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy);

/** Copies a rows x cols matrix from host a to device b, touching no padding. */
GLBLAS_EXPORT glblasStatus_t glblasSetMatrix(int rows, int cols, int elemSize, const void* a, int lda,
                                             glblasMemory_t b, int ldb);

/** Copies a rows x cols matrix from device a to host b, touching no padding. */
GLBLAS_EXPORT glblasStatus_t glblasGetMatrix(int rows, int cols, int elemSize, const void* a, int lda,
                                             void* b, int ldb);

#ifdef __cplusplus
}
#endif

#endif
