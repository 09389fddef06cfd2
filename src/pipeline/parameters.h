// The words of a program's one uniform: the launch's, then the pass's arguments, then each operand's.
#pragma once

#include <cstring>

#include "gl/program.h"
#include "gl/texel_layout.h"
#include "pipeline/variant.h"

namespace glblas::pipeline {

struct LaunchWords {
  uint32_t firstItem = 0;
  uint32_t itemCount = 0;
  /// Fragment: Pass::texelBias. Compute: the group at which a sweep starts.
  uint32_t origin = 0;
  uint32_t firstMailbox = 0;
};

/// Shaders do address arithmetic modulo 2^32, so truncation keeps negative strides right.
struct OperandWords {
  gl::TilingWords tiling;
  std::array<uint32_t, 3> strides;
  uint32_t offset;
  std::array<uint32_t, 3> size;
  uint32_t lastTexel;
  std::array<uint32_t, 2> diagonals;
  uint32_t curve;
  /// Buffer: the first texel of the part that is bound. Texture: View::realDiagonal.
  uint32_t origin;
};

class Parameters {
 public:
  /// Compute shaders are promised this many words.
  static constexpr size_t kCapacity = 512;

  static size_t argumentVectors(const Variant& variant) {
    return static_cast<size_t>(ceilDiv(static_cast<int64_t>(variant.argumentWords), gl::kUniformWords));
  }
  static size_t wordsOf(const Variant& variant) {
    return (sizeof(LaunchWords) + variant.operands.size() * sizeof(OperandWords)) / sizeof(uint32_t) +
           argumentVectors(variant) * gl::kUniformWords;
  }
  /// The macros by which a shader finds each field.
  static std::string definitions();

  /// Pads to a whole vector.
  void append(const void* words, size_t bytes);
  /// Replaces that of the first pass.
  void setLaunch(const LaunchWords& launch) { std::memcpy(words_.data(), &launch, sizeof launch); }
  void zero() { std::fill_n(words_.data(), size_, 0); }
  void resize(size_t words) { size_ = words; }
  [[nodiscard]] std::span<const uint32_t> words() const { return {words_.data(), size_}; }

 private:
  size_t size_ = 0;
  std::array<uint32_t, kCapacity> words_;
};

inline void Parameters::append(const void* words, size_t bytes) {
  const size_t end = size_ + bytes / sizeof(uint32_t);
  if (end > kCapacity) throw std::length_error("a launch has too many parameters");
  std::memcpy(&words_[size_], words, bytes);
  for (size_ = end; size_ % gl::kUniformWords != 0;) words_[size_++] = 0;
}

}  // namespace glblas::pipeline
