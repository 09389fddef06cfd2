#include "kernels/gemm_plan.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace glblas::kernels {
namespace {

constexpr int64_t kZigzag = TileShape::kZigzag;

/// docs/benchmark.md says how to search for orders.
constexpr std::array kTileShapes{
    TileShape{128, 128, 16, 2, 2, 1, 8, 192, 2, 1.0, {kZigzag, kZigzag, 110619, kZigzag}},
    TileShape{128, 64, 16, 2, 2, 1, 8, 192, 3, 0.97, {6747759, 12422104, 11126115, 5469495}},
    TileShape{64, 64, 16, 2, 2, 1, 8, 192, 6, 0.92, {12422104, 6518548, 11126115, 9291555}},
    TileShape{64, 64, 16, 2, 2, 2, 8, 192, 3, 0.93, {12482356, kZigzag, 5561611, 14114151}},
    TileShape{32, 32, 32, 2, 1, 4, 4, 144, 4, 0.75},
    TileShape{32, 32, 16, 1, 1, 1, 8, 80, 12, 0.65},
    TileShape{64, 16, 32, 1, 1, 2, 8, 128, 6, 0.5},
    TileShape{16, 64, 32, 1, 1, 2, 4, 128, 6, 0.5},
    TileShape{16, 16, 16, 1, 1, 2, 4, 96, 32, 0.45},
    TileShape{64, 128, 16, 2, 2, 1, 8, 192, 3, 0.97, {6747759, kZigzag, kZigzag, kZigzag}},
};

bool fits(const Device& device, const TileShape& tile) {
  const int64_t sharedBytes = std::max(tile.depth * (tile.rows + tile.cols + 2 * kLanes) * kFloatBytes,
                                       tile.teams > 1 ? tile.groupSize() * kLanes * kTexelBytes : 0);
  return tile.groupSize() <= device.capabilities().groupSize &&
         sharedBytes <= device.capabilities().sharedBytes;
}

bool suits(const Tuning& tuning, const TileShape& tile) {
  return tile.rows * tile.cols <= tuning.gemmTile * tuning.gemmTile && tile.registers <= tuning.registers;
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

/// The depth that a tile sums, with its other work expressed as depth too.
double chargedDepth(const Product& product, const GemmPlan& plan) {
  constexpr int64_t kStartAndStore = 24;
  constexpr int64_t kForEachTeam = 20;
  constexpr int64_t kCostOfMaskedLine = 3;
  const TileShape& tile = *plan.tile;
  const int64_t masked = product.a.isBanded() ? tile.rows : product.b.isBanded() ? tile.cols : 0;
  const int64_t summed = masked == 0 || plan.slices > 1 ? plan.sliceDepth : plan.sliceDepth / 2;
  return static_cast<double>(summed + kStartAndStore + kForEachTeam * tile.teams +
                             kCostOfMaskedLine * std::min(masked, plan.sliceDepth));
}

/// The time that a multiprocessor takes over groups that run side by side, in units of one at full speed.
double timeOfWave(const TileShape& tile, int64_t groups) {
  constexpr int64_t kSchedulerInvocations = 128;  // A warp for each scheduler. The busiest one sets the time.
  constexpr int64_t kWaitingInvocations = 36;     // About this many are waiting at any time.
  const int64_t invocations = roundUp(groups * tile.groupSize(), kSchedulerInvocations) + kWaitingInvocations;
  return groups == 0 ? 0 : static_cast<double>(invocations) / static_cast<double>(tile.groupSize());
}

/// A rough time in cycles, fitted to NVIDIA's Hopper.
double estimate(const Tuning& tuning, const Product& product, const GemmPlan& plan, int64_t tiles) {
  constexpr double kMultipliesPerCycle = 104;
  constexpr double kLayerLatency = 700;  // One load from memory.
  constexpr double kPassCycles = 9000;
  constexpr double kSummedFloatsPerCycle = 1.5;
  const TileShape& tile = *plan.tile;
  const int64_t groups = ceilDiv(tiles * plan.slices, tuning.processors);
  const int64_t fullWaves = groups / tile.resident;
  const double waves = static_cast<double>(fullWaves) * timeOfWave(tile, tile.resident) +
                       timeOfWave(tile, groups % tile.resident);
  const double arithmetic = waves * static_cast<double>(tile.rows * tile.cols) * chargedDepth(product, plan) /
                            (kMultipliesPerCycle * tile.efficiency);
  const double waiting = static_cast<double>(ceilDiv(plan.sliceDepth, tile.depth) + 2) * kLayerLatency;
  const double summing = static_cast<double>(product.c.cells() * plan.slices) /
                         (kSummedFloatsPerCycle * static_cast<double>(tuning.processors));
  return std::max(arithmetic, waiting) + (plan.slices > 1 ? kPassCycles + summing : 0);
}

GemmPlan planTiles(const Device& device, const Product& product) {
  const Tuning& tuning = device.tuning();
  const int64_t depth = product.a.cols();
  const int64_t mostSlices = std::clamp<int64_t>(tuning.scratchFloats / product.c.paddedCells(), 1, depth);
  GemmPlan best;
  double bestTime = std::numeric_limits<double>::infinity();
  for (const TileShape& tile : kTileShapes) {
    const bool isWanted =
        tuning.gemmShape == 0 ? suits(tuning, tile) : &tile - kTileShapes.data() + 1 == tuning.gemmShape;
    if (!isWanted || !fits(device, tile)) continue;
    const int64_t tiles = tilesOf(product.c, tile);
    int64_t tried = 0;
    for (const int64_t groupsEach : {0, 1, 2, 3, 4, 6}) {
      const int64_t wanted =
          tuning.gemmSlices != 0 ? tuning.gemmSlices : groupsEach * tuning.processors / tiles;
      const int64_t slices = std::clamp<int64_t>(wanted, 1, mostSlices);
      if (std::exchange(tried, slices) == slices) continue;
      const GemmPlan plan = sliced({.tile = &tile}, depth, slices);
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
    const int64_t widest = c.cols() >= 128 ? 16 : c.cols() >= 32 ? 8 : c.cols() >= 8 ? kLanes : 1;
    plan.columns = std::min(widest, tuning.gemmColumns);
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
