// Cuts a task into steps on blocks of its operands.
#pragma once

#include <functional>

#include "dropin/arrays.h"

namespace glblas::dropin {

using StepVisitor = std::function<void(const Task&)>;

/// Visits steps that, run in order, do what the task does. No host operand of a step has much more than
/// edge x edge elements. The steps on one block of c come together, and a task always gives the same steps.
void forEachStep(const Task& task, int64_t edge, const StepVisitor& visit);

/// Whether each element's result depends on those before it, so that the steps are single elements.
bool isSequential(const Task& task);

}  // namespace glblas::dropin
