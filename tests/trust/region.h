// Operands of any type in the host's copy of an allocation, which is kept as words so that types can share
// it.
#pragma once

#include <glblas.h>

#include <array>
#include <complex>
#include <cstdint>
#include <vector>

namespace trust {

/// A value of any type.
using Number = std::complex<double>;

struct Type {
  glblasDataType_t code;
  char letter;
  int parts;
  int wordsInPart;

  [[nodiscard]] constexpr int words() const { return parts * wordsInPart; }
  [[nodiscard]] constexpr int bytes() const { return 4 * words(); }
  [[nodiscard]] constexpr int lanes() const { return 4 / words(); }
  [[nodiscard]] constexpr bool isComplex() const { return parts == 2; }
  [[nodiscard]] constexpr bool isDouble() const { return wordsInPart == 2; }
  /// Without its imaginary part if the type has none.
  [[nodiscard]] Number narrowed(Number value) const { return isComplex() ? value : value.real(); }
};

constexpr Type kS{GLBLAS_R_32F, 'S', 1, 1};
constexpr Type kD{GLBLAS_R_64F, 'D', 1, 2};
constexpr Type kC{GLBLAS_C_32F, 'C', 2, 1};
constexpr Type kZ{GLBLAS_C_64F, 'Z', 2, 2};
constexpr std::array kTypes{kS, kD, kC, kZ};

/// The bits of one element, in its first words.
struct alignas(double) Bits : std::array<uint32_t, 4> {};
Bits bitsOf(const Type& type, Number value);
Number numberIn(const Type& type, const Bits& bits);

struct Word {
  uint32_t bits = 0;
  /// It holds the sign of a computed zero, which the device may choose.
  bool hasAnySign = false;
};

/// Words that live both on the device and on the host.
struct Mirror {
  float* device = nullptr;
  std::vector<Word> host;
  std::vector<uint64_t> claims;  ///< For each word, the number of the last claim on it.
};

/// A column-major matrix in a mirror. A vector is one row, with its increment as the leading dimension.
struct Region {
  Mirror* mirror = nullptr;
  Type type = kS;
  int offset = 0;
  int rows = 0;
  int cols = 0;
  int leading = 1;

  [[nodiscard]] int span() const { return rows + (cols - 1) * std::abs(leading); }
  [[nodiscard]] int firstWord() const { return offset * type.words(); }
  [[nodiscard]] int spanWords() const { return span() * type.words(); }
  [[nodiscard]] float* device() const { return mirror->device + firstWord(); }
  [[nodiscard]] size_t wordOf(int row, int col) const {
    const int found = (offset + row + (leading < 0 ? col - (cols - 1) : col) * leading) * type.words();
    return static_cast<size_t>(found);
  }

  [[nodiscard]] Number at(int row, int col) const;
  /// An element of op(this).
  [[nodiscard]] Number at(int row, int col, glblasOperation_t op) const;
  Number operator[](int element) const { return at(0, element); }
  /// Stores a result of arithmetic.
  void set(int row, int col, Number value) const;
  /// Every element's words, column after column.
  [[nodiscard]] std::vector<Word> words() const;
  void setWords(const std::vector<Word>& words) const;
  /// Whether every part of every element is an integer of at most this size.
  [[nodiscard]] bool isWithin(double limit) const;

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int col = 0; col < cols; ++col) {
      for (int row = 0; row < rows; ++row) visit(row, col);
    }
  }
  template <class Visit>
  void forEachWord(const Visit& visit) const {
    forEach([&](int row, int col) {
      for (int word = 0; word < type.words(); ++word) visit(wordOf(row, col) + static_cast<size_t>(word));
    });
  }
};

}  // namespace trust
