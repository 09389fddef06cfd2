// A plug-in that keeps a handle in a static object, as one written in C++ would.
#include <glblas.h>

#include <array>

namespace {

struct Owner {
  glblasHandle_t handle = nullptr;
  void* hostMemory = nullptr;
  /// dlopen runs this, where no driver can start. It must be refused and not hang.
  glblasStatus_t whileLoading = glblasCreate(&handle, 0, 0);

  ~Owner() {
    glblasFreeHost(hostMemory);
    glblasDestroy(handle);
  }
} owner;

}  // namespace

/// Whether all went well. It leaves work queued.
extern "C" bool runPlugin() {
  if (owner.whileLoading != GLBLAS_STATUS_NOT_SUPPORTED ||
      glblasCreate(&owner.handle, 0, 0) != GLBLAS_STATUS_SUCCESS)
    return false;
  std::array<float, 4> values{1, 2, 3, 4};
  owner.hostMemory = glblasMallocHost(owner.handle, sizeof values);
  void* x = glblasMalloc(owner.handle, sizeof values);
  glblasMemcpy(x, values.data(), sizeof values, glblasMemcpyInfer);
  glblasSscal(4, 3, x, 1);
  glblasMemcpy(values.data(), x, sizeof values, glblasMemcpyInfer);
  return glblasSscal(4, 3, x, 1) == GLBLAS_STATUS_SUCCESS && values == std::array<float, 4>{3, 6, 9, 12};
}
