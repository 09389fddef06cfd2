// Brings a reduction's result to the host. This runs on the caller's thread.
#pragma once

#include <functional>

#include "runtime/handle.h"

namespace glblas::transfers {

/// Runs a reduction whose result is so many words, at most a texel's, and waits for them to reach `result`.
void fetchResult(Handle& handle, void* result, int64_t words,
                 const std::function<void(Device&, const View&)>& reduction);

}  // namespace glblas::transfers
