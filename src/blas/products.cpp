// Products of general and symmetric matrices.
#include "blas/algorithms.h"
#include "embedded_shaders.h"
#include "kernels/map.h"
#include "kernels/matvec.h"
#include "kernels/symmetric_matvec.h"

namespace glblas::blas {
namespace {

kernels::Product productOf(const Operands& on) {
  return {on.alpha, on.a, on.b, on.beta, on.c};
}

/// Makes both triangles in scratch, for one full product.
void multiplyByWhole(Device& device, const Operands& on) {
  using kernels::value;
  const View stored = on.a.wholeRectangle();
  const View lower = on.a.storedTriangle() == Triangle::kLower ? stored : stored.mirrored();
  const ScratchPool::Lease lease = device.scratch().borrow(stored.packets());
  const View whole = lease.shaped(lower);
  kernels::map(device,
               {.values = {whole, lower, lower.mirrored()},
                .calls = {{&shaders::operators_mirror, {value(0), value(1), value(2), kernels::kCell}}},
                .ownsPadding = true});
  kernels::multiply(device, {on.alpha, whole, on.b, on.beta, on.c});
}

}  // namespace

void multiply(Device& device, const Operands& on) {
  kernels::multiply(device, productOf(on));
}

/// c = alpha a b + its mirror + beta c.
void multiplyBothWays(Device& device, const Operands& on) {
  multiply(device, on);
  multiply(device, mirrorOfUpdate(on));
}

/// a is the stored triangle, and stands for the whole matrix.
void multiplySymmetric(Device& device, const Operands& on) {
  const kernels::Product product = productOf(on);
  const bool hasTerms = !on.a.empty();
  if (hasTerms && on.c.cols() == 1) {
    if (kernels::sweepsSymmetric(device, product)) {
      kernels::sweepSymmetric(device, product);
      return;
    }
    if (kernels::tryMirroredProduct(device, product)) return;
  }
  // One full product is quicker than two triangular ones, if there are enough columns to repay the copy.
  constexpr int64_t kColumnsThatRepay = 64;
  if (hasTerms && on.c.cols() >= kColumnsThatRepay && device.fitsScratch(on.a.packets())) {
    multiplyByWhole(device, on);
    return;
  }
  kernels::multiply(device, product);
  kernels::multiply(device,
                    {on.alpha, on.a.strict(on.a.storedTriangle()).mirrored().general(), on.b, 1, on.c});
}

}  // namespace glblas::blas
