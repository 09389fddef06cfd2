// What a user's source comes to once its macros are expanded. Only its size is of use: the driver still
// does the expanding that counts.
#pragma once

#include "kernels/user_language.h"

namespace glblas::kernels::user {

/// The code without its directives. Every branch of an #if is kept, and a macro that is defined more than
/// once takes its longest text so far. Fails past kMostTokens or kMostLevels.
std::vector<Token> expandMacros(const std::vector<Token>& tokens);

}  // namespace glblas::kernels::user
