// Building messages, and reading settings as people type them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glblas {

inline void append(std::string& text, std::string_view part) {
  text += part;
}
inline void append(std::string& text, const char* part) {
  text += part;
}
void append(std::string& text, double number);
void append(std::string& text, const void* address);
template <std::integral Integer>
void append(std::string& text, Integer number) {
  text += std::to_string(number);
}

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// Lower case, without the white space around it.
std::string normalized(std::string_view text);

/// The parts between any of the separators, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The whole text as a number, if it is one.
std::optional<int64_t> parseInteger(std::string_view text);

}  // namespace glblas
