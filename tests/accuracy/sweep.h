// Runs trials for each element type. GLBLAS_TEST_SEED changes their random choices, and GLBLAS_TEST_ROUNDS (1
// unless set; 0.25 or 20 are fine) multiplies their number. Both give the first few failures, or "".
#pragma once

#include "trial.h"

namespace accuracy {

using Body = std::function<void(Trial&)>;

/// Runs `body` for every combination of its Trial::each choices, `rounds` times with other random choices.
std::string sweep(double rounds, const Body& body);

/// Runs this many of the combinations, taking the layouts in turn, on as many threads as there are cores.
std::string sample(int trials, const Body& body);

}  // namespace accuracy
