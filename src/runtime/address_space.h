// Inaccessible ranges of the process's address space that stand for device memory.
#pragma once

#include <glblas/memory.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>

namespace glblas {

/// Arenas stay mapped, so that a freed device address is not mistaken for host memory. Only a process that is
/// short of addresses gives empty ones back.
class AddressSpace {
 public:
  /// Takes no lock, and may run beside the other two, which need the caller's.
  [[nodiscard]] bool holds(const void* address) const {
    const auto value = reinterpret_cast<uintptr_t>(address);
    for (size_t index = 0, count = arenaCount_; index < count; ++index) {
      const Arena& arena = arenas_[index];
      // The size is read again in case the place has gone to another arena.
      const size_t bytes = arena.bytes;
      if (value - arena.start < bytes && arena.bytes == bytes) return true;
    }
    return false;
  }

  /// Covers every arena in the process, and only ever widens.
  static glblasAddressRange_t& hull() {
    static constinit glblasAddressRange_t range{UINTPTR_MAX, 0};
    return range;
  }

  /// Leaves a gap after each range, and reuses freed ones as late as it can, to catch stray addresses.
  uintptr_t reserve(size_t bytes);
  void release(uintptr_t start) { taken_.erase(start); }

 private:
  struct Arena {
    std::atomic<uintptr_t> start;
    std::atomic<size_t> bytes;  ///< 0 while the place is free.
  };

  /// The first gap of this size from the cursor to its arena's end, or 0.
  [[nodiscard]] uintptr_t findGap(size_t bytes) const;
  uintptr_t addArena(size_t bytes);
  void unmapEmptyArenas();

  std::array<Arena, 64> arenas_{};
  std::atomic<size_t> arenaCount_{0};
  std::map<uintptr_t, uintptr_t> taken_;  ///< From start to end.
  size_t cursorsArena_ = 0;
  uintptr_t cursor_ = 0;  ///< Where the search for a gap starts. Never inside a taken range.
};

}  // namespace glblas
