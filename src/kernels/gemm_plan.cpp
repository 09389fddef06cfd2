#include "kernels/gemm_plan.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "kernels/binding.h"

namespace glblas::kernels {
namespace {

bool fits(const Device& device, const TileShape& tile, NumberType type) {
  const int64_t groupSize = tile.groupSize(type.lanes());
  const int64_t sharedBytes = std::max(tile.depth * (tile.rows + tile.cols + 2 * type.lanes()) * type.bytes(),
                                       tile.teams > 1 ? groupSize * kSumsAtOnce * kTexelBytes : 0);
  return groupSize <= device.capabilities().groupSize && sharedBytes <= device.capabilities().sharedBytes;
}

bool suits(const Tuning& tuning, const TileShape& tile, NumberType type) {
  return tile.rows * tile.cols * type.words() <= tuning.gemmTile * tuning.gemmTile &&
         tile.registers <= tuning.registers;
}

GemmPlan sliced(GemmPlan plan, const View& a, int64_t slices) {
  const int64_t depth = a.cols();
  plan.sliceDepth =
      roundUp(ceilDiv(depth, slices), plan.tile == nullptr ? blockSide(a.type) : plan.tile->depth);
  plan.slices = ceilDiv(depth, plan.sliceDepth);
  return plan;
}

int64_t countTiles(const View& c, const TileShape& tile) {
  const int64_t tiles = ceilDiv(c.rows(), tile.rows) * ceilDiv(c.cols(), tile.cols) * c.batches();
  return c.isBanded() ? (tiles + ceilDiv(c.rows(), std::min(tile.rows, tile.cols)) + 1) / 2 : tiles;
}

/// The depth that a tile sums, with its other work expressed as depth too.
double chargedDepth(const TileTuning& costs, const Product& product, const GemmPlan& plan) {
  const TileShape& tile = *plan.tile;
  const int64_t masked = product.a.isBanded() ? tile.rows : product.b.isBanded() ? tile.cols : 0;
  const int64_t summed = masked == 0 || plan.slices > 1 ? plan.sliceDepth : plan.sliceDepth / 2;
  return static_cast<double>(summed + costs.depthOfStartAndStore + costs.depthOfTeam * tile.teams +
                             costs.depthOfMaskedLine * std::min(masked, plan.sliceDepth));
}

/// The time that a multiprocessor takes over groups that run side by side, in units of one at full speed.
double timeOfWave(const TileTuning& costs, int64_t groupSize, int64_t groups) {
  const int64_t invocations =
      roundUp(groups * groupSize, costs.schedulerInvocations) + costs.waitingInvocations;
  return groups == 0 ? 0 : static_cast<double>(invocations) / static_cast<double>(groupSize);
}

/// A rough time in cycles.
double estimate(const Tuning& tuning, const Product& product, const GemmPlan& plan, int64_t tiles) {
  const TileTuning& costs = tilesOf(product.c.type);
  const TileShape& tile = *plan.tile;
  const int64_t groupSize = tile.groupSize(product.c.type.lanes());
  const int64_t groups = ceilDiv(tiles * plan.slices, tuning.processors);
  const int64_t fullWaves = groups / tile.resident;
  const double waves = static_cast<double>(fullWaves) * timeOfWave(costs, groupSize, tile.resident) +
                       timeOfWave(costs, groupSize, groups % tile.resident);
  const double arithmetic = waves * static_cast<double>(tile.rows * tile.cols) *
                            chargedDepth(costs, product, plan) / (costs.multipliesPerCycle * tile.efficiency);
  const double waiting = static_cast<double>(ceilDiv(plan.sliceDepth, tile.depth) + 2) * costs.layerCycles;
  const double summing = static_cast<double>(product.c.cells() * plan.slices) /
                         (costs.summedPerCycle * static_cast<double>(tuning.processors));
  return std::max(arithmetic, waiting) + (plan.slices > 1 ? costs.passCycles + summing : 0);
}

GemmPlan planTiles(const Device& device, const Product& product) {
  const Tuning& tuning = device.tuning();
  const int64_t depth = product.a.cols();
  const int64_t mostSlices = std::clamp<int64_t>(tuning.scratchTexels() / product.c.packets(), 1, depth);
  GemmPlan best;
  double bestTime = std::numeric_limits<double>::infinity();
  const std::span<const TileShape> shapes = tilesOf(product.c.type).shapes;
  for (const TileShape& tile : shapes) {
    const bool isWanted = tuning.gemmShape == 0 ? suits(tuning, tile, product.c.type)
                                                : &tile - shapes.data() + 1 == tuning.gemmShape;
    if (!isWanted || !fits(device, tile, product.c.type)) continue;
    const int64_t tiles = countTiles(product.c, tile);
    int64_t tried = 0;
    for (const int64_t groupsEach : {0, 1, 2, 3, 4, 6}) {
      const int64_t wanted =
          tuning.gemmSlices != 0 ? tuning.gemmSlices : groupsEach * tuning.processors / tiles;
      const int64_t slices = std::clamp<int64_t>(wanted, 1, mostSlices);
      if (std::exchange(tried, slices) == slices) continue;
      const GemmPlan plan = sliced({.tile = &tile}, product.a, slices);
      const double time = estimate(tuning, product, plan, tiles);
      if (time < bestTime) {
        best = plan;
        best.fillsDevice = ceilDiv(tiles * plan.slices, tuning.processors) >= tile.resident;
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
    // A narrow product takes fewer columns at a time, which leaves enough items to share out.
    const int64_t widest = c.cols() >= 128 ? 16 : c.cols() >= 32 ? 8 : c.cols() >= 8 ? 4 : 1;
    plan.columns = std::min(widest, tuning.gemmColumns);
  } else if (c.cols() >= 32 && c.cells() * depth >= (int64_t{1} << 18)) {
    // Each target costs a pass to write back, which only a large product repays.
    plan.columns = std::min({tuning.gemmColumns, floorPowerOfTwo(device.capabilities().drawBuffers),
                             static_cast<int64_t>(gl::Framebuffer::kMaxTargets)});
  }
  constexpr int64_t kItemsPerProcessor = 256;
  constexpr int64_t kLeastSliceDepth = 128;
  const int64_t items = ceilDiv(c.packets(), plan.columns);
  const int64_t slices = std::min(tuning.processors * kItemsPerProcessor / items, depth / kLeastSliceDepth);
  return sliced(plan, product.a, std::max<int64_t>(tuning.gemmSlices != 0 ? tuning.gemmSlices : slices, 1));
}

/// Whether most of the work would be in tiles that are partly empty, or in a partial layer.
bool wastesTiles(const Product& product) {
  constexpr int64_t kSmallestTile = 16;
  const std::array sides{product.c.rows(), product.c.cols(), product.a.cols()};
  if (std::max(sides[0], sides[1]) <= kSmallestTile / 2) return true;
  return std::ranges::max(sides) < 3 * kSmallestTile / 2 &&
         std::ranges::any_of(sides, [](int64_t side) { return side != kSmallestTile; });
}

}  // namespace

GemmPlan planGemm(const Device& device, const Product& product) {
  if (device.cooperates() && (device.tuning().gemmShape != 0 || !wastesTiles(product))) {
    const GemmPlan plan = planTiles(device, product);
    if (plan.tile != nullptr) return plan;
  }
  return planRegisters(device, product);
}

}  // namespace glblas::kernels
