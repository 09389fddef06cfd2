// The product of a symmetric matrix and a vector in one sweep over the stored triangle.
#pragma once

#include "kernels/product.h"

namespace glblas::kernels {

/// Whether the sweep suits this product, whose `a` is the stored triangle or a band of it. As for
/// multiplyVector, b and c are single columns and nothing is empty.
bool sweepsSymmetric(const Device& device, const Product& product);

void sweepSymmetric(Device& device, const Product& product);

}  // namespace glblas::kernels
