// The four types of element that cases run for.
#pragma once

#include <array>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace bench {

/// Holds a value of any type exactly.
using Number = std::complex<double>;

/// Room for an element of any type, or for a reduction's result.
struct alignas(sizeof(Number)) AnyElement {
  std::array<std::byte, sizeof(Number)> bytes;
};

template <class Stored>
Stored loadAs(const void* address) {
  Stored stored;
  std::memcpy(&stored, address, sizeof stored);
  return stored;
}

/// An element is float, double, or any library's pair of them.
template <class Element>
constexpr bool kIsReal = std::is_floating_point_v<Element>;

template <class Element>
using RealOf =
    std::conditional_t<sizeof(Element) == (kIsReal<Element> ? 1 : 2) * sizeof(float), float, double>;

template <class Element>
constexpr Element elementOf(Number value) {
  using Real = RealOf<Element>;
  if constexpr (kIsReal<Element>) {
    return static_cast<Real>(value.real());
  } else {
    return {static_cast<Real>(value.real()), static_cast<Real>(value.imag())};
  }
}

struct ElementType {
  /// Each module has its own copy of the functions, so only the letter tells types apart.
  bool operator==(const ElementType& other) const { return letter == other.letter; }

  size_t bytesOf(int64_t elements) const { return static_cast<size_t>(elements) * bytes; }
  bool needsDoubles() const { return epsilon < std::numeric_limits<float>::epsilon(); }

  char letter;  ///< As in the names of BLAS.
  const char* name;
  size_t bytes;
  bool isComplex;
  double epsilon;
  /// A real type drops the imaginary part.
  Number (*rounded)(Number value);
  Number (*load)(const void* element);
  /// Writes values times `factor`. It takes many at once because a cold process is timed doing this.
  void (*store)(void* elements, size_t count, const float* reals, const float* imaginaries, double factor);
};

template <class Element>
constexpr ElementType describe(char letter, const char* name) {
  using Real = RealOf<Element>;
  return {letter,
          name,
          sizeof(Element),
          !kIsReal<Element>,
          std::numeric_limits<Real>::epsilon(),
          [](Number value) { return Number(elementOf<Element>(value)); },
          [](const void* element) { return Number(loadAs<Element>(element)); },
          [](void* elements, size_t count, const float* reals, [[maybe_unused]] const float* imaginaries,
             double factor) {
            const auto scale = static_cast<Real>(factor);
            auto* part = static_cast<Real*>(elements);
            for (size_t i = 0; i < count; ++i) {
              *part++ = scale * reals[i];
              if constexpr (!kIsReal<Element>) *part++ = scale * imaginaries[i];
            }
          }};
}

inline constexpr ElementType kFloat = describe<float>('s', "float");
inline constexpr ElementType kDouble = describe<double>('d', "double");
inline constexpr ElementType kComplex = describe<std::complex<float>>('c', "complex");
inline constexpr ElementType kDoubleComplex = describe<std::complex<double>>('z', "double complex");
inline constexpr std::array kTypes{kFloat, kDouble, kComplex, kDoubleComplex};

}  // namespace bench
