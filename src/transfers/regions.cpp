#include "transfers/regions.h"

#include "kernels/elementwise.h"

namespace glblas::transfers {
namespace {

int64_t texelsOf(const View& shape) {
  return shape.type.packetsIn(shape.cells());
}

/// A texture whose texels lie in the order that pixel transfers use.
ScratchPool::Lease borrowLinear(Device& device, const View& shape) {
  return device.scratch().borrow(texelsOf(shape), 1);
}

}  // namespace

void uploadRegion(Device& device, const View& to, const HostRegion& from) {
  if (from.storage != nullptr) {
    kernels::copy(device, to, from.onDevice(to));
    return;
  }
  const ScratchPool::Lease texture = borrowLinear(device, to);
  device.writeTexels(*texture.storage(), from.data, texelsOf(to));
  kernels::copy(device, to, to.withoutGaps().in(texture.storage()));
}

void downloadRegion(Device& device, const HostRegion& to, const View& from) {
  if (to.storage != nullptr) {
    kernels::copy(device, to.onDevice(from), from);
    return;
  }
  const ScratchPool::Lease texture = borrowLinear(device, from);
  kernels::copyToScratch(device, from.withoutGaps().in(texture.storage()), from);
  device.readTexels(*texture.storage(), to.data, texelsOf(from));
}

}  // namespace glblas::transfers
