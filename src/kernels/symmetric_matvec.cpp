#include "kernels/symmetric_matvec.h"

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

/// A variant of shaders/reduce/symmetric.glsl: side x side invocations, each with blocks x blocks of a tile.
struct Sweep {
  int64_t side = 0;
  int64_t blocks = 0;

  [[nodiscard]] int64_t tilesAlong(const View& a) const {
    return ceilDiv(a.rows(), side * blocks * blockSide(a.type));
  }
  [[nodiscard]] int64_t sharedBytes() const { return 2 * side * (side * blocks + 1) * kTexelBytes; }
};

/// The largest tiles that still give every multiprocessor a few.
Sweep planSweep(const Device& device, const View& a) {
  constexpr int64_t kWideSide = 16;
  constexpr int64_t kTilesEach = 3;
  Sweep sweep{device.capabilities().groupSize >= kWideSide * kWideSide ? kWideSide : kWideSide / 2,
              device.tuning().symmetricBlocks};
  // An invocation adds up each packet of rows, and another each packet of columns.
  sweep.blocks = std::min(sweep.blocks, sweep.side / 2);
  const auto isTooCoarse = [&] {
    return sweep.tilesAlong(a) * sweep.tilesAlong(a) / 2 < kTilesEach * device.tuning().processors;
  };
  while (sweep.blocks > 1 && (isTooCoarse() || sweep.sharedBytes() > device.capabilities().sharedBytes)) {
    sweep.blocks /= 2;
  }
  return sweep;
}

}  // namespace

bool sweepsSymmetric(const Device& device, const Product& product) {
  const View& a = product.a;
  const bool isWholeTriangle = a.maxDiagonal - a.minDiagonal >= a.rows() - 1;
  return device.cooperates() && isWholeTriangle && a.rows() >= device.tuning().symmetricOrder &&
         device.fitsScratch(planSweep(device, a).tilesAlong(a) * product.c.packets());
}

void sweepSymmetric(Device& device, const Product& product) {
  const View a = product.a.isRowMajor() ? product.a.mirrored() : product.a;
  const Sweep sweep = planSweep(device, a);
  const int64_t tiles = sweep.tilesAlong(a);
  PartialSums sums = borrowPartialSums(device, product.c, tiles);

  pipeline::Pass pass(a.type);
  pass.variant.files = {&shaders::common_block, &shaders::reduce_symmetric};
  pass.define("SIDE", sweep.side);
  pass.define("BLOCKS", sweep.blocks);
  pass.define("PACKED", a.isPacked());
  pass.bind(scratchTarget(sums.lease.storage(), a.type, sums.texels * tiles));
  pass.bind("MATRIX", inputOperand(a));
  pass.bind("VECTOR", inputOperand(product.b));
  pass.variant.cooperates = pass.variant.sweeps = true;
  pass.variant.groupSize = sweep.side * sweep.side;
  pass.items = {0, tiles * tiles * pass.variant.groupSize - 1};
  pass.itemsPerLaunch = device.tuning().launchTexels / (sweep.blocks * sweep.blocks * blockSide(a.type));
  device.run(pass);
  addPartialSums(device, product.alpha, std::move(sums), product.beta, product.c);
}

}  // namespace glblas::kernels
