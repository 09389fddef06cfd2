#include "runtime/staging.h"

#include "runtime/device.h"

namespace glblas {

HostRegion Staging::reserve(int64_t bytes) {
  if (used_ + bytes > slotBytes_) {
    Slot* left = &slots_[current_];
    const size_t next = (current_ + 1) % kSlots;
    // The wait comes first, so that the caller need not also wait for the flush.
    const uint64_t freed =
        worker_.post([slot = &slots_[next]](Device& device) { device.timeline().waitFor(slot->lastUse); });
    worker_.post([left](Device& device) { left->lastUse = device.mark(); });
    worker_.waitFor(freed);
    current_ = next;
    used_ = 0;
  }
  std::optional<HostBuffer>& buffer = slots_[current_].buffer;
  if (!buffer) buffer.emplace(worker_, slotBytes_ / kTexelBytes);
  const HostRegion region = buffer->at(used_);
  // Whole cache lines, so that the host and the device never write to the same one.
  constexpr int64_t kLineBytes = 128;
  used_ += roundUp(bytes, kLineBytes);
  return region;
}

}  // namespace glblas
