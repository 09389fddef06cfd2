// What each operation should give, computed on the host.
#pragma once

#include <map>
#include <optional>

#include "function.h"
#include "image.h"

namespace accuracy {

/// Takes the arguments of glblas's routine, but CBLAS's enumerators, and returns a reduction's result.
using HostFunction = Function<Number>;

struct Referee {
  /// For a solve, this is the matching product.
  HostFunction onValues;
  /// Sums the magnitudes of the terms, where `onValues` would subtract some.
  std::optional<HostFunction> onMagnitudes;
};

/// By the name of the operation.
using Referees = std::map<std::string, Referee>;

/// OpenBLAS in double precision.
const Referees& realReferees();

}  // namespace accuracy
