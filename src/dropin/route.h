// Chooses where a call runs, runs it there, and logs it.
#pragma once

#include <atomic>
#include <functional>

#include "dropin/request.h"

namespace glblas::dropin {

/// One exported function.
struct Entry {
  const Export& exported;
  /// The system's function, once it is known that small calls on host memory need nothing but forwarding.
  std::atomic<void*> shortcut{nullptr};
  std::atomic<const glblasAddressRange_t*> deviceAddresses{nullptr};  ///< Set before the shortcut.
  std::atomic<void*> system{nullptr};
  std::atomic<bool> hasSearched{false};
};

/// Repeats the caller's call on another function.
using Forward = std::function<Number(void* function)>;

/// Gives the routine's result, with an index counted as the interface does. Aborts if nothing can compute it.
Number route(Entry& entry, std::span<const Value> values, const Forward& forward);

}  // namespace glblas::dropin
