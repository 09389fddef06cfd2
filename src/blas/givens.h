// Constructing plane rotations: scalar work on the host.
#pragma once

#include <array>

namespace glblas::blas {

void rotg(float& a, float& b, float& c, float& s);

/// Writes the flag, and only the entries of `param` that the flag does not imply.
void rotmg(float& d1, float& d2, float& x1, float y1, float* param);

/// The matrix, row by row, that a `param` with a flag other than -2 stands for.
std::array<float, 4> modifiedRotation(const float* param);

}  // namespace glblas::blas
