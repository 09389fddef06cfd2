// Runs one step, bringing it first into a form that a BLAS routine takes.
#pragma once

#include "dropin/invoke.h"

namespace glblas::dropin {

/// For kGl every array is on the device. For kCpu every one is on the host, and the step is no reduction.
/// Gives a reduction's result, and throws on failure. No input is ever written to.
Number launch(const Task& step, Backend backend);

}  // namespace glblas::dropin
