// A piece of GLSL: a file under shaders/, embedded at build time, or text that a user supplied.
#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

namespace glblas {

/// Its address identifies it in the program cache.
struct ShaderFile {
  std::string_view text;
};

template <class Value>
void appendDefine(std::string& text, const char* name, const Value& value) {
  text += concat("#define ", name, " ", value, "\n");
}

}  // namespace glblas
