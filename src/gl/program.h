// A linked program with one uniform array, `parameters`, and samplers named source0, source1 and so on.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "gl/object.h"

namespace glblas::gl {

/// In each element of `parameters`.
constexpr size_t kUniformWords = 4;

/// Either `compute`, or `vertex` and `fragment`.
struct ProgramText {
  std::string compute;
  std::string vertex;
  std::string fragment;
};

class Program {
 public:
  /// Fails with the driver's log.
  explicit Program(const ProgramText& text);
  static uint64_t compiledInProcess();

  /// Makes it current, and connects the samplers if this is the first time.
  void use();
  void setParameters(std::span<const uint32_t> words) const;

 private:
  Object object_;
  int parameters_ = -1;
  bool hasSamplers_ = false;
};

}  // namespace glblas::gl
