// A ring of host buffers between the caller's memory and the device.
#pragma once

#include <optional>

#include "runtime/host_buffer.h"
#include "runtime/host_copier.h"

namespace glblas {

/// One caller at a time: hold mutex() from reserving a region until its contents have been used or queued.
class Staging {
 public:
  static constexpr int64_t kSlots = 8;

  Staging(Worker& worker, int64_t slotFloats) : worker_(worker), slotFloats_(slotFloats) {}

  /// At most slotFloats(), starting a texel. It stays untouched for the next kSlots - 1 reservations, and
  /// until the commands queued before the next reservation are done.
  HostRegion reserve(int64_t floats);
  [[nodiscard]] int64_t slotFloats() const { return slotFloats_; }
  HostCopier& copier() { return copier_; }
  std::mutex& mutex() { return mutex_; }

 private:
  struct Slot {
    uint64_t lastUse = 0;  ///< A point of the device's timeline. Only the worker touches it.
    std::optional<HostBuffer> buffer;
  };

  Worker& worker_;
  int64_t slotFloats_;
  std::mutex mutex_;
  std::array<Slot, kSlots> slots_;
  size_t current_ = 0;
  int64_t used_ = 0;
  HostCopier copier_;
};

}  // namespace glblas
