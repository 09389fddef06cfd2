// A number that a routine takes beside its arrays, such as alpha.
#pragma once

#include <concepts>
#include <span>

#include "core/number_type.h"

namespace glblas {

/// It keeps the caller's bits, whatever floating-point modes the caller's thread has.
class Scalar {
 public:
  /// A small whole number, which is exact in every type.
  template <std::same_as<int> Whole>
  constexpr Scalar(Whole value)  // NOLINT(google-explicit-constructor)
      : words_{std::bit_cast<uint32_t>(static_cast<float>(value))} {}

  /// From host memory of any alignment.
  static Scalar read(NumberType type, const void* address);
  static Scalar ofWord(uint32_t word) { return read(kWord, &word); }

  [[nodiscard]] NumberType type() const { return type_; }
  [[nodiscard]] std::span<const uint32_t> words() const {
    return {words_.data(), static_cast<size_t>(type_.words())};
  }
  [[nodiscard]] double real() const { return part(0); }
  [[nodiscard]] double imaginary() const { return part(1); }
  /// A real type takes the real part.
  [[nodiscard]] Scalar as(NumberType type) const { return type == type_ ? *this : converted(type); }
  [[nodiscard]] Scalar negated() const;
  [[nodiscard]] Scalar conjugatedIf(bool condition) const;

  // These say what is certain, and so what a routine may leave out.
  [[nodiscard]] bool isZero() const { return hasNoMagnitude(0) && hasNoMagnitude(1); }
  [[nodiscard]] bool isOne() const { return real() == 1 && hasNoMagnitude(1); }
  /// Whether even a device that flushes subnormals finds that it is not zero.
  [[nodiscard]] bool isNormal() const;

 private:
  /// The real part is 0, and the imaginary part 1.
  [[nodiscard]] double part(size_t index) const {
    if (type_.real() == kFloat) return std::bit_cast<float>(words_[index]);
    return std::bit_cast<double>(std::array{words_[2 * index], words_[2 * index + 1]});
  }
  [[nodiscard]] bool hasNoMagnitude(size_t index) const {
    if (type_.real() == kFloat) return words_[index] << 1U == 0;
    return (words_[2 * index] | words_[2 * index + 1] << 1U) == 0;
  }
  [[nodiscard]] Scalar converted(NumberType type) const;

  std::array<uint32_t, kTexelWords> words_;  ///< Zero past the type's own.
  NumberType type_ = kFloat;
};

}  // namespace glblas
