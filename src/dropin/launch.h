// Runs one step with the BLAS routine that suits its operands.
#pragma once

#include "dropin/task.h"

namespace glblas::dropin {

enum class Backend { kGl, kCpu };

/// For kGl every operand is on the device. For kCpu every one is on the host, and the step is no reduction.
/// Gives a reduction's result, and throws on failure.
double launch(const Task& step, Backend backend);

/// Throws the native library's last error, unless `status` is success.
void require(glblasStatus_t status);

}  // namespace glblas::dropin
