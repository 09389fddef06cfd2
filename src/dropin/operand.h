// A vector or matrix argument, in host or device memory and in any of BLAS's storages.
#pragma once

#include <cstdint>

namespace glblas::dropin {

enum Storage { kVector, kDense, kBand, kPacked };

/// A run of rows or columns.
struct Range {
  int64_t first = 0;
  int64_t end = 0;

  [[nodiscard]] int64_t count() const { return end - first; }
};

/// The fields describe column-major storage. The routine sees its transpose if isTransposed, which is all
/// there is to row-major layout and to the right-hand side.
struct Operand {
  /// More diagonals than any matrix has.
  static constexpr int64_t kAllDiagonals = int64_t{1} << 40;

  Storage storage = kDense;
  float* origin = nullptr;  ///< Element (0, 0).
  int64_t height = 0;
  int64_t width = 0;
  int64_t below = kAllDiagonals;  ///< The diagonals under the main one that hold elements.
  int64_t above = kAllDiagonals;
  int64_t rowStep = 1;
  int64_t colStep = 0;
  int64_t colGrowth = 0;  ///< What each column adds to colStep, in packed storage.
  bool isTransposed = false;
  bool isOnDevice = false;

  /// From the address and the increment or leading dimension that BLAS takes. Packed storage has neither.
  static Operand at(Storage storage, float* data, int64_t stride, int64_t height, int64_t width = 1,
                    int64_t below = kAllDiagonals, int64_t above = kAllDiagonals);
  /// The inverse of at().
  [[nodiscard]] float* data() const;
  [[nodiscard]] int stride() const;

  [[nodiscard]] int64_t rows() const { return isTransposed ? width : height; }
  [[nodiscard]] int64_t cols() const { return isTransposed ? height : width; }
  [[nodiscard]] int64_t subdiagonals() const { return isTransposed ? above : below; }
  [[nodiscard]] int64_t superdiagonals() const { return isTransposed ? below : above; }
  [[nodiscard]] bool empty() const { return height <= 0 || width <= 0; }
  [[nodiscard]] bool isVector() const { return storage == kVector; }
  [[nodiscard]] bool isTriangle() const { return below == 0 || above == 0; }
  [[nodiscard]] bool isOnHost() const { return !empty() && !isOnDevice; }

  [[nodiscard]] Operand transposedIf(bool condition) const;
  [[nodiscard]] Operand transposed() const { return transposedIf(true); }
  [[nodiscard]] Operand stored() const { return transposedIf(isTransposed); }
  [[nodiscard]] Operand block(Range rowRange, Range colRange) const;

  /// The same shape without gaps, in compactFloats() floats at `memory`.
  [[nodiscard]] Operand compactAt(float* memory) const;
  [[nodiscard]] int64_t compactFloats() const;

  /// The stored rows of a stored column that hold elements.
  [[nodiscard]] Range rowsOf(int64_t col) const;
  [[nodiscard]] float* address(int64_t row, int64_t col) const {
    return origin + row * rowStep + col * colStep + colGrowth * (col * (col - 1) / 2);
  }
  /// The floats from data() to the last element.
  [[nodiscard]] int64_t span() const;

  bool operator==(const Operand&) const = default;
};

/// False only if the two have no element in common. Exact for the blocks, rows and columns of one matrix.
bool mayShare(const Operand& first, const Operand& second);

/// Copies between host operands of one shape, touching only their elements. Large ones take several threads.
void copyElements(const Operand& to, const Operand& from);

}  // namespace glblas::dropin
