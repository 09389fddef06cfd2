// Moves a view's elements to or from a host buffer that holds them with no gaps. A region that kernels cannot
// reach is moved in whole texels, through one scratch texture.
#pragma once

#include "runtime/device.h"
#include "runtime/host_buffer.h"

namespace glblas::transfers {

/// The host may change the region after the device's next mark is reached.
void uploadRegion(Device& device, const View& to, const HostRegion& from);

/// The host may read the region after the device's next mark is reached.
void downloadRegion(Device& device, const HostRegion& to, const View& from);

}  // namespace glblas::transfers
