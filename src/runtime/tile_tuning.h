// The part of the tuning table from which kernels/gemm_plan.cpp chooses a tiled product.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/number_type.h"

namespace glblas {

/// Teams add up this many of each invocation's sums at a time, in shared memory.
constexpr int64_t kSumsAtOnce = 4;

/// A variant of shaders/gemm/tiles.glsl. Its sizes count elements.
struct TileShape {
  /// Odd columns go from the bottom up, so that each multiplication shares a register with the one before.
  static constexpr int64_t kZigzag = 070707070;

  /// The order of multiplications that the compiler does best with, for each pair of transposes.
  struct Orders {
    int64_t nn = kZigzag;
    int64_t tn = kZigzag;
    int64_t nt = kZigzag;
    int64_t tt = kZigzag;
  };

  int64_t rows;
  int64_t cols;
  int64_t depth = 16;
  int64_t rowPackets = 1;  ///< For each invocation.
  int64_t columnPackets = 1;
  int64_t teams = 1;     ///< 1, 2 or 4. Each covers the tile, and takes a share of the depth.
  int64_t warpRows = 8;  ///< Neighbouring invocations that lie down a column of the tile.
  int64_t registers;     ///< About what an invocation needs from Mesa's compilers, not to spill.
  int64_t resident;      ///< Groups that a multiprocessor has registers for.
  double efficiency;     ///< Its speed on a large product, as a fraction of the best shape's.
  Orders orders;

  [[nodiscard]] constexpr int64_t groupSize(int64_t lanes) const {
    return teams * rows * cols / (rowPackets * columnPackets * lanes * lanes);
  }
};

/// For one type.
struct TileTuning {
  static constexpr int64_t kMostShapes = 10;

  std::span<const TileShape> shapes;

  // For one multiprocessor.
  double multipliesPerCycle;
  double summedPerCycle;         ///< Elements of slices.
  int64_t schedulerInvocations;  ///< A warp for each scheduler. The busiest one sets the time.
  int64_t waitingInvocations;    ///< About this many are waiting at any time.

  double layerCycles;  ///< One load from memory.
  double passCycles;

  // A tile's other work, as the depth that takes as long.
  int64_t depthOfStartAndStore;
  int64_t depthOfTeam;
  int64_t depthOfMaskedLine;
};

/// Float's were measured on Hopper, and the others' are estimates for it.
const TileTuning& tilesOf(NumberType type);

}  // namespace glblas
