#include "blas/elements.h"

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/map.h"
#include "kernels/reduce.h"

namespace glblas::blas {
namespace {

/// The matrix of `shape`'s size whose every column is the vector.
View asColumns(const View& vector, const View& shape) {
  return vector.repeated(kCols, shape.cols());
}

View asRows(const View& vector, const View& shape) {
  return vector.transposed().repeated(kRows, shape.rows());
}

kernels::Fold foldOf(Reduction reduction, float addend) {
  switch (reduction) {
    case Reduction::kDot:
    case Reduction::kAbsoluteSum:
      return {&shaders::reduce_sum, reduction == Reduction::kAbsoluteSum};
    case Reduction::kWideDot:
    case Reduction::kWideDotToFloat:
      return {&shaders::reduce_wide_dot, reduction == Reduction::kWideDotToFloat, {addend}};
    case Reduction::kLargest:
    case Reduction::kSmallest:
      return {&shaders::reduce_extreme, reduction == Reduction::kSmallest};
    case Reduction::kNorm:
      break;
  }
  return {&shaders::reduce_norm};
}

}  // namespace

void copy(Device& device, const View& to, const View& from) {
  kernels::copy(device, to, from);
}

void fill(Device& device, const View& to, float value) {
  kernels::fill(device, to, value);
}

void swap(Device& device, const View& x, const View& y) {
  kernels::map(device, {.op = &shaders::map_swap, .values = {x, y}, .outputs = 2, .readsOutputs = true});
}

void scal(Device& device, float alpha, const View& x) {
  kernels::map(device,
               {.op = &shaders::map_combine, .values = {x}, .scalars = {alpha}, .readsOutputs = true});
}

void axpby(Device& device, float alpha, const View& x, float beta, const View& y) {
  kernels::combine(device, alpha, x, beta, y);
}

void rotate(Device& device, const std::array<float, 4>& h, const View& x, const View& y) {
  kernels::map(device, {.op = &shaders::map_rotate,
                        .values = {x, y},
                        .scalars = {h[0], h[1], h[2], h[3]},
                        .outputs = 2,
                        .readsOutputs = true});
}

void geam(Device& device, float alpha, const View& a, float beta, const View& b, const View& c) {
  if ((alpha == 1 && beta == 0) || (alpha == 0 && beta == 1)) {
    kernels::copy(device, c, alpha == 0 ? b : a);
  } else if (alpha == 0 || beta == 0) {
    kernels::combine(device, alpha == 0 ? beta : alpha, alpha == 0 ? b : a, 0, c);
  } else {
    kernels::map(device, {.op = &shaders::map_combine, .values = {c, a, b}, .scalars = {0, alpha, beta}});
  }
}

void scaleRows(Device& device, const View& x, const View& a, const View& c) {
  kernels::map(device, {.op = &shaders::map_multiply, .values = {c, a, asColumns(x, c)}});
}

void rankUpdate(Device& device, float alpha, const View& x, const View& y, bool mirrored, const View& a) {
  kernels::MapJob job{.op = &shaders::map_rank_update,
                      .values = {a, asColumns(x, a), asRows(y, a)},
                      .scalars = {alpha},
                      .readsOutputs = true};
  if (mirrored) {
    job.values.add(asColumns(y, a));
    job.values.add(asRows(x, a));
  }
  kernels::map(device, job);
}

void reduce(Device& device, Reduction reduction, float addend, std::span<const View> vectors,
            const View& result) {
  kernels::reduce(device, foldOf(reduction, addend), vectors, result);
}

}  // namespace glblas::blas
