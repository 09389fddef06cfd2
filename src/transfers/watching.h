// Waiting for words that the device writes to mapped memory.
#pragma once

#include "core/error.h"
#include "runtime/device.h"
#include "runtime/host_buffer.h"

namespace glblas::transfers {

/// Reads a word that the device may be writing.
inline uint32_t peek(const HostRegion& region, int64_t index) {
  return std::atomic_ref(reinterpret_cast<uint32_t*>(region.data)[index]).load(std::memory_order_acquire);
}

/// Watching mapped memory is several microseconds quicker than a fence. If `hasArrived` stays false, the
/// device is waited for after all. Gives its last answer.
template <class Command, class Predicate>
bool runAndWatch(Worker& worker, const Command& command, const Predicate& hasArrived) {
  constexpr std::chrono::microseconds kPatience{500};
  worker.waitFor(worker.post([&](Device& device) {
    command(device);
    device.flush();
  }));
  if (spinUntil(hasArrived, kPatience)) return true;
  worker.call([](Device& device) { device.finish(); });
  return hasArrived();
}

/// On the worker, so that the failure sticks to the handle.
inline void failAsUndelivered(Worker& worker) {
  worker.call([](Device&) {
    fail(GLBLAS_STATUS_EXECUTION_FAILED, "the device finished without delivering a result");
  });
}

}  // namespace glblas::transfers
