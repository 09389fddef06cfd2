// The suite's handle, and arrays on it.
#pragma once

#include <glblas.h>

#include <bit>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "image.h"

namespace accuracy {

using Floats = std::vector<float>;

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kInf = std::numeric_limits<float>::infinity();
constexpr double kWideInf = std::numeric_limits<double>::infinity();
/// The largest relative error of one rounding to float.
constexpr double kRoundoff = 0x1p-24;

/// Throws the library's sentence unless the call succeeded.
void must(glblasStatus_t status);

/// An environment variable, or "".
std::string variable(const char* name);

/// An environment variable as a number.
double numberIn(const char* name, double otherwise);

/// The innermost live Handle, or else one that the whole process shares so that each shader compiles once.
glblasHandle_t handle();
glblasDeviceInfo_t handleInfo();

/// A handle with options of its own, which the suite uses for as long as it lives.
class Handle {
 public:
  explicit Handle(const glblasOptions_t& options);
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle();

 private:
  glblasHandle_t outer_;
};

/// One allocation.
class Buffer {
 public:
  Buffer(const Encoding& encoding, size_t count);
  explicit Buffer(const Image& image);

  /// The address of an element.
  [[nodiscard]] std::byte* at(size_t index) const { return memory_.get() + index * encoding_.bytes; }
  void upload(std::span<const std::byte> from) const;
  void download(std::span<std::byte> to) const;
  [[nodiscard]] Image read() const;
  [[nodiscard]] Numbers values() const { return read().values(); }
  [[nodiscard]] size_t count() const { return count_; }

 private:
  Encoding encoding_;
  size_t count_;
  std::unique_ptr<std::byte, glblasStatus_t (*)(void*)> memory_;
};

/// An allocation of floats. It converts to the address of the first.
class Array {
 public:
  explicit Array(size_t count) : buffer_(kEncodingOf<float>, count) {}
  explicit Array(const Floats& values);
  Array(std::initializer_list<float> values) : Array(Floats(values)) {}

  // NOLINTNEXTLINE(google-explicit-constructor)
  operator float*() const { return static_cast<float*>(static_cast<void*>(buffer_.at(0))); }
  void write(const Floats& values) const;
  [[nodiscard]] Floats read() const;

 private:
  Buffer buffer_;
};

/// What a reduction leaves at a host address.
template <class Result, class Reduction, class... Arguments>
Result resultOf(Reduction reduction, int n, const Arguments&... arguments) {
  Result result = -1;
  must(reduction(n, &result, arguments...));
  return result;
}

/// The roundings allowed to a sum whose short runs are joined in a tree.
double treeRoundings(int terms);

/// `period` over and over, for `count` floats.
Floats repeated(const Floats& period, size_t count);

inline uint32_t bitsOf(float value) {
  return std::bit_cast<uint32_t>(value);
}

/// makeGuards and bitDifference, for floats.
Floats guards(size_t count);
std::string bitDifference(std::span<const float> actual, std::span<const float> expected);

/// GLBLAS_TEST_SEED, or 0.
uint64_t seed();

/// SplitMix64, which gives the same sequence with every standard library.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }
  /// For a count of at most 2^32.
  size_t below(size_t count) { return static_cast<size_t>((next() >> 32U) * count >> 32U); }
  /// From -1 to 1, with all the bits that a double holds.
  double fraction() { return static_cast<double>(static_cast<int64_t>(next())) * 0x1p-63; }
  /// From -1 to 1, with a full mantissa.
  float real() { return static_cast<float>(fraction()); }
  /// From -3 to 3, and never 0: a zero would hide a term that is missing.
  float integer() {
    const auto value = static_cast<int>(below(6)) - 3;
    return static_cast<float>(value + (value >= 0 ? 1 : 0));
  }
  /// Any bits at all, half of them with the exponent of a subnormal or a NaN.
  Floats patterns(size_t count);

 private:
  uint64_t state_;
};

}  // namespace accuracy
