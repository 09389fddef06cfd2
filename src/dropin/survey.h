// What GLBLAS_OFFLOAD=auto can learn about the machine.
#pragma once

#include <optional>

#include "dropin/advisor.h"

namespace glblas::dropin {

/// An advisor for float or double on this machine, or none if it has no GPU. Starts no driver.
std::optional<Advisor> surveyMachine(NumberType precision);

/// Starts GL, and times a product and a copy on it. Throws if the driver is missing, computes on the CPU or
/// lacks the precision.
GpuRates measureGpu(NumberType precision);

}  // namespace glblas::dropin
