// What a user's source comes to once its macros are expanded. Only its size is of use: the driver still
// does the expanding that counts.
#pragma once

#include <set>
#include <string>

#include "user/language.h"

namespace glblas::user {

/// The code without its directives. Every branch of an #if is kept, and a macro that has several definitions
/// takes the longest expansion. Tokens made by ## refer to `pastedNames`. Fails past kMostTokens or
/// kMostLevels.
std::vector<Token> expandMacros(const std::vector<Token>& tokens, std::set<std::string>& pastedNames);

}  // namespace glblas::user
