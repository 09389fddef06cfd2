// A piece of GLSL: a file under shaders/, embedded at build time, or text that a user supplied.
#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

namespace glblas {

/// Its address identifies it in the program cache.
struct ShaderFile {
  std::string_view text;
  /// Its own name in camel case, which is that of the function that an operator's file defines.
  std::string_view name;
};

template <class Value>
void appendDefine(std::string& text, const char* name, const Value& value) {
  text += concat("#define ", name, " ", value, "\n");
}

}  // namespace glblas
