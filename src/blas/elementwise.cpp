// The routines that are one map job.
#include "kernels/elementwise.h"

#include "blas/algorithms.h"
#include "embedded_shaders.h"
#include "kernels/map.h"

namespace glblas::blas {

using kernels::scalar;
using kernels::value;

namespace {

/// The matrix of `shape`'s size whose every column is the one given.
View asColumns(const View& column, const View& shape) {
  return column.repeated(kCols, shape.cols());
}

View asRows(const View& row, const View& shape) {
  return row.repeated(kRows, shape.rows());
}

void rotatePair(Device& device, const View& x, const View& y, const kernels::Scalars& matrix) {
  kernels::map(device, {.values = {x, y},
                        .scalars = matrix,
                        .calls = {{&shaders::operators_rotate,
                                   {value(0), value(1), scalar(0), scalar(1), scalar(2), scalar(3)}}},
                        .outputs = 2,
                        .readsOutputs = true});
}

kernels::MapJob outerProductOf(const Operands& on) {
  return {.values = {on.c, asColumns(on.a, on.c), asRows(on.b, on.c)},
          .scalars = {on.alpha},
          .calls = {{&shaders::operators_add_product, {value(0), value(1), value(2), scalar(0)}}},
          .readsOutputs = true};
}

}  // namespace

void copy(Device& device, const Operands& on) {
  kernels::copy(device, on.c, on.a);
}

void swap(Device& device, const Operands& on) {
  kernels::map(device, {.values = {on.a, on.c},
                        .calls = {{&shaders::operators_swap, {value(0), value(1)}}},
                        .outputs = 2,
                        .readsOutputs = true});
}

void scale(Device& device, const Operands& on) {
  kernels::multiplyBy(device, on.alpha, on.c);
}

void addScaled(Device& device, const Operands& on) {
  kernels::combine(device, on.alpha, on.a, on.beta, on.c);
}

/// A vector that is both a and c is left with a's result.
void rotate(Device& device, const Operands& on) {
  rotatePair(device, on.a, on.c, {on.alpha, on.beta, on.gamma, on.delta});
}

/// Likewise with c's, as Netlib's rotm leaves it.
void rotateFromLast(Device& device, const Operands& on) {
  rotatePair(device, on.c, on.a, {on.delta, on.gamma, on.beta, on.alpha});
}

void addOuterProduct(Device& device, const Operands& on) {
  kernels::map(device, outerProductOf(on));
}

void addBothOuterProducts(Device& device, const Operands& on) {
  kernels::MapJob job = outerProductOf(on);
  const Operands mirror = mirrorOfUpdate(on);
  job.values.add(asColumns(mirror.a, on.c));
  job.values.add(asRows(mirror.b, on.c));
  job.scalars.add(mirror.alpha);
  job.calls.add({&shaders::operators_add_product, {value(0), value(3), value(4), scalar(1)}});
  kernels::map(device, job);
}

void addMatrices(Device& device, const Operands& on) {
  if (!on.alpha.isZero() && !on.beta.isZero()) {
    kernels::map(device, {.values = {on.c, on.a, on.b},
                          .scalars = {on.alpha, on.beta},
                          .calls = {{&shaders::operators_scale, {value(0), value(1), scalar(0)}},
                                    {&shaders::operators_add_scaled, {value(0), value(2), scalar(1)}}}});
    return;
  }
  const Scalar& factor = on.alpha.isZero() ? on.beta : on.alpha;
  const View& term = on.alpha.isZero() ? on.b : on.a;
  if (factor.isOne()) {
    kernels::copy(device, on.c, term);
  } else {
    kernels::combine(device, factor, term, 0, on.c);
  }
}

void scaleRows(Device& device, const Operands& on) {
  kernels::map(device, {.values = {on.c, on.a, asColumns(on.b, on.c)},
                        .calls = {{&shaders::operators_multiply, {value(0), value(1), value(2)}}}});
}

}  // namespace glblas::blas
