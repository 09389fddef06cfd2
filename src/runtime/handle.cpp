#include "runtime/handle.h"

#include "core/error.h"
#include "runtime/device.h"

namespace glblas {
namespace {

glblasHandle_t newToken() {
  // Odd, so that no pointer to an object is mistaken for a handle.
  static std::atomic<uintptr_t> next{0x61B1A501};
  return reinterpret_cast<glblasHandle_t>(next += 2);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

Handle::Handle(const Settings& settings) : worker_(settings), token_(newToken()), logs_(settings.log) {
  worker_.call([&](Device& device) {
    info_ = device.describe();
    staging_.emplace(worker_, device.tuning().stagingFloats);
  });
}

Allocation::Allocation(std::shared_ptr<Handle> handle, size_t bytes)
    : handle_(std::move(handle)), bytes_(bytes) {
  if (bytes > handle_->info().largestAllocation) {
    fail(GLBLAS_STATUS_ALLOC_FAILED, "bytes is ", bytes, ", but the largest allocation on ",
         handle_->info().name, " is ", handle_->info().largestAllocation);
  }
  const int64_t floats = std::max<int64_t>(ceilDiv(static_cast<int64_t>(bytes), kFloatBytes), 1);
  handle_->worker().call([&](Device& device) { storage_ = device.allocate(floats); });
}

Allocation::~Allocation() {
  try {
    handle_->worker().post([storage = storage_](Device& device) { device.release(storage); });
  } catch (const std::exception&) {
    // A failed worker frees its storage when it closes.
  }
}

}  // namespace glblas
