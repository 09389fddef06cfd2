// Binding views for the kernels that load quads from row 0 downward.
#pragma once

#include <cmath>

#include "pipeline/pass.h"

namespace glblas::kernels {

/// With a lead, the quads start so many rows before row 0.
inline pipeline::Operand inputOperand(const View& view, int64_t lead = 0) {
  using pipeline::Access;
  if (view.in(view.storage, -lead).isAligned()) return {view, Access::kAligned};
  if (view.stride[kRows] == 1) return {view, Access::kShifted};
  return {view, view.stride[kRows] == 0 || view.rows() == 1 ? Access::kBroadcast : Access::kGathered};
}

/// A target that becomes something plus beta times itself.
inline pipeline::Operand scaledTarget(const View& view, float beta) {
  return {.view = view, .isUpdated = std::isnormal(beta)};
}

/// Scratch that a pass fills with whole texels and never loads.
inline pipeline::Operand scratchTarget(Storage* storage, int64_t texels) {
  return {.view = View::vector(texels * kLanes).in(storage), .isRead = false};
}

/// Binds a matrix in the orientation in which it is stored, and defines `flag` as whether that is its
/// transpose.
inline void addMatrix(pipeline::Pass& pass, const View& matrix, const char* flag) {
  pass.operands.add(inputOperand(matrix.transposedIf(matrix.isRowMajor())));
  pass.defines.add({flag, matrix.isRowMajor() ? 1 : 0});
}

}  // namespace glblas::kernels
