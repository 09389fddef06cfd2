// What each operation should give, computed on the host.
#pragma once

#include "function.h"
#include "image.h"

namespace accuracy {

/// Takes the arguments of glblas's routine, but CBLAS's enumerators, and returns a reduction's result. Its
/// elements are doubles, or pairs of them.
using HostFunction = Function<Number>;

struct Referee {
  /// For a solve, this is the matching product.
  HostFunction onValues;
  /// Takes real magnitudes for any type, and sums those of the terms.
  HostFunction onMagnitudes;
  /// The result is the square root of what both give.
  bool isSquare = false;
};

/// OpenBLAS in double precision, for the operation of this name.
Referee refereeOf(const std::string& operation, bool isComplex);

}  // namespace accuracy
