// The gemm family: matrix products, with triangular factors or result, batched.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// c is column-major, nothing is empty, and no factor is packed.
void multiplyMatrices(Device& device, const Product& product);

}  // namespace glblas::kernels
