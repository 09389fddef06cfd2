#include "kernels/gemm_plan.h"

#include <algorithm>
#include <limits>

namespace glblas::kernels {
namespace {

constexpr std::array kTileShapes{
    TileShape{128, 128, 8, 2, 2, 8, 1.0}, TileShape{128, 64, 8, 2, 2, 8, 0.95},
    TileShape{64, 64, 16, 2, 1, 8, 0.8},  TileShape{32, 32, 16, 1, 1, 8, 0.5},
    TileShape{128, 16, 16, 1, 1, 8, 0.4}, TileShape{16, 128, 16, 1, 1, 4, 0.4},
};

bool fits(const Device& device, const TileShape& tile) {
  const int64_t sharedBytes = 2 * tile.depth * (tile.rows + tile.cols + kLanes) * kFloatBytes;
  return tile.groupSize() <= device.capabilities().groupSize &&
         sharedBytes <= device.capabilities().sharedBytes;
}

GemmPlan sliced(GemmPlan plan, int64_t depth, int64_t slices) {
  plan.sliceDepth = roundUp(ceilDiv(depth, slices), plan.tile == nullptr ? kLanes : plan.tile->depth);
  plan.slices = ceilDiv(depth, plan.sliceDepth);
  return plan;
}

int64_t tilesOf(const View& c, const TileShape& tile) {
  const int64_t tiles = ceilDiv(c.rows(), tile.rows) * ceilDiv(c.cols(), tile.cols) * c.batches();
  return c.isBanded() ? (tiles + ceilDiv(c.rows(), std::min(tile.rows, tile.cols)) + 1) / 2 : tiles;
}

/// A rough time in cycles of a multiprocessor that does 128 multiplications in each.
double estimate(const Tuning& tuning, const Product& product, const GemmPlan& plan) {
  constexpr double kMultipliesPerCycle = 128;
  constexpr double kBusyInvocations = 256;  // Fewer than this leave a multiprocessor waiting.
  constexpr double kLayerLatency = 700;     // One load from memory.
  constexpr double kDepthOfOverhead = 24;   // Starting and storing a tile cost as much as this depth.
  constexpr double kPassCycles = 6000;
  constexpr double kSummedFloatsPerCycle = 1.5;
  const TileShape& tile = *plan.tile;
  const auto groups = static_cast<double>(ceilDiv(tilesOf(product.c, tile) * plan.slices, tuning.processors));
  const double busy =
      std::min(1.0, 0.5 + 0.5 * groups * static_cast<double>(tile.groupSize()) / kBusyInvocations);
  const double depth = static_cast<double>(plan.sliceDepth) + kDepthOfOverhead;
  const double arithmetic = groups * static_cast<double>(tile.rows * tile.cols) * depth /
                            (kMultipliesPerCycle * tile.efficiency * busy);
  const double waiting = depth / static_cast<double>(tile.depth) * kLayerLatency;
  const double summing = static_cast<double>(product.c.cells() * plan.slices) /
                         (kSummedFloatsPerCycle * static_cast<double>(tuning.processors));
  return std::max(arithmetic, waiting) + (plan.slices > 1 ? kPassCycles + summing : 0);
}

GemmPlan planTiles(const Device& device, const Product& product) {
  const Tuning& tuning = device.tuning();
  const int64_t depth = product.a.cols();
  const int64_t mostSlices = std::max<int64_t>(tuning.scratchFloats / product.c.paddedCells(), 1);
  GemmPlan best;
  double bestTime = std::numeric_limits<double>::infinity();
  for (const TileShape& tile : kTileShapes) {
    const bool isWanted = tuning.gemmShape == 0 ? tile.rows * tile.cols <= tuning.gemmTile * tuning.gemmTile
                                                : &tile - kTileShapes.data() + 1 == tuning.gemmShape;
    if (!isWanted || !fits(device, tile)) continue;
    const int64_t tiles = tilesOf(product.c, tile);
    for (const int64_t groupsEach : {0, 1, 2, 4}) {
      const int64_t slices =
          tuning.gemmSlices != 0 ? tuning.gemmSlices : groupsEach * tuning.processors / tiles;
      const GemmPlan plan = sliced({.tile = &tile}, depth, std::clamp<int64_t>(slices, 1, mostSlices));
      const double time = estimate(tuning, product, plan);
      if (time < bestTime) {
        best = plan;
        bestTime = time;
      }
    }
  }
  return best;
}

GemmPlan planRegisters(const Device& device, const Product& product) {
  const Tuning& tuning = device.tuning();
  const View& c = product.c;
  const int64_t depth = product.a.cols();
  GemmPlan plan;
  if (device.computes()) {
    plan.columns = std::min(c.cols() >= 32  ? tuning.gemmColumns
                            : c.cols() >= 8 ? kLanes
                                            : 1,
                            tuning.gemmColumns);
  } else if (c.cols() >= 32 && c.cells() * depth >= (int64_t{1} << 18)) {
    // Each target costs a pass to write back, which only a large product repays.
    plan.columns = std::min({tuning.gemmColumns, floorPowerOfTwo(device.capabilities().drawBuffers),
                             static_cast<int64_t>(gl::Framebuffer::kMaxTargets)});
  }
  constexpr int64_t kItemsPerProcessor = 256;
  constexpr int64_t kLeastSliceDepth = 128;
  const int64_t items = ceilDiv(c.paddedCells(), kLanes * plan.columns);
  const int64_t slices = std::min(tuning.processors * kItemsPerProcessor / items, depth / kLeastSliceDepth);
  return sliced(plan, depth, std::max<int64_t>(tuning.gemmSlices != 0 ? tuning.gemmSlices : slices, 1));
}

}  // namespace

GemmPlan planGemm(const Device& device, const Product& product) {
  // Matrices this small would leave most of any tile empty.
  constexpr int64_t kSmallSide = 16;
  const bool isSmall =
      product.c.rows() <= kSmallSide && product.c.cols() <= kSmallSide && device.tuning().gemmShape == 0;
  if (device.cooperates() && !isSmall) {
    const GemmPlan plan = planTiles(device, product);
    if (plan.tile != nullptr) return plan;
  }
  return planRegisters(device, product);
}

}  // namespace glblas::kernels
