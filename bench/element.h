// The types of element that cases run for. A new one is a kTypeOf here, and an entry in kTypes.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>

namespace bench {

/// Room for an element of any type, or for a reduction's result.
struct alignas(double) AnyElement {
  std::array<std::byte, sizeof(double)> bytes;
};

template <class Stored>
Stored loadAs(const void* address) {
  Stored stored;
  std::memcpy(&stored, address, sizeof stored);
  return stored;
}

struct ElementType {
  /// Each module has its own copy of the functions, so only the letter tells types apart.
  bool operator==(const ElementType& other) const { return letter == other.letter; }

  size_t bytesOf(int64_t elements) const { return static_cast<size_t>(elements) * bytes; }

  char letter;  ///< As in the names of BLAS.
  size_t bytes;
  double epsilon;
  double (*rounded)(double value);
  double (*load)(const void* element);
  /// Writes each of `values` times `factor`. It takes many at once because a cold process is timed doing
  /// this.
  void (*store)(void* elements, std::span<const float> values, double factor);
};

template <class Real>
constexpr ElementType realType(char letter) {
  static_assert(sizeof(Real) <= sizeof(AnyElement));
  return {letter,
          sizeof(Real),
          std::numeric_limits<Real>::epsilon(),
          [](double value) -> double { return static_cast<Real>(value); },
          [](const void* element) -> double { return loadAs<Real>(element); },
          [](void* elements, std::span<const float> values, double factor) {
            std::ranges::transform(values, static_cast<Real*>(elements),
                                   [scale = static_cast<Real>(factor)](Real value) { return scale * value; });
          }};
}

template <class Element>
extern const ElementType kTypeOf;

template <>
inline constexpr ElementType kTypeOf<float> = realType<float>('s');

inline constexpr std::array kTypes{kTypeOf<float>};

}  // namespace bench
