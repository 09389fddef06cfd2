#include "runtime/tile_tuning.h"

namespace glblas {

// docs/benchmark.md says how to search for orders.
// clang-format off
constexpr TileTuning kHopperTiles{
    .shapes{{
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
    }},
    .multipliesPerCycle = 104,
    .summedPerCycle = 1.5,
    .schedulerInvocations = 128,
    .waitingInvocations = 36,
    .layerCycles = 700,
    .passCycles = 9000,
    .depthOfStartAndStore = 24,
    .depthOfTeam = 20,
    .depthOfMaskedLine = 3,
};
// clang-format on

}  // namespace glblas
