// Every number that depends on the class of device. docs/benchmark.md explains how to find a new row.
#pragma once

#include <cstdint>
#include <string>

#include "core/number_type.h"
#include "gl/capabilities.h"
#include "runtime/tile_tuning.h"

namespace glblas {

/// The defaults are the row for an unknown GPU. A row is for floats, and adaptedTo() gives the other types
/// theirs.
struct Tuning {
  int64_t preferCompute = 1;  ///< Whether the compute pipeline is the default where there is one.
  int64_t cooperate = 1;      ///< Whether work groups share memory. Barriers are slow on a CPU.
  /// Whether a group may wait for one that started before it. OpenGL does not promise that the other goes on.
  int64_t mail = 0;
  int64_t processors = 32;  ///< Multiprocessors to keep busy.
  int64_t registers = 256;  ///< The words that an invocation can hold before its compiler spills.
  int64_t emulatedDoubles =
      0;  ///< Whether doubles get only the shortest kernels. It is set for drivers that need it.

  int64_t stripHeight = 8;                      ///< Texels in one short column of a texture.
  int64_t textureAspect = 4;                    ///< Height over width of a texture.
  int64_t scratchFloats = int64_t{1} << 23;     ///< The largest scratch texture.
  int64_t stagingFloats = int64_t{1} << 20;     ///< One slot of the staging ring.
  int64_t launchTexels = int64_t{1} << 24;      ///< The most texels that one launch moves.
  int64_t launchMultiplies = int64_t{1} << 32;  ///< The most multiplications in one launch.

  int64_t mapGroup = 128;
  int64_t mapRepeat = 1;           ///< Texels for each invocation.
  int64_t sharedLaunchTexels = 0;  ///< Independent passes up to this size may share a launch.
  int64_t transposeColumns = 4;  ///< Columns that neighbouring invocations take when an input is transposed.

  int64_t reduceGroup = 256;
  int64_t smallReduceGroup = 256;  ///< For a vector that one group folds alone.
  int64_t reduceSteps = 32;        ///< The most texels that one invocation folds.
  int64_t reduceUnroll = 4;
  int64_t matvecGroup = 256;
  int64_t matvecPackets = 16;  ///< Packets of a column that a group reads side by side.
  int64_t matvecWaves = 4;     ///< Sums are cut in slices to give each multiprocessor up to this many groups.
  int64_t serialSlices = 8;    ///< Up to this many slices of a sum are added one after another.
  int64_t symmetricOrder = 1280;  ///< From this order, symv reads its triangle once, though in two passes.
  int64_t symmetricBlocks = 2;    ///< The most blocks along a tile that an invocation of symv takes.

  int64_t gemmTile = 64;    ///< The side of the largest tile of floats. Other types have as many bytes.
  int64_t gemmShape = 0;    ///< Forces a tile shape, numbered from 1. With 0 each product takes its fastest.
  int64_t gemmSlices = 0;   ///< Likewise the slices that a sum is cut in.
  int64_t gemmOrder = 0;    ///< Likewise the order of multiplications; see shaders/gemm/tile_sums.glsl.
  int64_t gemmPanel = 8;    ///< Rows of tiles that are finished together, to stay in cache.
  int64_t gemmColumns = 8;  ///< Columns for each invocation where no memory is shared.

  int64_t solveVectorBlock = 128;  ///< The diagonal block that one pass solves for one right-hand side.
  int64_t solveMatrixBlock = 64;   ///< The same for many.
  int64_t solveSerialBlock = 16;   ///< The same where no memory is shared. The work grows with its cube.
  int64_t solveColumns = 8;        ///< Right-hand sides for each group.
  int64_t chainColumns = 128;      ///< With mail, up to this many right-hand sides are solved in one pass.

  [[nodiscard]] Tuning adaptedTo(NumberType type) const;
  [[nodiscard]] int64_t scratchTexels() const { return scratchFloats / kTexelWords; }
  [[nodiscard]] int64_t stagingBytes() const { return stagingFloats * kWordBytes; }
};

/// The row for this device, edited by a setting such as "hopper, strip_height=4". Refuses unknown words.
Tuning chooseTuning(const gl::Capabilities& capabilities, const std::string& setting);

}  // namespace glblas
