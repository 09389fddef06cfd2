// The files of shaders/numbers/ that each type computes with.
#pragma once

#include <algorithm>

#include "core/number_type.h"
#include "embedded_shaders.h"

namespace glblas::pipeline {

struct NumberFiles {
  const ShaderFile* format;
  const ShaderFile* arithmetic;
  const ShaderFile* norm;
};

inline const NumberFiles& filesOf(NumberType type) {
  // In the order of kComputedTypes.
  static constexpr std::array<NumberFiles, kComputedTypes.size()> kFiles{{
      {&shaders::numbers_float, &shaders::numbers_real, &shaders::numbers_float_norm},
  }};
  return kFiles.at(static_cast<size_t>(std::ranges::find(kComputedTypes, type) - kComputedTypes.begin()));
}

}  // namespace glblas::pipeline
