// Calls the BLAS routine whose arguments describe a step.
#pragma once

#include <glblas.h>

#include "dropin/number.h"
#include "routines/reader.h"

namespace glblas::dropin {

using namespace routines;

enum class Backend { kGl, kCpu };

/// As launch(), for a step that some routine takes as it is. Its vectors are conjugated as that routine does
/// it, whatever their views say.
Number invoke(const Task& step, Backend backend);

/// Whether the routine that invoke() calls conjugates this vector of the step.
bool routineConjugates(const Task& step, Role vector);

/// Calls the native routine with the arguments of the generic one after the type, and throws on failure.
void invokeAsItIs(const Routine& routine, NumberType type, std::span<const Value> values);

/// Throws the native library's last error, unless `status` is success.
void require(glblasStatus_t status);

}  // namespace glblas::dropin
