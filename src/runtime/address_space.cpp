#include "runtime/address_space.h"

#include <sys/mman.h>

#include <algorithm>

#include "core/error.h"

namespace glblas {

uintptr_t AddressSpace::reserve(size_t bytes) {
  constexpr size_t kPage = 4096;
  const size_t padded = (bytes / kPage + 2) * kPage;
  uintptr_t start = 0;
  for (const uintptr_t from : {cursor_, uintptr_t{0}}) {
    for (size_t index = 0; index < arenaCount_ && start == 0; ++index)
      start = findGap(arenas_[index], from, padded);
  }
  if (start == 0) start = addArena(padded);
  cursor_ = start + padded;
  taken_.emplace(start, cursor_);
  return start;
}

uintptr_t AddressSpace::findGap(const Arena& arena, uintptr_t from, size_t bytes) const {
  const uintptr_t end = arena.start + arena.bytes;
  uintptr_t start = std::max(from, arena.start);
  for (auto next = taken_.lower_bound(start);
       next != taken_.end() && next->first < std::min(start + bytes, end); ++next) {
    start = next->second;
  }
  return start + bytes <= end ? start : 0;
}

uintptr_t AddressSpace::addArena(size_t bytes) {
  // Each is larger than the last, which keeps holds() to a few comparisons.
  const size_t count = arenaCount_;
  const size_t size = std::max(2 * bytes, count == 0 ? size_t{1} << 30 : 2 * arenas_[count - 1].bytes);
  void* start = count == arenas_.size()
                    ? MAP_FAILED
                    : mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED)
    fail(GLBLAS_STATUS_ALLOC_FAILED, "the process could not reserve ", size, " bytes of address space");
  arenas_[count] = {reinterpret_cast<uintptr_t>(start), size};
  ++arenaCount_;
  return arenas_[count].start;
}

}  // namespace glblas
