// How one pass of the reduce family deals its steps to invocations; see shaders/reduce/reduce.glsl.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

/// The functions of a reduction, by their names in a file; see shaders/reduce/states.glsl.
struct Fold {
  const ShaderFile* file = nullptr;
  const char* identity = "zeroState";
  const char* term = nullptr;  ///< Null where the source makes the terms.
  bool termTakesPacket = false;
  const char* combine = nullptr;
  const char* finish = "wholeState";
  /// The functions have them as FOLD_SCALAR(index).
  Scalars scalars;
  /// The functions have loops of unknown length.
  bool loops = false;
};

/// Sums of what `term` gives, or of packets.
Fold sumsOf(const char* term = nullptr);

struct FoldShape {
  NumberType type;
  int64_t outputs = 1;
  int64_t steps = 0;  ///< The most that any output has.
  /// Whether an output's steps, rather than the outputs, are neighbours in memory.
  bool stepsAdjoin = true;
  /// Texels that a step loads from each of so many operands.
  int64_t stepTexels = 1;
  int64_t vectors = 1;
};

struct FoldPlan {
  FoldShape shape;
  int64_t groupSize = 1;
  int64_t team = 1;  ///< Invocations that share a slice of one output.
  int64_t stepsEach = 1;
  int64_t slices = 1;
  /// The pass folds its own slices, which go by mail.
  bool collects = false;

  [[nodiscard]] int64_t slicesLeft() const { return collects ? 1 : slices; }
  [[nodiscard]] int64_t states() const { return shape.outputs * slicesLeft(); }
  [[nodiscard]] int64_t groupsPerSlice() const { return ceilDiv(shape.outputs * team, groupSize); }
  [[nodiscard]] int64_t mailboxes() const { return shape.outputs * slices + groupsPerSlice(); }
};

FoldPlan planFold(const Device& device, const FoldShape& shape);

/// A pass that lacks only its ending, which binds the target, and then what its source needs.
pipeline::Pass foldPass(const Device& device, const FoldPlan& plan, const Fold& fold,
                        const ShaderFile& source);

/// Each slice of each output leaves its state in scratch.
void endInStates(pipeline::Pass& pass, const FoldPlan& plan, Storage* scratch);
/// The outputs are packets of sums, and c = alpha sums + beta c.
void endInProduct(pipeline::Pass& pass, const Scalar& alpha, const Scalar& beta, const View& c);
/// The one output is finished into a view of words.
void endInResult(pipeline::Pass& pass, const pipeline::Operand& words);

}  // namespace glblas::kernels
