#include "transfers/results.h"

#include <cstring>

#include "kernels/reduce.h"
#include "transfers/watching.h"

namespace glblas::transfers {

void fetchResult(Handle& handle, void* result, int64_t words,
                 const std::function<void(Device&, const View&)>& reduction) {
  const std::scoped_lock lock(handle.staging().mutex());
  const int64_t stampedBytes = kernels::stampedTexels(words) * kTexelBytes;
  const HostRegion region = handle.staging().reserve(stampedBytes);
  const View shape = View::vector(kWord, words);
  if (region.storage == nullptr) {
    handle.worker().waitFor(handle.worker().post([&](Device& device) {
      const ScratchPool::Lease texel = device.scratch().borrow(1, 1);
      reduction(device, texel.shaped(shape));
      device.readTexels(*texel.storage(), region.data, 1);
    }));
    std::memcpy(result, region.data, kWord.bytesOf(words));
    return;
  }
  std::memset(region.data, 0, static_cast<size_t>(stampedBytes));
  // Spare words are waited for too, so that none arrives after the region has been given to another call.
  const auto isStamped = [&] {
    for (int64_t stamp = 1; stamp < stampedBytes / kWordBytes; stamp += 2) {
      if (peek(region, stamp) == 0) return false;
    }
    return true;
  };
  const auto command = [&](Device& device) { reduction(device, region.onDevice(shape)); };
  if (!runAndWatch(handle.worker(), command, isStamped)) failAsUndelivered(handle.worker());
  for (int64_t index = 0; index < words; ++index) {
    const uint32_t word = peek(region, 2 * index);
    std::memcpy(static_cast<char*>(result) + index * kWordBytes, &word, kWordBytes);
  }
}

}  // namespace glblas::transfers
