// Matrix-vector products, in the reduce family.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// b and c are single columns with no diagonal limits, and nothing is empty.
void multiplyVector(Device& device, const Product& product);

/// Likewise where `a` is the stored triangle or band of a symmetric matrix. Does nothing and returns false if
/// the product is too large to take at once.
bool tryMirroredProduct(Device& device, Product product);

}  // namespace glblas::kernels
