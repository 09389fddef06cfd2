// Elements of any type in host memory.
#pragma once

#include <array>
#include <complex>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <vector>

namespace accuracy {

/// Holds an element of any type exactly.
using Number = std::complex<double>;
using Numbers = std::vector<Number>;

/// How a number lies in memory.
struct Encoding {
  size_t bytes;
  /// 1 for a real number, whose imaginary part is dropped when it is stored, and 2 for a complex one.
  size_t parts;
  Number (*load)(const void* element);
  void (*store)(void* element, Number value);

  /// What `value` is once it has been stored.
  [[nodiscard]] Number rounded(Number value) const;
  [[nodiscard]] std::string text(Number value) const;
};

template <class Part, size_t Parts = 1>
constexpr Encoding kEncodingOf{Parts * sizeof(Part), Parts,
                               [](const void* element) {
                                 std::array<Part, 2> parts{};
                                 std::memcpy(parts.data(), element, Parts * sizeof(Part));
                                 return Number(parts[0], parts[1]);
                               },
                               [](void* element, Number value) {
                                 const std::array parts{static_cast<Part>(value.real()),
                                                        static_cast<Part>(value.imag())};
                                 std::memcpy(element, parts.data(), Parts * sizeof(Part));
                               }};

/// Makes the elements NaNs that all differ, which a call must neither use nor change.
void makeGuards(const Encoding& encoding, std::span<std::byte> elements);

/// "" if the two are the same bit for bit, or else where they first differ.
std::string bitDifference(const Encoding& encoding, std::span<const std::byte> actual,
                          std::span<const std::byte> expected);

/// The contents of an allocation.
class Image {
 public:
  static Image zeros(const Encoding& encoding, size_t count) { return {encoding, count}; }
  static Image guards(const Encoding& encoding, size_t count);
  static Image of(const Encoding& encoding, const Numbers& values);

  Number operator[](size_t index) const { return encoding_.load(&bytes_[index * encoding_.bytes]); }
  void set(size_t index, Number value) { encoding_.store(at(index), value); }
  /// Takes the bits of the same element of `other`.
  void copy(size_t index, const Image& other) {
    std::memcpy(at(index), &other.bytes_[index * encoding_.bytes], encoding_.bytes);
  }

  [[nodiscard]] size_t count() const { return bytes_.size() / encoding_.bytes; }
  [[nodiscard]] Numbers values() const;
  std::byte* at(size_t index) { return bytes_.data() + index * encoding_.bytes; }
  std::span<std::byte> bytes() { return bytes_; }
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

 private:
  Image(const Encoding& encoding, size_t count) : encoding_(encoding), bytes_(count * encoding.bytes) {}

  Encoding encoding_;
  std::vector<std::byte> bytes_;
};

inline std::string bitDifference(const Image& actual, const Image& expected) {
  return bitDifference(actual.encoding(), actual.bytes(), expected.bytes());
}

}  // namespace accuracy
