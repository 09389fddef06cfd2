#include "kernels/symmetric_matvec.h"

#include "embedded_shaders.h"
#include "kernels/operand.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

/// A variant of shaders/reduce/symmetric.glsl: side x side invocations, each with blocks x blocks of a tile.
struct Sweep {
  int64_t side = 0;
  int64_t blocks = 0;

  [[nodiscard]] int64_t tileOrder() const { return side * blocks * kLanes; }
  [[nodiscard]] int64_t tilesAlong(const View& a) const { return ceilDiv(a.rows(), tileOrder()); }
  [[nodiscard]] int64_t sharedBytes() const { return 2 * side * (side * blocks + 1) * kTexelBytes; }
};

/// The largest tiles that still give every multiprocessor a few.
Sweep planSweep(const Device& device, const View& a) {
  constexpr int64_t kWideSide = 16;
  constexpr int64_t kTilesEach = 3;
  Sweep sweep{device.capabilities().groupSize >= kWideSide * kWideSide ? kWideSide : kWideSide / 2,
              device.tuning().symmetricBlocks};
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
         planSweep(device, a).tilesAlong(a) * product.c.paddedCells() <= device.tuning().scratchFloats;
}

void sweepSymmetric(Device& device, const Product& product) {
  const View a = product.a.transposedIf(product.a.isRowMajor());
  const Sweep sweep = planSweep(device, a);
  const int64_t tiles = sweep.tilesAlong(a);
  PartialSums sums = borrowPartialSums(device, product.c, tiles);

  pipeline::Pass pass;
  pass.files = {&shaders::common_block, &shaders::reduce_symmetric};
  pass.defines = {{"SIDE", sweep.side}, {"BLOCKS", sweep.blocks}, {"PACKED", a.isPacked() ? 1 : 0}};
  pass.operands = {scratchTarget(sums.lease.storage(), sums.texels * tiles), inputOperand(a),
                   inputOperand(product.b)};
  pass.cooperates = true;
  pass.sweeps = true;
  pass.groupSize = sweep.side * sweep.side;
  pass.items = {0, tiles * tiles * pass.groupSize - 1};
  pass.itemsPerLaunch = device.tuning().launchTexels / (sweep.blocks * sweep.blocks * kLanes);
  device.run(pass);
  addPartialSums(device, product.alpha, std::move(sums), product.beta, product.c);
}

}  // namespace glblas::kernels
