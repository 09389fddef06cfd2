// Products and solves with a triangular matrix on the left, in place. They never wait for the device.
#include "blas/algorithms.h"
#include "core/overlap.h"
#include "kernels/elementwise.h"
#include "kernels/product.h"
#include "kernels/solve.h"

namespace glblas::blas {
namespace {

using kernels::Triangular;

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
  void couple(Device& device, const Scalar& alpha) const {
    if (coupling.empty()) return;
    const Span rows = coupling.occupiedRows();
    const int64_t first = coupling.type.roundedDown(rows.first);
    const kernels::Product product{alpha, coupling, earlyRows, 1, lateRows};
    kernels::multiply(device, product.part(kernels::Product::kHeight, first, rows.last - first + 1));
  }
};

template <class Routine>
void onEachHalfOfColumns(Device& device, Routine routine, const Scalar& alpha, const Triangular& a,
                         const View& b) {
  const int64_t cut = splitPoint(b.cols());
  routine(device, alpha, a, b.slice(kCols, 0, cut));
  routine(device, alpha, a, b.slice(kCols, cut, b.cols() - cut));
}

void multiplyInPlace(Device& device, const Scalar& alpha, const Triangular& a, const View& b) {
  if (device.fitsScratch(kernels::packedTexels(b, b.isRowMajor()))) {
    const kernels::Packed original = kernels::pack(device, b, b.isRowMajor());
    kernels::multiply(device, {alpha, a.stored(), original.view, a.hasUnitDiagonal ? alpha : 0, b});
  } else if (b.cols() > b.rows()) {
    onEachHalfOfColumns(device, multiplyInPlace, alpha, a, b);
  } else {
    const Halves halves(a, b);
    multiplyInPlace(device, alpha, halves.late, halves.lateRows);
    halves.couple(device, alpha);
    multiplyInPlace(device, alpha, halves.early, halves.earlyRows);
  }
}

void solveInPlace(Device& device, const Scalar& alpha, const Triangular& a, const View& b) {
  const bool fitsScratch = device.fitsScratch(b.packets());
  const bool isBlock = a.order() <= kernels::largestSolveBlock(device, b);
  if (fitsScratch && (!b.isAligned() || mayShareTexel(b, a.matrix))) {
    const kernels::Packed aligned = kernels::pack(device, b, false);
    solveInPlace(device, alpha, a, aligned.view);
    kernels::copy(device, b, aligned.view);
  } else if (!fitsScratch && (isBlock || b.cols() > b.rows())) {
    onEachHalfOfColumns(device, solveInPlace, alpha, a, b);
  } else if (isBlock) {
    kernels::scale(device, alpha, b);
    kernels::solveBlock(device, a, b);
  } else {
    kernels::scale(device, alpha, b);
    const Halves halves(a, b);
    solveInPlace(device, 1, halves.early, halves.earlyRows);
    halves.couple(device, -1);
    solveInPlace(device, 1, halves.late, halves.lateRows);
  }
}

template <class Routine>
void applyTriangle(Device& device, Routine routine, const Operands& on) {
  // Alpha is 0, or the matrix is nothing but its unit diagonal.
  if (on.a.empty()) {
    kernels::scale(device, on.alpha, on.c);
  } else {
    routine(device, on.alpha, {on.a, on.a.storedTriangle(), on.hasUnitDiagonal}, on.c);
  }
}

}  // namespace

void multiplyTriangular(Device& device, const Operands& on) {
  applyTriangle(device, multiplyInPlace, on);
}

void solveTriangular(Device& device, const Operands& on) {
  applyTriangle(device, solveInPlace, on);
}

}  // namespace glblas::blas
