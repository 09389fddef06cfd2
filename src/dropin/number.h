#pragma once

#include <complex>

#include "core/scalar.h"

namespace glblas::dropin {

/// Holds an element of any type, or an index, exactly.
using Number = std::complex<double>;

inline Number numberAt(NumberType type, const void* address) {
  const Scalar scalar = Scalar::read(type, address);
  return {scalar.real(), scalar.imaginary()};
}

}  // namespace glblas::dropin
