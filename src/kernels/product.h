// c = alpha a b + beta c, on views of any orientation, band or batch. c shares no element with a or b.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

struct Product {
  Scalar alpha = 1;
  View a;
  View b;
  Scalar beta = 0;
  View c;

  /// The product's axes: c's three, and the one that is summed.
  enum Dimension : size_t { kHeight = kRows, kWidth = kCols, kCount = kBatches, kDepth };

  [[nodiscard]] int64_t extent(Dimension dimension) const {
    return dimension == kDepth ? a.cols() : c.size[dimension];
  }
  [[nodiscard]] Product part(Dimension dimension, int64_t first, int64_t count) const;
  [[nodiscard]] Product transposed() const {
    return {alpha, b.transposed(), a.transposed(), beta, c.transposed()};
  }
  /// Whether a compute pass can store in c itself.
  [[nodiscard]] bool storesDirectly(const Device& device) const;
};

/// alpha = 0 does not read a or b, and beta = 0 does not read c.
void multiply(Device& device, Product product);

/// For a kernel that finds the product too large to take at once.
void multiplyInHalves(Device& device, const Product& product, Product::Dimension dimension);

}  // namespace glblas::kernels
