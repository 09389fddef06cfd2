#include "runtime/scratch.h"

#include <algorithm>

namespace glblas {

View ScratchPool::Lease::shaped(const View& shape) const {
  const int64_t leading = shape.type.roundedUp(shape.rows());
  return View::matrix(shape.type, shape.rows(), shape.cols(), leading)
      .repeated(kBatches, shape.batches(), leading * shape.cols())
      .withDiagonalsOf(shape)
      .in(storage());
}

ScratchPool::Lease ScratchPool::borrowInTurn(int64_t texels) {
  return lend(texels, tuning_.stripHeight, texels * kLargestTextures <= tuning_.scratchTexels());
}

ScratchPool::Lease ScratchPool::lend(int64_t texels, int64_t stripHeight, bool skipsLatest) {
  // Sizes are powers of two, so that a few textures serve every call.
  constexpr int64_t kLeastTexels = 256;
  texels = ceilPowerOfTwo(std::max(texels, kLeastTexels));
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return !entry.isLent && (!skipsLatest || &entry != &entries_.front()) &&
           entry.texture.layout().texels() == texels && entry.texture.layout().stripHeight == stripHeight;
  });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    shrinkTo(kLargestTextures * tuning_.scratchTexels() - texels);
    entries_.emplace_front(capabilities_, gl::TexelLayout::fitting(texels, stripHeight, tuning_.textureAspect,
                                                                   capabilities_.textureSide));
    texels_ += entries_.front().texture.layout().texels();
  }
  return Lease(&entries_.front());
}

void ScratchPool::shrinkTo(int64_t texels) {
  for (auto entry = entries_.end(); entry != entries_.begin() && texels_ > texels;) {
    if ((--entry)->isLent) continue;
    texels_ -= entry->texture.layout().texels();
    entry = entries_.erase(entry);
  }
}

}  // namespace glblas
