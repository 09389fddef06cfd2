// Checks a sample of a call's results against long double on the host.
#pragma once

#include <functional>
#include <stdexcept>

#include "library.h"

namespace bench {

struct WrongResult : std::runtime_error {
  using runtime_error::runtime_error;
};

/// Gives a host address for the element at a position in an operand's allocation, after the call.
using ResultReader = std::function<const void*(size_t slot, int64_t position)>;

/// Throws WrongResult unless one call on the values of data.h could have given these results.
void checkResults(const Problem& problem, const Traits& traits, const ResultReader& read);

}  // namespace bench
