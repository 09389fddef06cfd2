// Definitions in the program come before those of libglblas.so, so the drop-in calls these.
#include <dlfcn.h>

#include "fixture.h"

namespace glblas::dropin {

Faults& faults() {
  static Faults state;
  return state;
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

}  // extern "C"
}  // namespace glblas::dropin
