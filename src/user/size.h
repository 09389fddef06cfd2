// The limits on a user's source. Past them a driver's compiler may overflow its stack, work for hours, or
// give wrong code, so they are checked before it sees the source.
#pragma once

#include <cstdint>

#include "user/language.h"
#include "user/signature.h"

namespace glblas::user {

struct Limit {
  int64_t most;
  /// Follows the number in a refusal.
  const char* what;
};

constexpr Limit kMostTokens{100'000,
                            "tokens, counting a macro or a function at each use and 100 for each read of an "
                            "input; use a loop, or put a table in an input"};
constexpr Limit kMostLevels{256, "macros or calls inside one another"};

void requireAtMost(const Limit& limit, int64_t count, const Token& place);

void requireWithinLimits(const std::vector<Token>& tokens, const Signature& signature,
                         int64_t deepestBranches);

}  // namespace glblas::user
