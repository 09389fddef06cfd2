// Products and solves with a triangular matrix on the left, in place. They never wait for the device.
#pragma once

#include "kernels/solve.h"

namespace glblas::blas {

using kernels::Triangular;

/// b = alpha a b.
void multiplyTriangular(Device& device, float alpha, const Triangular& a, const View& b);

/// b = alpha inverse(a) b, by substitution.
void solveTriangular(Device& device, float alpha, const Triangular& a, const View& b);

}  // namespace glblas::blas
