// A piece of GLSL: a file under shaders/, embedded at build time, or text that a user supplied.
#pragma once

#include <string_view>

namespace glblas {

/// Its address identifies it in the program cache.
struct ShaderFile {
  std::string_view text;
};

}  // namespace glblas
