// Runs trials in each tested type that has their routine, and gives the first few failures, or "".
//
// GLBLAS_TEST_SEED changes their random choices, and GLBLAS_TEST_ROUNDS (1 unless set; 0.01 or 20 are fine)
// multiplies their number in each type. Where that leaves less than one, the types take turns from one test
// to the next. A type that runs at all goes on until a call has had something to compute.
#pragma once

#include "trial.h"

namespace accuracy {

using Body = std::function<void(Trial&)>;

/// Runs `body` for every combination of its Trial::each choices, `rounds` times with other random choices.
/// Each type has at least GLBLAS_TEST_LEAST trials, which is 1 unless set.
std::string sweep(double rounds, const Body& body, const ElementTypes& types = testedTypes());

/// Runs this many of the combinations, on as many threads as there are cores. The layouts take turns, from
/// the aligned one.
std::string sample(int trials, const Body& body, const ElementTypes& types = testedTypes());

/// As `sample`, with the choices that a sweep of the same routine makes first, whose shaders may be compiled
/// already.
std::string startOfSweep(int trials, const Body& body);

/// For tests that draw no trials: the types whose turn it is.
ElementTypes typesInTurn(const ElementTypes& types = testedTypes());

}  // namespace accuracy
