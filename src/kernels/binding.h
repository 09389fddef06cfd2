// Binding views for the kernels that load packets from row 0 downward.
#pragma once

#include "pipeline/pass.h"

namespace glblas::kernels {

/// The columns, and so the texels, of a block; see shaders/common/block.glsl.
constexpr int64_t blockSide(NumberType type) {
  return type.lanes();
}

/// With a lead, the packets start so many rows before row 0.
inline pipeline::Operand inputOperand(const View& view, int64_t lead = 0) {
  using pipeline::Access;
  if (view.in(view.storage, -lead).isAligned()) return {view, Access::kAligned};
  if (view.stride[kRows] == 1) return {view, Access::kShifted};
  return {view, view.stride[kRows] == 0 || view.rows() == 1 ? Access::kBroadcast : Access::kGathered};
}

/// A target that becomes something plus beta times itself.
inline pipeline::Operand scaledTarget(const View& view, const Scalar& beta) {
  return {.view = view, .isUpdated = beta.isNormal()};
}

/// Scratch that a pass fills with whole texels and never loads.
inline pipeline::Operand scratchTarget(Storage* storage, NumberType type, int64_t texels) {
  return {.view = View::vector(type, texels * type.lanes()).in(storage), .isRead = false};
}

/// Binds a matrix in the orientation in which it is stored, and defines `flag` as whether that is its
/// transpose.
inline void bindMatrix(pipeline::Pass& pass, const char* name, const View& matrix, const char* flag) {
  pass.bind(name, inputOperand(matrix.transposedIf(matrix.isRowMajor())));
  pass.define(flag, matrix.isRowMajor());
}

}  // namespace glblas::kernels
