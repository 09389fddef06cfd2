// Results for people to read. Tables are Markdown, padded to read well in a terminal.
#pragma once

#include "result.h"

namespace bench {

/// One line with the time, the ratios and any failures.
std::string summaryOf(const Result& result);

/// Three significant digits, or nothing for 0.
std::string ratioText(double ratio);

/// A table for each mode with the worst ratio first, then the targets and the failures.
std::string reportOf(const Results& results);

/// An SVG bar for each target that is a ratio, against the main peer and grouped by type. Throws if there is
/// none.
std::string chartOf(const Results& results, const std::string& device);

}  // namespace bench
