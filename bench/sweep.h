// Searches for the best row of the tuning table.
#pragma once

#include "cases.h"
#include "contest.h"
#include "options.h"

namespace bench {

/// glblas with `edits` applied over GLBLAS_TUNING. The edits are its name.
Entrant tunedGlblas(const std::string& edits);

/// Tries one field at a time, keeps each clear gain, and prints the resulting GLBLAS_TUNING.
void sweep(const Options& options, const std::vector<Case>& cases);

}  // namespace bench
