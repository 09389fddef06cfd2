// What levels 2 and 3 share: resolving the operands of a product or a triangular routine.
#pragma once

#include "api/rules.h"
#include "blas/elements.h"
#include "blas/triangular.h"
#include "kernels/product.h"

namespace glblas::api {

/// An operand's address and its shape.
struct Shaped {
  Pointer pointer;
  View shape;
};

/// Resolves only the operands that the product touches.
inline kernels::Product productOf(Call& call, float alpha, const Shaped& a, const Shaped& b, float beta,
                                  const Shaped& c) {
  const bool skipsFactors = alpha == 0 || c.shape.empty();
  return {alpha, call.input(a.pointer, unreadIf(skipsFactors, a.shape)),
          call.input(b.pointer, unreadIf(skipsFactors, b.shape)), beta, call.output(c.pointer, c.shape)};
}

inline void submitProduct(Call& call, const kernels::Product& product) {
  call.submit([=](Device& device) { kernels::multiply(device, product); });
}

using TriangularRoutine = void (*)(Device&, float alpha, const blas::Triangular& a, const View& b);

/// `a.matrix` is the shape of the matrix as it multiplies `b` from the left.
inline void submitTriangular(Call& call, TriangularRoutine routine, float alpha, Pointer address,
                             blas::Triangular a, const Shaped& b) {
  if (b.shape.empty()) return;
  // A unit diagonal is not read, so the output may lie on it.
  const View found = call.input(address, unreadIf(alpha == 0, a.stored()));
  const View rows = call.output(b.pointer, b.shape);
  if (found.empty()) {
    call.submit([=](Device& device) { blas::axpby(device, 0, rows, alpha, rows); });
    return;
  }
  a.matrix = found.withDiagonalsOf(a.matrix);
  call.submit([=](Device& device) { routine(device, alpha, a, rows); });
}

}  // namespace glblas::api
