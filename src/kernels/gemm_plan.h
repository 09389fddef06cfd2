// Chooses the kernel, the tile and the number of slices for a product.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// Teams add up this many of each invocation's sums at a time, in shared memory.
constexpr int64_t kSumsAtOnce = 4;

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
