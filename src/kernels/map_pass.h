// The passes of a map job whose first output has contiguous rows and rising addresses.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

/// Whether the job is two outputs, such as rows of one matrix, in which only elements of the same index can
/// share a texel. runMap writes those together.
bool outputsInterleave(const Device& device, const MapJob& job);

/// Whether runMap can write all the outputs, with no scratch.
bool canWriteTogether(const Device& device, const MapJob& job);

/// Writes the first `count` outputs in place.
void runMap(Device& device, const MapJob& job, size_t count);

/// Writes what one output would become to scratch.
void runMapInto(Device& device, const MapJob& job, size_t output, const View& scratch);

}  // namespace glblas::kernels
