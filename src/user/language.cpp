#include "user/language.h"

#include <algorithm>

#include "core/error.h"
#include "user/size.h"

namespace glblas::user {
namespace {

bool isListed(std::string_view list, std::string_view word) {
  return list.contains(concat(" ", word, " "));
}

bool isDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
         isDigit(letter);
}

/// The length of the comment, space or joined line at the start of `rest`, or 0.
size_t blankLength(std::string_view rest, int line) {
  if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
  if (rest.starts_with("/*")) {
    const size_t end = rest.find("*/", 2);
    if (end == std::string_view::npos)
      fail(GLBLAS_STATUS_COMPILE_FAILED, "line ", line, ": the comment never ends");
    return end + 2;
  }
  if (rest.starts_with("\\\n")) return 2;
  if (rest.starts_with("\\\r\n")) return 3;
  return std::string_view(" \t\r\n\v\f").contains(rest.substr(0, 1)) ? 1 : 0;
}

size_t tokenLength(std::string_view rest, int line) {
  // Mesa takes some other bytes for the end of the shader.
  if (rest[0] < '!' || rest[0] > '~')
    fail(GLBLAS_STATUS_COMPILE_FAILED, "line ", line, ": only ASCII text may stand outside a comment");
  if (!isWordLetter(rest[0])) return 1;
  const auto continues = [&](char letter) {
    return isWordLetter(letter) || (letter == '.' && isDigit(rest[0]));
  };
  return static_cast<size_t>(std::ranges::find_if_not(rest, continues) - rest.begin());
}

}  // namespace

bool isKeyword(std::string_view word) {
  return isListed(
      " const in out inout struct if else for while do switch case default break continue return true false"
      " void bool int uint float vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3 bvec4 mat2"
      " mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 highp mediump lowp defined"
      " __LINE__ __VERSION__ GL_ES ",
      word);
}

bool isBuiltInFunction(std::string_view word) {
  return isListed(
      " radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2"
      " sqrt inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step"
      " smoothstep isnan isinf floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat length distance"
      " dot cross normalize faceforward reflect refract matrixCompMult outerProduct transpose determinant"
      " inverse lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not ",
      word);
}

bool isSwizzle(std::string_view word) {
  const auto isFrom = [&](const char* letters) {
    return word.find_first_not_of(letters) == std::string_view::npos;
  };
  return word.size() <= 4 && (isFrom("xyzw") || isFrom("rgba") || isFrom("stpq"));
}

bool isIdentifier(std::string_view word) {
  return !word.empty() && !isDigit(word[0]) && std::ranges::all_of(word, isWordLetter);
}

std::vector<Token> tokenize(std::string_view source) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
  std::vector<Token> tokens;
  Token next;
  bool startsLine = true;
  while (!source.empty()) {
    const size_t blank = blankLength(source, next.line);
    next.text = source.substr(0, blank > 0 ? blank : tokenLength(source, next.line));
    source.remove_prefix(next.text.size());
    if (blank > 0) {
      next.line += static_cast<int>(std::ranges::count(next.text, '\n'));
      if (next.text == "\n") {
        startsLine = true;
        next.directive = {};
      }
    } else {
      const bool startsDirective = startsLine && next.text == "#";
      if (startsDirective) next.directive = "#";
      tokens.push_back(next);
      requireAtMost(kMostTokens, std::ssize(tokens), next);
      if (next.directive == "#" && !startsDirective) next.directive = next.text;
      startsLine = false;
    }
    next.followsSpace = blank > 0;
  }
  return tokens;
}

}  // namespace glblas::user
