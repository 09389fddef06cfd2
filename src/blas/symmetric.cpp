#include "blas/symmetric.h"

#include "embedded_shaders.h"
#include "kernels/map.h"
#include "kernels/matvec.h"
#include "kernels/symmetric_matvec.h"

namespace glblas::blas {

void multiplySymmetric(Device& device, const kernels::Product& product, Triangle stored) {
  const auto& [alpha, a, b, beta, c] = product;
  const bool hasTerms = alpha != 0 && !a.empty() && !c.empty();
  if (hasTerms && c.cols() == 1) {
    if (kernels::sweepsSymmetric(device, product)) {
      kernels::sweepSymmetric(device, product);
      return;
    }
    if (kernels::tryMirroredProduct(device, product)) return;
  }
  // One full product is quicker than two triangular ones, if there are enough columns to repay the copy.
  constexpr int64_t kColumnsThatRepay = 64;
  if (hasTerms && c.cols() >= kColumnsThatRepay && a.paddedCells() <= device.tuning().scratchFloats) {
    const View lower = a.withDiagonalsOf(View{}).transposedIf(stored == Triangle::kUpper);
    const ScratchPool::Lease lease = device.scratch().borrow(a.paddedCells());
    const View whole = lease.shaped(lower);
    kernels::map(
        device,
        {.op = &shaders::map_mirror, .values = {whole, lower, lower.transposed()}, .ownsPadding = true});
    kernels::multiply(device, {alpha, whole, b, beta, c});
    return;
  }
  kernels::multiply(device, product);
  kernels::multiply(device, {alpha, a.strict(stored).transposed(), b, 1, c});
}

}  // namespace glblas::blas
