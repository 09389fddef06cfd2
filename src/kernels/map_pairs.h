// The map family for two output vectors whose texels do not pair up, which groups write through shared
// memory.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

/// Whether the outputs are two contiguous vectors in different lanes; see shaders/map/pairs.glsl.
bool isShiftedPair(const Device& device, const MapJob& job);
void mapShiftedPair(Device& device, const MapJob& job);

/// Whether the job is two vectors and nothing else; see shaders/map/strided_pairs.glsl.
bool isVectorPair(const Device& device, const MapJob& job);
void mapVectorPair(Device& device, const MapJob& job);

}  // namespace glblas::kernels
