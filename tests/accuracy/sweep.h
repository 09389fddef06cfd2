// Runs trials in each tested type that has their routine. GLBLAS_TEST_SEED changes their random choices, and
// GLBLAS_TEST_ROUNDS (1 unless set; 0.02 or 20 are fine) multiplies their number in each type. A type that
// runs at all goes on until a call has had something to compute. Both give the first few failures, or "".
#pragma once

#include "trial.h"

namespace accuracy {

using Body = std::function<void(Trial&)>;

/// Runs `body` for every combination of its Trial::each choices, `rounds` times with other random choices.
/// However few the rounds, every type runs.
std::string sweep(double rounds, const Body& body, const ElementTypes& types = testedTypes());

/// For tests that draw no trials: the tested types, or as many as the rounds leave, which take turns.
ElementTypes typesInTurn();

/// Runs this many of the combinations, taking the layouts in turn, on as many threads as there are cores.
/// Where the rounds leave fewer trials than types, the types take turns from one call to the next.
std::string sample(int trials, const Body& body, const ElementTypes& types = testedTypes());

}  // namespace accuracy
