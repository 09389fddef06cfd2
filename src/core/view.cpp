#include "core/view.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace glblas {

View View::band(NumberType type, int64_t rows, int64_t cols, int64_t below, int64_t above, int64_t leading) {
  View view = matrix(type, rows, cols, leading - 1);
  view.offset = above;
  view.minDiagonal = -above;
  view.maxDiagonal = below;
  return view;
}

View View::packed(NumberType type, int64_t order, Triangle triangle) {
  const bool upper = triangle == Triangle::kUpper;
  View view = matrix(type, order, order, upper ? 1 : order - 1).triangle(triangle);
  view.curve[kCols] = upper ? 1 : -1;
  return view;
}

bool View::isRowMajor() const {
  if (isPacked()) return curve[kRows] != 0;
  if (rows() == 1 || cols() == 1) return cols() > 1 && stride[kCols] == 1;
  return stride[kRows] != 1 && stride[kCols] == 1;
}

bool View::isAligned() const {
  const auto keepsPhase = [&](Axis axis) { return size[axis] == 1 || type.laneOf(stride[axis]) == 0; };
  return !isPacked() && type.laneOf(offset) == 0 && (rows() == 1 || stride[kRows] == 1) &&
         keepsPhase(kCols) && keepsPhase(kBatches);
}

bool View::isNested() const {
  int64_t extent = 1;
  for (const Axis axis : {kRows, kCols, kBatches}) {
    if (size[axis] > 1 && stride[axis] < extent) return false;
    extent += (size[axis] - 1) * stride[axis];
  }
  return true;
}

Span View::occupiedRows() const {
  return {std::max<int64_t>(0, minDiagonal), std::min(rows() - 1, cols() - 1 + maxDiagonal)};
}

Span View::span() const {
  // Every call asks for several, and most are of this kind.
  if (!isBanded() && !isPacked() && (stride[kRows] | stride[kCols] | stride[kBatches]) >= 0) {
    return {offset, offset + (rows() - 1) * stride[kRows] + (cols() - 1) * stride[kCols] +
                        (batches() - 1) * stride[kBatches]};
  }
  const Span rowRange = occupiedRows();
  const Span colRange{std::max<int64_t>(0, -maxDiagonal), std::min(cols() - 1, rows() - 1 - minDiagonal)};
  const std::array<Span, 3> ranges{rowRange, colRange, Span{0, batches() - 1}};
  Span result{offset, offset};
  for (const Axis axis : {kRows, kCols, kBatches}) {
    const int64_t near = displacement(axis, ranges[axis].first);
    const int64_t far = displacement(axis, ranges[axis].last);
    result.first += std::min(near, far);
    result.last += std::max(near, far);
  }
  return result;
}

View View::slice(Axis axis, int64_t first, int64_t count) const {
  View view = *this;
  view.offset += displacement(axis, first);
  view.stride[axis] += curve[axis] * first;
  view.size[axis] = count;
  if (count == 1) view.curve[axis] = 0;
  if (axis != kBatches) {
    const int64_t shift = axis == kRows ? -first : first;
    view.minDiagonal += shift;
    view.maxDiagonal += shift;
    if (isHermitian) view.realDiagonal += shift;
  }
  return view;
}

View View::block(int64_t row, int64_t col, int64_t rowCount, int64_t colCount) const {
  return slice(kRows, row, rowCount).slice(kCols, col, colCount);
}

View View::conjugatedIf(bool condition) const {
  View view = *this;
  view.isConjugated = isConjugated != (condition && type.isComplex());
  return view;
}

View View::hermitianIf(bool condition) const {
  View view = *this;
  view.isHermitian = condition && type.isComplex();
  view.realDiagonal = 0;
  return view;
}

View View::reversed(Axis axis) const {
  View view = *this;
  view.offset += (size[axis] - 1) * stride[axis];
  view.stride[axis] = -stride[axis];
  return view;
}

View View::triangle(Triangle which) const {
  View view = *this;
  (which == Triangle::kLower ? view.minDiagonal : view.maxDiagonal) = 0;
  return view;
}

View View::strict(Triangle which) const {
  View view = *this;
  if (which == Triangle::kLower) {
    view.minDiagonal = 1;
  } else {
    view.maxDiagonal = -1;
  }
  return view;
}

View View::asWords() const {
  const int64_t words = type.words();
  return matrix(kWord, rows() * words, cols(), stride[kCols] * words).in(storage, offset * words);
}

}  // namespace glblas
