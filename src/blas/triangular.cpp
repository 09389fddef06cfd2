#include "blas/triangular.h"

#include "core/overlap.h"
#include "kernels/elementwise.h"
#include "kernels/product.h"

namespace glblas::blas {
namespace {

/// A system cut in two. The rows of `early` depend on nothing else; those of `late` also on `early`, by
/// `coupling`.
struct Halves {
  Triangular early;
  Triangular late;
  View earlyRows;
  View lateRows;
  View coupling;

  Halves(const Triangular& a, const View& b) {
    const int64_t cut = splitPoint(a.order());
    const bool isLower = a.triangle == Triangle::kLower;
    const Span first = isLower ? Span{0, cut - 1} : Span{cut, a.order() - 1};
    const Span second = isLower ? Span{cut, a.order() - 1} : Span{0, cut - 1};
    early = a.diagonalBlock(first.first, first.count());
    late = a.diagonalBlock(second.first, second.count());
    earlyRows = b.slice(kRows, first.first, first.count());
    lateRows = b.slice(kRows, second.first, second.count());
    coupling = a.matrix.block(second.first, first.first, second.count(), first.count());
  }

  /// lateRows += alpha coupling earlyRows, on only the rows that a band reaches.
  void couple(Device& device, float alpha) const {
    if (coupling.empty()) return;
    const Span rows = coupling.occupiedRows();
    const int64_t first = rows.first / kLanes * kLanes;
    const kernels::Product product{alpha, coupling, earlyRows, 1, lateRows};
    kernels::multiply(device, product.part(kernels::Product::kHeight, first, rows.last - first + 1));
  }
};

template <class Routine>
void onEachHalfOfColumns(Device& device, Routine routine, float alpha, const Triangular& a, const View& b) {
  const int64_t cut = splitPoint(b.cols());
  routine(device, alpha, a, b.slice(kCols, 0, cut));
  routine(device, alpha, a, b.slice(kCols, cut, b.cols() - cut));
}

}  // namespace

void multiplyTriangular(Device& device, float alpha, const Triangular& a, const View& b) {
  if (alpha == 0) {
    kernels::fill(device, b, 0);
  } else if (kernels::packedCells(b, b.isRowMajor()) <= device.tuning().scratchFloats) {
    const kernels::Packed original = kernels::pack(device, b, b.isRowMajor());
    kernels::multiply(device, {alpha, a.stored(), original.view, a.hasUnitDiagonal ? alpha : 0, b});
  } else if (b.cols() > b.rows()) {
    onEachHalfOfColumns(device, multiplyTriangular, alpha, a, b);
  } else {
    const Halves halves(a, b);
    multiplyTriangular(device, alpha, halves.late, halves.lateRows);
    halves.couple(device, alpha);
    multiplyTriangular(device, alpha, halves.early, halves.earlyRows);
  }
}

void solveTriangular(Device& device, float alpha, const Triangular& a, const View& b) {
  if (alpha == 0) {
    kernels::fill(device, b, 0);
    return;
  }
  const bool fitsScratch = b.paddedCells() <= device.tuning().scratchFloats;
  const bool isBlock = a.order() <= kernels::largestSolveBlock(device, b.cols());
  if (fitsScratch && (!b.isAligned() || mayShareTexel(b, a.matrix))) {
    const kernels::Packed aligned = kernels::pack(device, b, false);
    solveTriangular(device, alpha, a, aligned.view);
    kernels::copy(device, b, aligned.view);
  } else if (!fitsScratch && (isBlock || b.cols() > b.rows())) {
    onEachHalfOfColumns(device, solveTriangular, alpha, a, b);
  } else if (isBlock) {
    kernels::scale(device, alpha, b);
    kernels::solveBlock(device, a, b);
  } else {
    kernels::scale(device, alpha, b);
    const Halves halves(a, b);
    solveTriangular(device, 1, halves.early, halves.earlyRows);
    halves.couple(device, -1);
    solveTriangular(device, 1, halves.late, halves.lateRows);
  }
}

}  // namespace glblas::blas
