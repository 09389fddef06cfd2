// The solve family: substitution in one diagonal block.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

/// A square view limited to one triangle.
struct Triangular {
  View matrix;
  Triangle triangle = Triangle::kLower;
  bool hasUnitDiagonal = false;

  [[nodiscard]] int64_t order() const { return matrix.rows(); }
  /// The elements that are read.
  [[nodiscard]] View stored() const { return hasUnitDiagonal ? matrix.strict(triangle) : matrix; }
  [[nodiscard]] Triangular diagonalBlock(int64_t first, int64_t count) const {
    return {matrix.block(first, first, count, count), triangle, hasUnitDiagonal};
  }
};

/// The greatest order that solveBlock takes for right-hand sides like b. One column of that order fits
/// scratch.
int64_t largestSolveBlock(const Device& device, const View& b);

/// Replaces b by the solution. b is aligned, fits one scratch texture, and shares no texel with a.
void solveBlock(Device& device, const Triangular& a, const View& b);

}  // namespace glblas::kernels
