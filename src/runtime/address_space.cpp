#include "runtime/address_space.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>

#include "core/error.h"

namespace glblas {
namespace {

constexpr size_t kPage = 4096;

/// All the addresses that the process may have, which its driver and its own data need too.
uint64_t addressLimit() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return std::min<uint64_t>(limit.rlim_cur, SIZE_MAX);
}

}  // namespace

uintptr_t AddressSpace::reserve(size_t bytes) {
  const size_t padded = (bytes / kPage + 2) * kPage;
  uintptr_t start = 0;
  // Once round the arenas, from the cursor to the cursor.
  for (size_t step = 0, count = arenaCount_; count > 0 && step <= count && start == 0; ++step) {
    if (step > 0) {
      cursorsArena_ = (cursorsArena_ + 1) % count;
      cursor_ = arenas_[cursorsArena_].start;
    }
    start = findGap(padded);
  }
  if (start == 0) start = addArena(padded);
  cursor_ = start + padded;
  taken_.emplace(start, cursor_);
  return start;
}

uintptr_t AddressSpace::findGap(size_t bytes) const {
  const uintptr_t end = arenas_[cursorsArena_].start + arenas_[cursorsArena_].bytes;
  uintptr_t start = cursor_;
  for (auto next = taken_.lower_bound(start);
       next != taken_.end() && next->first < std::min(start + bytes, end); ++next) {
    start = next->second;
  }
  return start + bytes <= end ? start : 0;
}

uintptr_t AddressSpace::addArena(size_t bytes) {
  // Each is larger than the last, which keeps holds() to a few comparisons. But under a limit, none has more
  // to spare than its share.
  const size_t count = arenaCount_;
  const uint64_t ample =
      2 * std::max<uint64_t>({bytes, size_t{1} << 29, count == 0 ? 0 : arenas_[count - 1].bytes.load()});
  const uint64_t share = (addressLimit() / arenas_.size() / kPage + 1) * kPage;
  const auto size = static_cast<size_t>(std::min(ample, (bytes / share + 1) * share));
  if (size < ample) unmapEmptyArenas();
  auto* arena = std::ranges::find_if(arenas_, [](const Arena& each) { return each.bytes == 0; });
  void* mapped = arena == arenas_.end()
                     ? MAP_FAILED
                     : mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED)
    fail(GLBLAS_STATUS_ALLOC_FAILED, "the process could not reserve ", size, " bytes of address space");
  const auto start = reinterpret_cast<uintptr_t>(mapped);
  arena->start = start;
  arena->bytes = size;
  cursorsArena_ = static_cast<size_t>(arena - arenas_.begin());
  arenaCount_ = std::max(count, cursorsArena_ + 1);
  std::atomic_ref(hull().first) = std::min(hull().first, start);
  std::atomic_ref(hull().end) = std::max(hull().end, start + size);
  return start;
}

void AddressSpace::unmapEmptyArenas() {
  for (Arena& arena : arenas_) {
    const auto next = taken_.lower_bound(arena.start);
    if (arena.bytes == 0 || (next != taken_.end() && next->first < arena.start + arena.bytes)) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    munmap(reinterpret_cast<void*>(arena.start.load()), arena.bytes.exchange(0));
  }
}

}  // namespace glblas
