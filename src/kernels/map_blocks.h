// The map family where an input is transposed; see shaders/map/blocks.glsl.
#pragma once

#include "kernels/map.h"

namespace glblas::kernels {

/// Whether neighbouring invocations should take neighbouring columns of `target`.
bool hasTransposedInput(const Device& device, const MapJob& job, const View& target);

bool mapsInBlocks(const Device& device, const MapJob& job);
void mapBlocks(Device& device, const MapJob& job);

}  // namespace glblas::kernels
