// Copies between ordinary host memory and the device. These run on the caller's thread.
#pragma once

#include "runtime/handle.h"

namespace glblas::transfers {

/// Returns when the host's memory has been read.
void upload(Handle& handle, const View& to, const HostView& from);

/// Returns when the host's memory has been written.
void download(Handle& handle, const HostView& to, const View& from);

}  // namespace glblas::transfers
