#include "dropin/arrays.h"

#include "core/overlap.h"

namespace glblas::dropin {

Array stored(const Array& array) {
  Array plain = array.transposedIf(array.isTransposed);
  plain.view.isConjugated = false;
  return plain;
}

Array blockOf(const Array& array, Span rows, Span cols) {
  Array block = array;
  if (!array.empty()) block.view = array.view.block(rows.first, cols.first, rows.count(), cols.count());
  return block;
}

int64_t diagonalsBelow(const View& band) {
  return std::min(band.maxDiagonal, band.rows() - 1);
}

int64_t diagonalsAbove(const View& band) {
  return std::min(-band.minDiagonal, band.cols() - 1);
}

Span extentOf(const Array& array) {
  const View view = stored(array).view;
  const Span span = view.span();
  return {array.format == Format::kBand ? view.offset - diagonalsAbove(view) : span.first, span.last};
}

Array compactAt(const Array& array, void* memory) {
  const View from = stored(array).view;
  const NumberType type = from.type;
  Array compact{static_cast<char*>(memory), {}, array.format};
  if (array.format == Format::kVector) {
    compact.view = View::vector(type, from.rows(), from.stride[kRows] == 0 ? 0 : 1);
  } else if (array.format == Format::kBand) {
    const int64_t below = diagonalsBelow(from);
    const int64_t above = diagonalsAbove(from);
    compact.view = View::band(type, from.rows(), from.cols(), below, above, below + above + 1);
  } else if (array.format == Format::kPacked && isTriangle(from)) {
    compact.view = View::packed(type, from.rows(), from.storedTriangle());
  } else {
    // Columns that start on a texel get the fast kernels.
    const int64_t leading = from.rows() < 32 ? from.rows() : type.roundedUp(from.rows());
    compact.view = View::matrix(type, from.rows(), from.cols(), leading).withDiagonalsOf(from);
    compact.format = Format::kDense;
  }
  compact.view.isConjugated = array.view.isConjugated;
  return compact.transposedIf(array.isTransposed);
}

int64_t compactBytes(const Array& array) {
  if (array.empty()) return 0;
  return (compactAt(array, nullptr).view.span().last + 1) * array.view.type.bytes();
}

bool share(const Array& first, const Array& second) {
  if (first.empty() || second.empty()) return false;
  const int64_t distance = static_cast<int64_t>(reinterpret_cast<uintptr_t>(second.address)) -
                           static_cast<int64_t>(reinterpret_cast<uintptr_t>(first.address));
  const NumberType type = first.view.type;
  const int64_t shift = type.elementsIn(distance);
  // Arrays that are not a whole number of elements apart have each element across two of the other's.
  return shareElement(first.view, second.view.in(nullptr, shift)) ||
         (shift * type.bytes() != distance && shareElement(first.view, second.view.in(nullptr, shift + 1)));
}

}  // namespace glblas::dropin
