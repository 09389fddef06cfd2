// The map family with a texel to an item; see shaders/map/map.glsl.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

/// Whether the job is two outputs, such as rows of one matrix, in which only elements of the same index can
/// share a texel.
bool outputsInterleave(const Device& device, const MapJob& job);

/// Whether mapTexels can write all the outputs.
bool mapsOutputsByTexel(const Device& device, const MapJob& job);

/// Writes the first `count` outputs in place.
void mapTexels(Device& device, const MapJob& job, size_t count);

/// Writes what one output would become to scratch.
void mapTexelsInto(Device& device, const MapJob& job, size_t output, const View& scratch);

}  // namespace glblas::kernels
