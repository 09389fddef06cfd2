// Products with a symmetric matrix, of which one triangle is stored.
#pragma once

#include "kernels/product.h"

namespace glblas::blas {

/// product.a is the stored triangle, and stands for the whole matrix.
void multiplySymmetric(Device& device, const kernels::Product& product, Triangle stored);

}  // namespace glblas::blas
