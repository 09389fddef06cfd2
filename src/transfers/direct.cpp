#include "transfers/direct.h"

#include <algorithm>
#include <cstring>

#include "transfers/regions.h"

namespace glblas::transfers {
namespace {

/// Visits pieces that fit one buffer binding or one scratch texture, and gives the elements covered. Pixel
/// transfers move whole texels, so without a mapping a part of one may be left.
template <class Visit>
int64_t forEachPiece(const Device& device, const View& vector, const HostRegion& host, const Visit& visit) {
  const NumberType type = vector.type;
  const int64_t count = host.storage != nullptr ? vector.rows() : type.roundedDown(vector.rows());
  const int64_t step = device.tuning().stagingBytes() / type.bytes();
  for (int64_t first = 0; first < count; first += step)
    visit(vector.slice(kRows, first, std::min(step, count - first)), host.from(first * type.bytes()));
  return count;
}

}  // namespace

void uploadDirectly(Device& device, const View& to, const HostRegion& from) {
  const int64_t done = forEachPiece(device, to, from, [&](const View& piece, const HostRegion& region) {
    uploadRegion(device, piece, region);
  });
  if (done == to.rows()) return;
  const View rest = to.slice(kRows, done, to.rows() - done);
  std::array<char, kTexelBytes> texel{};
  std::memcpy(texel.data(), from.data + rest.type.bytesOf(done), rest.type.bytesOf(rest.rows()));
  uploadRegion(device, rest, {texel.data()});
}

void downloadDirectly(Device& device, const HostRegion& to, const View& from) {
  const int64_t done = forEachPiece(device, from, to, [&](const View& piece, const HostRegion& region) {
    downloadRegion(device, region, piece);
  });
  if (done == from.rows()) return;
  const View rest = from.slice(kRows, done, from.rows() - done);
  std::array<char, kTexelBytes> texel{};
  downloadRegion(device, {texel.data()}, rest);
  std::memcpy(to.data + rest.type.bytesOf(done), texel.data(), rest.type.bytesOf(rest.rows()));
}

}  // namespace glblas::transfers
