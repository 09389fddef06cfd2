#include "runtime/tile_tuning.h"

#include <algorithm>

namespace glblas {
namespace {

// docs/benchmark.md says how to search for orders.
// clang-format off
constexpr auto kFloatShapes = std::to_array<TileShape>({
    {.rows = 128, .cols = 128, .rowPackets = 2, .columnPackets = 2,
     .registers = 192, .resident = 2, .efficiency = 1.0,
     .orders{.nt = 110619}},
    {.rows = 128, .cols = 64, .rowPackets = 2, .columnPackets = 2,
     .registers = 192, .resident = 3, .efficiency = 0.97,
     .orders{.nn = 6747759, .tn = 12422104, .nt = 11126115, .tt = 5469495}},
    {.rows = 64, .cols = 64, .rowPackets = 2, .columnPackets = 2,
     .registers = 192, .resident = 6, .efficiency = 0.92,
     .orders{.nn = 12422104, .tn = 6518548, .nt = 11126115, .tt = 9291555}},
    {.rows = 64, .cols = 64, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 192, .resident = 3, .efficiency = 0.93,
     .orders{.nn = 12482356, .nt = 5561611, .tt = 14114151}},
    {.rows = 32, .cols = 32, .depth = 32, .rowPackets = 2, .teams = 4, .warpRows = 4,
     .registers = 144, .resident = 4, .efficiency = 0.75},
    {.rows = 32, .cols = 32,
     .registers = 80, .resident = 12, .efficiency = 0.65},
    {.rows = 64, .cols = 16, .depth = 32, .teams = 2,
     .registers = 128, .resident = 6, .efficiency = 0.5},
    {.rows = 16, .cols = 64, .depth = 32, .teams = 2, .warpRows = 4,
     .registers = 128, .resident = 6, .efficiency = 0.5},
    {.rows = 16, .cols = 16, .teams = 2, .warpRows = 4,
     .registers = 96, .resident = 32, .efficiency = 0.45},
    {.rows = 64, .cols = 128, .rowPackets = 2, .columnPackets = 2,
     .registers = 192, .resident = 3, .efficiency = 0.97,
     .orders{.nn = 6747759}},
});

constexpr auto kDoubleShapes = std::to_array<TileShape>({
    {.rows = 128, .cols = 64, .depth = 8, .rowPackets = 4, .columnPackets = 4,
     .registers = 256, .resident = 2, .efficiency = 1.0},
    {.rows = 64, .cols = 64, .rowPackets = 4, .columnPackets = 2,
     .registers = 192, .resident = 3, .efficiency = 0.9},
    {.rows = 32, .cols = 32, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 144, .resident = 4, .efficiency = 0.7},
    {.rows = 32, .cols = 32, .depth = 8, .rowPackets = 2,
     .registers = 112, .resident = 8, .efficiency = 0.5},
    {.rows = 64, .cols = 16, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 144, .resident = 4, .efficiency = 0.6},
    {.rows = 16, .cols = 64, .rowPackets = 2, .columnPackets = 2, .teams = 2, .warpRows = 4,
     .registers = 144, .resident = 4, .efficiency = 0.6},
    {.rows = 16, .cols = 16, .rowPackets = 2, .teams = 2, .warpRows = 4,
     .registers = 112, .resident = 16, .efficiency = 0.45},
    {.rows = 16, .cols = 16, .depth = 8,
     .registers = 80, .resident = 16, .efficiency = 0.35},
});

constexpr auto kComplexFloatShapes = std::to_array<TileShape>({
    {.rows = 128, .cols = 64, .depth = 8, .rowPackets = 4, .columnPackets = 2,
     .registers = 192, .resident = 2, .efficiency = 1.0},
    {.rows = 64, .cols = 64, .rowPackets = 4, .columnPackets = 2,
     .registers = 192, .resident = 3, .efficiency = 0.97},
    {.rows = 32, .cols = 32, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 144, .resident = 4, .efficiency = 0.85},
    {.rows = 32, .cols = 32, .depth = 8, .rowPackets = 2,
     .registers = 112, .resident = 8, .efficiency = 0.7},
    {.rows = 64, .cols = 16, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 144, .resident = 4, .efficiency = 0.75},
    {.rows = 16, .cols = 64, .rowPackets = 2, .columnPackets = 2, .teams = 2, .warpRows = 4,
     .registers = 144, .resident = 4, .efficiency = 0.75},
    {.rows = 16, .cols = 16, .rowPackets = 2, .teams = 2, .warpRows = 4,
     .registers = 112, .resident = 16, .efficiency = 0.6},
    {.rows = 16, .cols = 16, .depth = 8,
     .registers = 80, .resident = 16, .efficiency = 0.55},
});

constexpr auto kComplexDoubleShapes = std::to_array<TileShape>({
    {.rows = 64, .cols = 32, .depth = 8, .rowPackets = 4, .columnPackets = 4,
     .registers = 192, .resident = 3, .efficiency = 1.0},
    {.rows = 32, .cols = 32, .rowPackets = 4, .columnPackets = 2, .teams = 2,
     .registers = 144, .resident = 2, .efficiency = 0.85},
    {.rows = 16, .cols = 16, .depth = 8, .rowPackets = 2, .columnPackets = 2,
     .registers = 112, .resident = 12, .efficiency = 0.65},
    {.rows = 16, .cols = 16, .rowPackets = 2, .columnPackets = 2, .teams = 2,
     .registers = 128, .resident = 6, .efficiency = 0.65},
    {.rows = 16, .cols = 8, .depth = 4, .rowPackets = 2,
     .registers = 80, .resident = 16, .efficiency = 0.45},
});
// clang-format on

constexpr TileTuning costsOf(NumberType type, std::span<const TileShape> shapes, double multipliesPerCycle) {
  // A complex type's four multiplications for twice the bytes make all else half as costly.
  return {.shapes = shapes,
          .multipliesPerCycle = multipliesPerCycle,
          .summedPerCycle = 1.5 / static_cast<double>(type.words()),
          .schedulerInvocations = 128,
          .waitingInvocations = 36,
          .layerCycles = 700,
          .passCycles = 9000,
          .depthOfStartAndStore = 24 / type.parts(),
          .depthOfTeam = 20 / type.parts(),
          .depthOfMaskedLine = 3};
}

/// In the order of the types' codes.
constexpr std::array kHopperTiles{costsOf(kFloat, kFloatShapes, 104), costsOf(kDouble, kDoubleShapes, 56),
                                  costsOf(kComplexFloat, kComplexFloatShapes, 27),
                                  costsOf(kComplexDouble, kComplexDoubleShapes, 14)};

/// What shaders/gemm/tile_sums.glsl takes for granted.
constexpr bool isSound(const TileShape& tile, int64_t lanes) {
  const int64_t sums = tile.rowPackets * tile.columnPackets * lanes;
  return tile.rows / (tile.rowPackets * lanes) % tile.warpRows == 0 &&
         (tile.teams == 1 || sums % kSumsAtOnce == 0);
}

static_assert(std::ranges::all_of(kNumberTypes, [](NumberType type) {
  const std::span<const TileShape> shapes = kHopperTiles[type.code()].shapes;
  return shapes.size() <= TileTuning::kMostShapes &&
         std::ranges::all_of(shapes, [&](const TileShape& tile) { return isSound(tile, type.lanes()); });
}));

}  // namespace

const TileTuning& tilesOf(NumberType type) {
  return kHopperTiles[type.code()];
}

}  // namespace glblas
