// Inaccessible ranges of the process's address space that stand for device memory.
#pragma once

#include <glblas/memory.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>

namespace glblas {

/// Arenas are never unmapped, so a freed device address can never be mistaken for host memory.
class AddressSpace {
 public:
  /// Takes no lock, and may run beside the other two, which need the caller's.
  [[nodiscard]] bool holds(const void* address) const {
    const auto value = reinterpret_cast<uintptr_t>(address);
    for (size_t index = 0, count = arenaCount_; index < count; ++index) {
      if (value - arenas_[index].start < arenas_[index].bytes) return true;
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
    uintptr_t start;
    size_t bytes;
  };

  /// The first gap of this size from the cursor to its arena's end, or 0.
  [[nodiscard]] uintptr_t findGap(size_t bytes) const;
  uintptr_t addArena(size_t bytes);

  std::array<Arena, 64> arenas_{};
  std::atomic<size_t> arenaCount_{0};
  std::map<uintptr_t, uintptr_t> taken_;  ///< From start to end.
  size_t cursorsArena_ = 0;
  uintptr_t cursor_ = 0;  ///< Where the search for a gap starts. Never inside a taken range.
};

}  // namespace glblas
