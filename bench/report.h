// Results as text. Tables are Markdown, padded to read well in a terminal.
#pragma once

#include "contest.h"

namespace bench {

/// One line with the time, the ratios and any failures.
std::string summaryOf(const Result& result);

/// The geometric mean of the ratios to an entrant, over the cases that have one. 0 if none has.
double meanRatio(const std::vector<Result>& results, const std::string& name);

/// A table for each mode with the worst ratio first, then the targets and the failures.
std::string reportOf(const std::vector<Result>& results);

}  // namespace bench
