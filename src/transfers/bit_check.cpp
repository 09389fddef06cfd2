#include "transfers/bit_check.h"

#include <cstring>

#include "embedded_shaders.h"
#include "kernels/map.h"
#include "transfers/regions.h"

namespace glblas::transfers {

bool keepsEveryBit(Handle& handle) {
  // Subnormals, minus zero, signalling and quiet NaNs, and a full mantissa.
  constexpr std::array<uint32_t, 8> kPatterns{0x00000001, 0x807fffff, 0x80000000, 0x7f800001,
                                              0xffbfffff, 0xffffffff, 0x7fc00001, 0x3f7fffff};
  constexpr int64_t kTexels = sizeof kPatterns / kTexelBytes;
  const HostBuffer buffer(handle.worker(), kTexels);
  const HostRegion region = buffer.at(0);
  std::memcpy(region.data, kPatterns.data(), sizeof kPatterns);
  handle.worker().call([&](Device& device) {
    const ScratchPool::Lease lease = device.scratch().borrow(kTexels);
    const View all = lease.shaped(View::vector(kWord, kPatterns.size()));
    uploadRegion(device, all, region);
    // One lane is left out, and must be kept.
    kernels::map(device, {.values = {all.slice(kRows, 1, all.rows() - 1)},
                          .calls = {{&shaders::operators_through_integers, {kernels::value(0)}}},
                          .readsOutputs = true});
    downloadRegion(device, region, all);
    device.finish();
  });
  return std::memcmp(region.data, kPatterns.data(), sizeof kPatterns) == 0;
}

}  // namespace glblas::transfers
