// The map family: each element of the outputs from the same element of a few views.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

using Scalars = SmallList<Scalar, 16>;

// What a call gives its operator: a packet of one of the job's values, one of its scalars, or the packet's
// first cell.
constexpr pipeline::Source value(uint8_t index) {
  return {pipeline::Source::Kind::kValue, index};
}
constexpr pipeline::Source scalar(uint8_t index) {
  return {pipeline::Source::Kind::kScalar, index};
}
constexpr pipeline::Source kCell{pipeline::Source::Kind::kCell};

struct MapJob {
  static constexpr size_t kMaxViews = pipeline::Pass::kMaxOperands - 1;

  /// The outputs, then the inputs, all of one type and size. The first one's diagonals limit the job.
  SmallList<View, kMaxViews> values;
  Scalars scalars;
  /// They run in order on each packet, and must leave every output set.
  pipeline::OperatorCalls calls;
  size_t outputs = 1;
  bool readsOutputs = false;
  /// Vectors of any length that an operator reads as it likes. With the values, at most kMaxViews.
  SmallList<View, kMaxViews> tables;
  /// The last input is the sum of this many copies of its view, `sliceTexels` apart.
  int64_t slices = 1;
  int64_t sliceTexels = 0;
  /// The output is scratch, so lanes that are not elements need not be kept.
  bool ownsPadding = false;
  int64_t firstRow = 0;
  /// Such an operator may ignore what it reads, and may round differently if it is compiled differently.
  bool isUsers = false;
  /// The operator has loops of unknown length. An invocation then takes one texel and runs no loop after the
  /// operator, whose own check for llvmpipe's loop limit must come last.
  bool loops = false;
};

/// Inputs are read as they were before the job, also where they share texels with an output. Where they share
/// elements, that holds if the strides are equal or the output fits one scratch texture.
void map(Device& device, MapJob job);

}  // namespace glblas::kernels
