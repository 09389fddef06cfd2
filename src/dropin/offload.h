// Runs a task on GL, wherever its operands are.
#pragma once

#include <glblas.h>

#include <optional>
#include <string>

#include "dropin/arrays.h"
#include "dropin/number.h"

namespace glblas::dropin {

/// The handle for calls whose operands are all on the host. The first call starts GL. Throws if that failed,
/// and in the child of a process that had started it.
glblasHandle_t ownHandle();

/// Throws if the handle does not compute in this type.
void requireType(glblasHandle_t handle, NumberType type);

struct Outcome {
  Number result;  ///< Of a reduction.
  std::optional<std::string>
      failure;  ///< Why GL failed, if it did after some results had reached the caller.
};

/// Throws if GL fails while the host operands are still unchanged. If it fails later, and they are all on the
/// host, the system's BLAS computes the steps that are left. `handle` is null to use ownHandle().
Outcome runOnGl(Task task, glblasHandle_t handle);

/// Thrown when results have been written and nothing can compute the rest.
struct Unrecoverable {
  std::string cause;
};

}  // namespace glblas::dropin
