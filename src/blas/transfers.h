// Copies between ordinary host memory and the device. These run on the caller's thread.
#pragma once

#include <functional>

#include "runtime/handle.h"

namespace glblas::blas {

/// Returns when the host's memory has been read.
void upload(Handle& handle, const View& to, HostMatrix from);

/// Returns when the host's memory has been written.
void download(Handle& handle, HostMatrix to, const View& from);

/// Runs a reduction whose result is one or two floats long, and waits for it to reach `result`.
void fetchResult(Handle& handle, void* result, int64_t floats,
                 const std::function<void(Device&, const View&)>& reduction);

}  // namespace glblas::blas
