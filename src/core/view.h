// The description of an operand. Transposes, blocks, bands and triangles are edits of it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/number_type.h"

namespace glblas {

class Storage;

enum Axis : size_t { kRows, kCols, kBatches };
enum class Triangle { kLower, kUpper };

/// An inclusive range of elements or texels.
struct Span {
  int64_t first = 0;
  int64_t last = -1;

  [[nodiscard]] int64_t count() const { return last - first + 1; }
  [[nodiscard]] bool meets(const Span& other) const { return first <= other.last && other.first <= last; }
  [[nodiscard]] Span texels(NumberType type) const { return {type.texelOf(first), type.texelOf(last)}; }
  bool operator==(const Span&) const = default;
};

/// A batch of matrices. Addresses count elements. Index i on an axis adds i * stride + curve * i(i-1)/2 to
/// the offset; the curve is what packed storage needs. Element (row, col) exists where minDiagonal <= row -
/// col <= maxDiagonal.
struct View {
  static constexpr int64_t kNoLimit = int64_t{1} << 48;

  Storage* storage = nullptr;
  int64_t offset = 0;
  std::array<int64_t, 3> size{1, 1, 1};
  std::array<int64_t, 3> stride{1, 0, 0};
  std::array<int8_t, 3> curve{};
  NumberType type = kWord;
  // A real view has neither.
  bool isConjugated = false;  ///< Each element is the conjugate of what is stored.
  bool isHermitian = false;   ///< It is a part of a Hermitian matrix.
  int64_t minDiagonal = -kNoLimit;
  int64_t maxDiagonal = kNoLimit;
  /// Where a Hermitian matrix has its main diagonal. Imaginary parts there count as zero, and are stored so.
  int64_t realDiagonal = 0;

  /// A column whose elements are `increment` apart. With a negative one, element 0 is at the far end.
  static View vector(NumberType type, int64_t length, int64_t increment = 1);
  static View matrix(NumberType type, int64_t rows, int64_t cols, int64_t leading);
  static View band(NumberType type, int64_t rows, int64_t cols, int64_t below, int64_t above,
                   int64_t leading);
  static View packed(NumberType type, int64_t order, Triangle triangle);

  [[nodiscard]] int64_t rows() const { return size[kRows]; }
  [[nodiscard]] int64_t cols() const { return size[kCols]; }
  [[nodiscard]] int64_t batches() const { return size[kBatches]; }
  /// Counts the whole rectangle, whatever the diagonals leave of it.
  [[nodiscard]] int64_t cells() const { return rows() * cols() * batches(); }
  [[nodiscard]] int64_t bytes() const { return cells() * type.bytes(); }
  [[nodiscard]] int64_t packetsPerColumn() const { return type.packetsIn(rows()); }
  /// The size of a copy whose columns each start a texel.
  [[nodiscard]] int64_t packets() const { return packetsPerColumn() * cols() * batches(); }
  [[nodiscard]] bool empty() const {
    return rows() <= 0 || cols() <= 0 || batches() <= 0 ||
           std::max(minDiagonal, 1 - cols()) > std::min(maxDiagonal, rows() - 1);
  }
  /// Whether the diagonals cut anything from the rectangle.
  [[nodiscard]] bool isBanded() const { return minDiagonal > 1 - cols() || maxDiagonal < rows() - 1; }
  [[nodiscard]] bool isPacked() const { return curve[kRows] != 0 || curve[kCols] != 0; }
  /// Whether neighbours in memory lie along a row rather than down a column.
  [[nodiscard]] bool isRowMajor() const;
  /// Whether every packet of every column is one whole texel.
  [[nodiscard]] bool isAligned() const;
  /// Whether the axes, in their order, never step back in memory.
  [[nodiscard]] bool isNested() const;
  /// What an index on an axis adds to an address.
  [[nodiscard]] int64_t displacement(Axis axis, int64_t index) const {
    return index * stride[axis] + (curve[axis] == 0 ? 0 : curve[axis] * index * (index - 1) / 2);
  }
  [[nodiscard]] int64_t addressOf(int64_t row, int64_t col) const {
    return offset + displacement(kRows, row) + displacement(kCols, col);
  }
  /// From the lowest address of an element to the highest.
  [[nodiscard]] Span span() const;
  [[nodiscard]] Span texels() const { return span().texels(type); }
  /// The rows that hold an element, and likewise the columns.
  [[nodiscard]] Span occupiedRows() const;
  [[nodiscard]] Span occupiedCols() const { return transposed().occupiedRows(); }
  /// Of a triangle, or a band of one, on the main diagonal.
  [[nodiscard]] Triangle storedTriangle() const {
    return minDiagonal == 0 ? Triangle::kLower : Triangle::kUpper;
  }

  [[nodiscard]] View in(Storage* where, int64_t start = 0) const;
  [[nodiscard]] View slice(Axis axis, int64_t first, int64_t count) const;
  [[nodiscard]] View block(int64_t row, int64_t col, int64_t rowCount, int64_t colCount) const;
  /// Exchanges two axes. Only a view with no diagonal limits may exchange its batches.
  [[nodiscard]] View swapped(Axis first, Axis second) const;
  [[nodiscard]] View transposed() const { return swapped(kRows, kCols); }
  [[nodiscard]] View transposedIf(bool condition) const { return condition ? transposed() : *this; }
  [[nodiscard]] View conjugatedIf(bool condition) const;
  /// For a view that starts on the main diagonal.
  [[nodiscard]] View hermitianIf(bool condition) const;
  /// The same elements as those of any other matrix.
  [[nodiscard]] View general() const { return hermitianIf(false); }
  /// For a part of a symmetric or Hermitian matrix: the part across the diagonal from it.
  [[nodiscard]] View mirrored() const { return transposed().conjugatedIf(isHermitian); }
  /// Only for a view with no curve and no diagonal limits.
  [[nodiscard]] View reversed(Axis axis) const;
  /// Makes `count` copies, `step` elements apart, along an axis of size 1.
  [[nodiscard]] View repeated(Axis axis, int64_t count, int64_t step = 0) const;
  [[nodiscard]] View triangle(Triangle which) const;
  /// A triangle without its main diagonal.
  [[nodiscard]] View strict(Triangle which) const;
  [[nodiscard]] View withDiagonalsOf(const View& other) const;
  [[nodiscard]] View wholeRectangle() const { return withDiagonalsOf(View{}); }
  /// A matrix of this type and size at address 0.
  [[nodiscard]] View withoutGaps() const { return matrix(type, rows(), cols(), rows()); }
  /// The memory of a matrix with contiguous columns and no diagonal limits.
  [[nodiscard]] View asWords() const;

  bool operator==(const View&) const = default;
};

// Every call makes several of these edits.

inline View View::vector(NumberType type, int64_t length, int64_t increment) {
  return {.offset = increment < 0 ? (1 - length) * increment : 0,
          .size = {length, 1, 1},
          .stride = {increment, 0, 0},
          .type = type};
}

inline View View::matrix(NumberType type, int64_t rows, int64_t cols, int64_t leading) {
  return {.size = {rows, cols, 1}, .stride = {1, leading, 0}, .type = type};
}

inline View View::in(Storage* where, int64_t start) const {
  View view = *this;
  view.storage = where;
  view.offset += start;
  return view;
}

inline View View::swapped(Axis first, Axis second) const {
  View view = *this;
  std::swap(view.size[first], view.size[second]);
  std::swap(view.stride[first], view.stride[second]);
  std::swap(view.curve[first], view.curve[second]);
  if (first == kBatches || second == kBatches) return view.wholeRectangle();
  view.minDiagonal = -maxDiagonal;
  view.maxDiagonal = -minDiagonal;
  view.realDiagonal = -realDiagonal;
  return view;
}

inline View View::repeated(Axis axis, int64_t count, int64_t step) const {
  View view = *this;
  view.size[axis] = count;
  view.stride[axis] = step;
  return view;
}

inline View View::withDiagonalsOf(const View& other) const {
  View view = *this;
  view.minDiagonal = other.minDiagonal;
  view.maxDiagonal = other.maxDiagonal;
  return view;
}

}  // namespace glblas
