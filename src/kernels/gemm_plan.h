// Chooses the kernel, the tile and the number of slices for a product.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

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
