// The description of an operand. Transposes, blocks, bands and triangles are edits of it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/sizes.h"

namespace glblas {

class Storage;

enum Axis : size_t { kRows, kCols, kBatches };
enum class Triangle { kLower, kUpper };

/// An inclusive range of floats or texels.
struct Span {
  int64_t first = 0;
  int64_t last = -1;

  [[nodiscard]] int64_t count() const { return last - first + 1; }
  [[nodiscard]] bool meets(const Span& other) const { return first <= other.last && other.first <= last; }
  [[nodiscard]] Span texels() const { return {first / kLanes, last / kLanes}; }
  bool operator==(const Span&) const = default;
};

/// A batch of matrices. Index i on an axis adds i * stride + curve * i(i-1)/2 to the offset; the curve is
/// what packed storage needs. Element (row, col) exists where minDiagonal <= row - col <= maxDiagonal.
struct View {
  static constexpr int64_t kNoLimit = int64_t{1} << 48;

  Storage* storage = nullptr;
  int64_t offset = 0;
  std::array<int64_t, 3> size{1, 1, 1};
  std::array<int64_t, 3> stride{1, 0, 0};
  std::array<int8_t, 3> curve{};
  int64_t minDiagonal = -kNoLimit;
  int64_t maxDiagonal = kNoLimit;

  /// A column whose elements are `increment` apart. With a negative one, element 0 is at the far end.
  static View vector(int64_t length, int64_t increment = 1);
  static View matrix(int64_t rows, int64_t cols, int64_t leading);
  static View band(int64_t rows, int64_t cols, int64_t below, int64_t above, int64_t leading);
  static View packed(int64_t order, Triangle triangle);

  [[nodiscard]] int64_t rows() const { return size[kRows]; }
  [[nodiscard]] int64_t cols() const { return size[kCols]; }
  [[nodiscard]] int64_t batches() const { return size[kBatches]; }
  /// Counts the whole rectangle, whatever the diagonals leave of it.
  [[nodiscard]] int64_t cells() const { return rows() * cols() * batches(); }
  /// The cells of a copy whose columns each start a texel.
  [[nodiscard]] int64_t paddedCells() const { return roundUp(rows(), kLanes) * cols() * batches(); }
  [[nodiscard]] bool empty() const;
  /// Whether the diagonals cut anything from the rectangle.
  [[nodiscard]] bool isBanded() const { return minDiagonal > 1 - cols() || maxDiagonal < rows() - 1; }
  [[nodiscard]] bool isPacked() const { return curve[kRows] != 0 || curve[kCols] != 0; }
  /// Whether neighbours in memory lie along a row rather than down a column.
  [[nodiscard]] bool isRowMajor() const;
  /// Whether every quad of every column is one whole texel.
  [[nodiscard]] bool isAligned() const;
  /// Whether the axes, in their order, never step back in memory.
  [[nodiscard]] bool isNested() const;
  /// From the lowest address of an element to the highest.
  [[nodiscard]] Span span() const;
  /// The rows that hold an element, and likewise the columns.
  [[nodiscard]] Span occupiedRows() const;
  [[nodiscard]] Span occupiedCols() const { return transposed().occupiedRows(); }

  [[nodiscard]] View in(Storage* where, int64_t start = 0) const;
  [[nodiscard]] View slice(Axis axis, int64_t first, int64_t count) const;
  [[nodiscard]] View block(int64_t row, int64_t col, int64_t rowCount, int64_t colCount) const;
  /// Exchanges two axes. Only a view with no diagonal limits may exchange its batches.
  [[nodiscard]] View swapped(Axis first, Axis second) const;
  [[nodiscard]] View transposed() const { return swapped(kRows, kCols); }
  [[nodiscard]] View transposedIf(bool condition) const { return condition ? transposed() : *this; }
  /// Only for a view with no curve and no diagonal limits.
  [[nodiscard]] View reversed(Axis axis) const;
  /// Makes `count` copies, `step` floats apart, along an axis of size 1.
  [[nodiscard]] View repeated(Axis axis, int64_t count, int64_t step = 0) const;
  [[nodiscard]] View triangle(Triangle which) const;
  /// A triangle without its main diagonal.
  [[nodiscard]] View strict(Triangle which) const;
  [[nodiscard]] View withDiagonalsOf(const View& other) const;

  bool operator==(const View&) const = default;
};

}  // namespace glblas
