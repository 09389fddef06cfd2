// What the map family's drivers share. Their jobs have a first output with contiguous rows and rising
// addresses.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

inline bool hasManyColumns(const View& view) {
  return view.cols() > 1 || view.batches() > 1;
}

/// Whether some texel may hold elements of two columns.
bool straddles(const View& view);

/// Whether each element of `view` is in the same lane as the same element of `target`.
bool isInPhase(const View& view, const View& target);

/// A pass of the map family's sizes, with nothing else.
pipeline::Pass emptyMapPass(const Device& device, NumberType type);

/// Gives a pass the job's calls and scalars, for shaders/map/values.glsl.
void addCalls(pipeline::Pass& pass, const MapJob& job);

/// How a value is loaded by the items of `target`'s texels.
pipeline::Operand operandOfValue(const MapJob& job, size_t index, const View& target, bool keepsOtherLanes);

/// Gives a pass the job's calls, and binds its views after any operands that the pass has, for
/// shaders/map/evaluate.glsl.
void addJob(pipeline::Pass& pass, const MapJob& job, const View& target, bool keepsOtherLanes);

/// Runs a pass that writes the job's outputs in place, in a launch with others if it is small.
void runMapPass(Device& device, pipeline::Pass& pass, const MapJob& job);

}  // namespace glblas::kernels
