// How one pass of the reduce family deals its steps to invocations; see shaders/reduce/reduce.glsl.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

/// A reduce operator.
struct Fold {
  /// Defines identity(), combine() and finish(), and term() if it reads vectors.
  const ShaderFile* op = nullptr;
  bool option = false;
  /// The first is OPERATOR_SCALAR.
  SmallList<float, 16> scalars{};
  /// The operator has loops of unknown length.
  bool loops = false;
};

/// shaders/reduce/states.glsl uses the same numbers.
enum class Ending { kStates, kResult, kProduct };

struct FoldShape {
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
  int64_t outputsInStep = 1;
  /// The pass folds its own slices, which go by mail.
  bool collects = false;

  [[nodiscard]] int64_t slicesLeft() const { return collects ? 1 : slices; }
  [[nodiscard]] int64_t states() const { return shape.outputs * slicesLeft(); }
  [[nodiscard]] int64_t groupsPerSlice() const { return ceilDiv(shape.outputs * team, groupSize); }
  [[nodiscard]] int64_t mailboxes() const { return shape.outputs * slices + groupsPerSlice(); }
};

FoldPlan planFold(const Device& device, const FoldShape& shape);

/// A pass that lacks only its operands and its source's defines.
pipeline::Pass foldPass(const Device& device, const FoldPlan& plan, const Fold& fold,
                        const ShaderFile& source, Ending ending);

}  // namespace glblas::kernels
