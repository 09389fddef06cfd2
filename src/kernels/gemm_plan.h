// Chooses the kernel, the tile and the number of slices for a product.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// A variant of shaders/gemm/tiles.glsl.
struct TileShape {
  /// Odd columns go from the bottom up, so that each multiplication shares a register with the one before.
  static constexpr int64_t kZigzag = 070707070;

  int64_t rows;
  int64_t cols;
  int64_t depth;
  int64_t rowQuads;  ///< For each invocation.
  int64_t columnQuads;
  int64_t teams;      ///< 1, 2 or 4. Each covers the tile, and takes a share of the depth.
  int64_t warpRows;   ///< Neighbouring invocations that lie down a column of the tile.
  int64_t registers;  ///< About what an invocation needs from Mesa's compilers, not to spill.
  int64_t resident;   ///< Groups that a multiprocessor has registers for.
  double efficiency;  ///< Its speed on a large product, as a fraction of the best shape's.
  /// For NN, TN, NT and TT: the order of multiplications that NVIDIA's compiler does best with.
  std::array<int64_t, 4> orders{kZigzag, kZigzag, kZigzag, kZigzag};

  [[nodiscard]] constexpr int64_t groupSize() const {
    return teams * rows * cols / (rowQuads * columnQuads * kLanes * kLanes);
  }
};

struct GemmPlan {
  /// Null for shaders/gemm/registers.glsl.
  const TileShape* tile = nullptr;
  /// Without a tile: the columns that each invocation sums.
  int64_t columns = 1;
  int64_t slices = 1;
  int64_t sliceDepth = 0;
  /// Whether every multiprocessor gets as many groups as it can hold.
  bool fillsDevice = false;
};

GemmPlan planGemm(const Device& device, const Product& product);

}  // namespace glblas::kernels
