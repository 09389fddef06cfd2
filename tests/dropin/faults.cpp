// Definitions in the program come before those of libglblas.so and of any BLAS, so the drop-in calls these.
#include <dlfcn.h>

#include "fixture.h"

namespace glblas::dropin {

Faults& faults() {
  static Faults state;
  return state;
}

BadArgument& lastBadArgument() {
  static BadArgument last;
  return last;
}

namespace {

bool hasRunOut(int& left) {
  if (left == 0) return true;
  if (left > 0) --left;
  return false;
}

template <class... Types>
glblasStatus_t passOn(const char* name, Types... arguments) {
  if (hasRunOut(faults().callsLeft)) return GLBLAS_STATUS_EXECUTION_FAILED;
  return reinterpret_cast<glblasStatus_t (*)(Types...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

extern "C" {

glblasStatus_t glblasEventSynchronize(glblasEvent_t event) {
  return passOn(__func__, event);
}

glblasStatus_t glblasMemcpyAsync(void* dst, const void* src, size_t bytes, glblasMemcpyKind_t kind) {
  ++faults().copies;
  return passOn(__func__, dst, src, bytes, kind);
}

glblasMemory_t glblasMalloc(glblasHandle_t handle, size_t bytes) {
  if (hasRunOut(faults().allocationsLeft)) return nullptr;
  return reinterpret_cast<decltype(&::glblasMalloc)>(dlsym(RTLD_NEXT, __func__))(handle, bytes);
}

glblasStatus_t glblasGetHandleInfo(glblasHandle_t handle, glblasDeviceInfo_t* info) {
  const glblasStatus_t status =
      reinterpret_cast<decltype(&::glblasGetHandleInfo)>(dlsym(RTLD_NEXT, __func__))(handle, info);
  if (faults().largestAllocation != 0) info->largestAllocation = faults().largestAllocation;
  return status;
}

// Under another name, since versions of cblas.h disagree on its type.
void handleCblasError(int position, const char* routine, const char* format, ...) asm("cblas_xerbla");
void handleCblasError(int position, const char* routine, const char* /*format*/, ...) {
  lastBadArgument() = {routine, position};
}

void xerbla_(const char* routine, const int* position, size_t length) {
  lastBadArgument() = {{routine, length}, *position};
}

}  // extern "C"
}  // namespace glblas::dropin
