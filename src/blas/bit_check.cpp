#include "blas/bit_check.h"

#include <cstring>

#include "embedded_shaders.h"
#include "kernels/map.h"
#include "kernels/transfer.h"

namespace glblas::blas {

bool keepsEveryBit(Handle& handle) {
  // Subnormals, minus zero, signalling and quiet NaNs, and a full mantissa.
  constexpr std::array<uint32_t, 8> kPatterns{0x00000001, 0x807fffff, 0x80000000, 0x7f800001,
                                              0xffbfffff, 0xffffffff, 0x7fc00001, 0x3f7fffff};
  const HostBuffer buffer(handle.worker(), kPatterns.size());
  const HostRegion region = buffer.at(0);
  std::memcpy(region.data, kPatterns.data(), sizeof kPatterns);
  handle.worker().call([&](Device& device) {
    const ScratchPool::Lease lease = device.scratch().borrow(kPatterns.size());
    const View all = lease.shaped(View::vector(kPatterns.size()));
    kernels::upload(device, all, region);
    // One lane is left out, and must be kept.
    kernels::map(device, {.op = &shaders::map_through_integers,
                          .values = {all.slice(kRows, 1, all.rows() - 1)},
                          .readsOutputs = true});
    kernels::download(device, region, all);
    device.finish();
  });
  return std::memcmp(region.data, kPatterns.data(), sizeof kPatterns) == 0;
}

}  // namespace glblas::blas
