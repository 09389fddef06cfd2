// Runs one step with the BLAS routine that suits its arrays.
#pragma once

#include <glblas.h>

#include "routines/reader.h"

namespace glblas::dropin {

using namespace routines;

enum class Backend { kGl, kCpu };

/// For kGl every array is on the device. For kCpu every one is on the host, and the step is no reduction.
/// Gives a reduction's result, and throws on failure.
double launch(const Task& step, Backend backend);

/// Calls the native routine with the arguments of the generic one after the type, and throws on failure.
void launchAsItIs(const Routine& routine, NumberType type, std::span<const Value> values);

/// Throws the native library's last error, unless `status` is success.
void require(glblasStatus_t status);

}  // namespace glblas::dropin
