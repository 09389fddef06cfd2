#include "kernels/product.h"

#include <algorithm>

#include "core/overlap.h"
#include "kernels/elementwise.h"
#include "kernels/gemm.h"
#include "kernels/matvec.h"

namespace glblas::kernels {
namespace {

/// Narrows a dimension to a range, starting at a whole packet so that aligned operands stay so.
Product narrowed(const Product& product, Product::Dimension dimension, Span range) {
  const int64_t first = product.c.type.roundedDown(range.first);
  return product.part(dimension, first, range.last - first + 1);
}

}  // namespace

Product Product::part(Dimension dimension, int64_t first, int64_t count) const {
  Product result = *this;
  if (dimension != kWidth)
    result.a = a.slice(dimension == kDepth ? kCols : static_cast<Axis>(dimension), first, count);
  if (dimension != kHeight)
    result.b = b.slice(dimension == kDepth ? kRows : static_cast<Axis>(dimension), first, count);
  if (dimension != kDepth) result.c = c.slice(static_cast<Axis>(dimension), first, count);
  return result;
}

bool Product::storesDirectly(const Device& device) const {
  return device.computes() && c.isAligned() && !mayShareTexel(c, a) && !mayShareTexel(c, b);
}

void multiply(Device& device, Product product) {
  if (product.c.empty()) return;
  if (product.c.isBanded()) {
    product = narrowed(product, Product::kHeight, product.c.occupiedRows());
    product = narrowed(product, Product::kWidth, product.c.occupiedCols());
  }
  const Span ofA = product.a.occupiedCols();
  const Span ofB = product.b.occupiedRows();
  if (product.alpha.isZero() || product.a.empty() || product.b.empty() || !ofA.meets(ofB)) {
    scale(device, product.beta, product.c);
    return;
  }
  product =
      narrowed(product, Product::kDepth, {std::max(ofA.first, ofB.first), std::min(ofA.last, ofB.last)});

  if (product.c.cols() == 1 && !product.c.isBanded() && !product.b.isBanded()) {
    multiplyVector(device, product);
  } else if (product.c.rows() == 1 && !product.c.isBanded() && !product.a.isBanded()) {
    multiplyVector(device, product.transposed());
  } else {
    multiplyMatrices(device, product.c.isRowMajor() ? product.transposed() : product);
  }
}

void multiplyInHalves(Device& device, const Product& product, Product::Dimension dimension) {
  const int64_t cut = splitPoint(product.extent(dimension));
  Product second = product.part(dimension, cut, product.extent(dimension) - cut);
  if (dimension == Product::kDepth) second.beta = 1;
  multiply(device, product.part(dimension, 0, cut));
  multiply(device, second);
}

}  // namespace glblas::kernels
