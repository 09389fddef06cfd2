// Times cases on several libraries in turns, through Google Benchmark.
#pragma once

#include "result.h"

namespace bench {

struct Contest {
  std::vector<Entrant> entrants;  ///< glblas is first.
  int rounds = 5;
  std::string jsonPath = "/dev/null";
};

/// Prints progress to stderr. The JSON file is complete after each case, so it outlives a crash.
Results run(const Contest& contest, const std::vector<Case>& cases);

}  // namespace bench
