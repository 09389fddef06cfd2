// Matrix-vector products, in the reduce family.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// b and c are single columns with no diagonal limits, and nothing is empty.
void multiplyVector(Device& device, const Product& product);

}  // namespace glblas::kernels
