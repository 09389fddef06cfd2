// Copies between a vector and memory from glblasMallocHost. These run on the worker, in queue order, and
// touch no host byte outside the vector's length.
#pragma once

#include "core/view.h"
#include "runtime/host_buffer.h"

namespace glblas::transfers {

void uploadDirectly(Device& device, const View& to, const HostRegion& from);
void downloadDirectly(Device& device, const HostRegion& to, const View& from);

}  // namespace glblas::transfers
