// The words of the GLSL that users write: what GLSL 3.30 and GLSL ES 3.00 both have for plain arithmetic. Any
// other name is the user's own, so a source means the same on every driver and cannot see the pipeline.
#pragma once

#include <string_view>
#include <vector>

namespace glblas::user {

bool isKeyword(std::string_view word);
bool isBuiltInFunction(std::string_view word);
bool isSwizzle(std::string_view word);
bool isIdentifier(std::string_view word);

struct Token {
  std::string_view text;
  int line = 1;
  bool followsSpace = false;
  /// The name of the preprocessor directive that holds it, or "#" for the sign and that name themselves.
  std::string_view directive;
};

/// Words, numbers and single other characters, without comments. Fails on a comment that never ends, on
/// text that is not ASCII, and past kMostTokens.
std::vector<Token> tokenize(std::string_view source);

}  // namespace glblas::user
