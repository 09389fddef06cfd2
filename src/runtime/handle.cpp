#include "runtime/handle.h"

#include "core/error.h"
#include "runtime/device.h"

namespace glblas {

void* newToken() {
  // Odd, so that no pointer to an object is mistaken for a token.
  static std::atomic<uintptr_t> next{0x61B1A501};
  return reinterpret_cast<void*>(next += 2);  // NOLINT(performance-no-int-to-ptr)
}

Handle::Handle(const Settings& settings) : worker_(settings), token_(newToken()), logs_(settings.log) {
  worker_.call([&](Device& device) {
    info_ = device.describe();
    driver_ = device.capabilities().driver;
    hasDoubles_ = device.capabilities().doubles != gl::Doubles::kAbsent;
    staging_.emplace(worker_, device.tuning().stagingBytes());
  });
}

void Handle::failWithoutDoubles(NumberType type) const {
  fail(GLBLAS_STATUS_NOT_SUPPORTED, type.name(), " needs desktop OpenGL 4.0 or GL_ARB_gpu_shader_fp64, but ",
       info_.name, " offers ", info_.version, info_.api == GLBLAS_API_GL ? " without that extension" : "");
}

int64_t Handle::texelsToAllocate(size_t bytes) const {
  if (bytes > info_.largestAllocation) {
    fail(GLBLAS_STATUS_ALLOC_FAILED, "bytes is ", bytes, ", but the largest allocation on ", info_.name,
         " is ", info_.largestAllocation);
  }
  return std::max<int64_t>(ceilDiv(static_cast<int64_t>(bytes), kTexelBytes), 1);
}

Allocation::Allocation(std::shared_ptr<Handle> owner, size_t bytes)
    : Resource(std::move(owner)), bytes_(bytes) {
  const int64_t texels = handle().texelsToAllocate(bytes);
  handle().worker().call([&](Device& device) { storage_ = device.allocate(texels); });
}

Allocation::~Allocation() {
  postRelease([storage = storage_](Device& device) { device.release(storage); });
}

HostAllocation::HostAllocation(std::shared_ptr<Handle> owner, size_t bytes)
    : Resource(std::move(owner)),
      bytes_(bytes),
      buffer_(handle().worker(), handle().texelsToAllocate(bytes)) {}

}  // namespace glblas
