#include "blas/symmetric.h"

#include "kernels/elementwise.h"
#include "kernels/symmetric_matvec.h"

namespace glblas::blas {

void multiplySymmetric(Device& device, const kernels::Product& product, Triangle stored) {
  if (kernels::sweepsSymmetric(device, product)) {
    kernels::sweepSymmetric(device, product);
    return;
  }
  const auto& [alpha, a, b, beta, c] = product;
  const View mirror = a.strict(stored).transposed();
  // One full product is quicker than two triangular ones, if there are enough columns to repay the copy.
  constexpr int64_t kColumnsThatRepay = 64;
  if (alpha != 0 && c.cols() >= kColumnsThatRepay && a.paddedCells() <= device.tuning().scratchFloats) {
    const kernels::Packed full = kernels::pack(device, a, false);
    kernels::copy(device, full.view.withDiagonalsOf(mirror), mirror);
    kernels::multiply(device, {alpha, full.view.withDiagonalsOf(View{}), b, beta, c});
    return;
  }
  kernels::multiply(device, product);
  kernels::multiply(device, {alpha, mirror, b, 1, c});
}

}  // namespace glblas::blas
