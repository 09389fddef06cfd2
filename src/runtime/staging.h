// A ring of host buffers between the caller's memory and the device.
#pragma once

#include <optional>

#include "host/copier.h"
#include "runtime/host_buffer.h"

namespace glblas {

/// One caller at a time: hold mutex() from reserving a region until its contents have been used or queued.
class Staging {
 public:
  static constexpr int64_t kSlots = 8;

  Staging(Worker& worker, int64_t slotBytes) : worker_(worker), slotBytes_(slotBytes) {}

  /// At most slotBytes(), starting a texel. It stays untouched for the next kSlots - 1 reservations, and
  /// until the commands queued before the next reservation are done.
  HostRegion reserve(int64_t bytes);
  [[nodiscard]] int64_t slotBytes() const { return slotBytes_; }
  HostCopier& copier() { return copier_; }
  std::mutex& mutex() { return mutex_; }

 private:
  struct Slot {
    uint64_t lastUse = 0;  ///< A point of the device's timeline. Only the worker touches it.
    std::optional<HostBuffer> buffer;
  };

  Worker& worker_;
  int64_t slotBytes_;
  std::mutex mutex_;
  std::array<Slot, kSlots> slots_;
  size_t current_ = 0;
  int64_t used_ = 0;
  HostCopier copier_;
};

}  // namespace glblas
