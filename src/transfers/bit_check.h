// GLSL lets a driver flush a subnormal or rewrite a NaN that is merely loaded and stored. Copies promise
// every bit, and reductions keep integers in texels, so glblas cannot run there.
#pragma once

#include "runtime/handle.h"

namespace glblas::transfers {

/// Sends such values to the device, through a kernel and back.
bool keepsEveryBit(Handle& handle);

}  // namespace glblas::transfers
