// The few floats that the host itself must read or write, wherever the caller keeps them.
#pragma once

#include <cstddef>

namespace glblas::dropin {

class Arguments;

/// False for a freed device address too.
bool isHostAddress(const float* address);

/// At most one side is on a device, and then this waits for it. Throws on failure.
void copyScalars(float* to, const float* from, size_t count);

/// Runs srotg or srotmg.
void findRotation(const Arguments& arguments);

}  // namespace glblas::dropin
