#include "blas/direct_transfers.h"

#include <algorithm>
#include <cstring>

#include "kernels/transfer.h"

namespace glblas::blas {
namespace {

/// Visits pieces that fit one buffer binding or one scratch texture, and gives the floats covered. Pixel
/// transfers move whole texels, so without a mapping up to three floats are left.
template <class Visit>
int64_t forEachPiece(const Device& device, const View& vector, const HostRegion& host, const Visit& visit) {
  const int64_t floats = host.storage != nullptr ? vector.rows() : vector.rows() / kLanes * kLanes;
  const int64_t step = device.tuning().stagingFloats;
  for (int64_t first = 0; first < floats; first += step)
    visit(vector.slice(kRows, first, std::min(step, floats - first)), host.from(first));
  return floats;
}

}  // namespace

void uploadDirectly(Device& device, const View& to, const HostRegion& from) {
  const int64_t done = forEachPiece(device, to, from, [&](const View& piece, const HostRegion& region) {
    kernels::upload(device, piece, region);
  });
  if (done == to.rows()) return;
  const View rest = to.slice(kRows, done, to.rows() - done);
  std::array<char, kTexelBytes> texel{};
  std::memcpy(texel.data(), from.from(done).data, bytesOf(rest.rows()));
  kernels::upload(device, rest, {texel.data()});
}

void downloadDirectly(Device& device, const HostRegion& to, const View& from) {
  const int64_t done = forEachPiece(device, from, to, [&](const View& piece, const HostRegion& region) {
    kernels::download(device, region, piece);
  });
  if (done == from.rows()) return;
  const View rest = from.slice(kRows, done, from.rows() - done);
  std::array<char, kTexelBytes> texel{};
  kernels::download(device, {texel.data()}, rest);
  std::memcpy(to.from(done).data, texel.data(), bytesOf(rest.rows()));
}

}  // namespace glblas::blas
