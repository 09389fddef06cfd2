#include "kernels/transfer.h"

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/map.h"

namespace glblas::kernels {
namespace {

View dense(const View& shape, Storage* storage, int64_t offset = 0) {
  return View::matrix(shape.rows(), shape.cols(), shape.rows()).in(storage, offset);
}

/// A texture whose texels lie in the order that pixel transfers use.
ScratchPool::Lease borrowLinear(Device& device, const View& shape) {
  return device.scratch().borrow(shape.cells(), 1);
}

}  // namespace

void upload(Device& device, const View& to, const HostRegion& from) {
  if (from.storage != nullptr) {
    copy(device, to, dense(to, from.storage, from.offset));
    return;
  }
  const ScratchPool::Lease texture = borrowLinear(device, to);
  device.writeTexels(*texture.storage(), from.data, quadsIn(to.cells()));
  copy(device, to, dense(to, texture.storage()));
}

void download(Device& device, const HostRegion& to, const View& from) {
  if (to.storage != nullptr) {
    copy(device, dense(from, to.storage, to.offset), from);
    return;
  }
  const ScratchPool::Lease texture = borrowLinear(device, from);
  map(device,
      {.op = &shaders::map_copy, .values = {dense(from, texture.storage()), from}, .ownsPadding = true});
  device.readTexels(*texture.storage(), to.data, quadsIn(from.cells()));
}

}  // namespace glblas::kernels
