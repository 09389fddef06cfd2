// The limit on the arrays and structs of a user's source, which compilers take apart number by number.
#pragma once

#include "user/language.h"

namespace glblas::user {

/// `code` has its macros expanded. A length counts if it is plain arithmetic on numbers and named constants.
void requireModestVariables(const std::vector<Token>& code);

}  // namespace glblas::user
