// The type of an operand's elements, as a value: host code is the same for every type.
#pragma once

#include <glblas/types.h>

#include <array>

#include "core/sizes.h"

namespace glblas {

/// The elements that one texel holds are a "packet", and each has a "lane" in it.
class NumberType {
 public:
  static constexpr int kCount = 4;

  constexpr explicit NumberType(glblasDataType_t code) : code_(static_cast<uint8_t>(code)) {}

  [[nodiscard]] constexpr glblasDataType_t code() const { return static_cast<glblasDataType_t>(code_); }
  [[nodiscard]] constexpr const char* codeName() const { return row().codeName; }
  /// As BLAS's names have it.
  [[nodiscard]] constexpr char letter() const { return row().letter; }
  /// In a sentence.
  [[nodiscard]] constexpr const char* name() const { return row().name; }
  [[nodiscard]] constexpr const char* nameInC() const { return row().nameInC; }
  /// The type of its real part.
  [[nodiscard]] constexpr NumberType real() const { return NumberType(row().real); }
  [[nodiscard]] constexpr bool isComplex() const { return real() != *this; }
  /// The reals in an element.
  [[nodiscard]] constexpr int parts() const { return isComplex() ? 2 : 1; }

  [[nodiscard]] constexpr int64_t lanes() const { return int64_t{1} << row().laneShift; }
  [[nodiscard]] constexpr int64_t words() const { return kTexelWords >> row().laneShift; }
  [[nodiscard]] constexpr int64_t bytes() const { return kTexelBytes >> row().laneShift; }
  [[nodiscard]] constexpr size_t bytesOf(int64_t count) const { return static_cast<size_t>(count * bytes()); }
  /// Rounded down.
  [[nodiscard]] constexpr int64_t elementsIn(int64_t byteCount) const {
    return byteCount >> (log2Of(kTexelBytes) - row().laneShift);
  }

  [[nodiscard]] constexpr int64_t texelOf(int64_t address) const { return address >> row().laneShift; }
  [[nodiscard]] constexpr int64_t laneOf(int64_t address) const { return address & (lanes() - 1); }
  [[nodiscard]] constexpr int64_t packetsIn(int64_t count) const { return texelOf(count + lanes() - 1); }
  /// To whole packets.
  [[nodiscard]] constexpr int64_t roundedDown(int64_t count) const { return count & -lanes(); }
  [[nodiscard]] constexpr int64_t roundedUp(int64_t count) const { return roundedDown(count + lanes() - 1); }

  bool operator==(const NumberType&) const = default;

 private:
  struct Row {
    const char* codeName;
    const char* name;
    const char* nameInC;
    char letter;
    uint8_t laneShift;
    glblasDataType_t real;
  };
  static constexpr std::array<Row, kCount> kRows{{
      {"GLBLAS_R_32F", "float", "float", 's', 2, GLBLAS_R_32F},
      {"GLBLAS_R_64F", "double", "double", 'd', 1, GLBLAS_R_64F},
      {"GLBLAS_C_32F", "complex float", "glblasComplex", 'c', 1, GLBLAS_R_32F},
      {"GLBLAS_C_64F", "complex double", "glblasDoubleComplex", 'z', 0, GLBLAS_R_64F},
  }};

  [[nodiscard]] constexpr const Row& row() const { return kRows[code_]; }

  uint8_t code_;
};

constexpr NumberType kFloat{GLBLAS_R_32F};
constexpr NumberType kDouble{GLBLAS_R_64F};
constexpr NumberType kComplexFloat{GLBLAS_C_32F};
constexpr NumberType kComplexDouble{GLBLAS_C_64F};
/// In the order of their codes.
inline constexpr std::array kNumberTypes{kFloat, kDouble, kComplexFloat, kComplexDouble};
/// Memory with no type of its own is moved as this, which every device has and which keeps every bit.
constexpr NumberType kWord = kFloat;

}  // namespace glblas
