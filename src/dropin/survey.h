// What GLBLAS_OFFLOAD=auto can learn about the machine.
#pragma once

#include <optional>

#include "dropin/advisor.h"

namespace glblas::dropin {

/// An advisor for this machine, or none if it has no GPU. Starts no driver.
std::optional<Advisor> surveyMachine();

/// Starts GL, and times a product and a copy on it. Throws if the driver is missing or computes on the CPU.
GpuRates measureGpu();

}  // namespace glblas::dropin
