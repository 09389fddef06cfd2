// Times cases on several libraries in turns, through Google Benchmark.
#pragma once

#include "journal.h"
#include "result.h"

namespace bench {

struct Contest {
  std::vector<Entrant> entrants;  ///< glblas is first.
  int rounds = 5;
  std::string jsonPath = "/dev/null";
  Journal* journal = nullptr;  ///< If there is one, what it already holds is not measured again.
};

/// Prints progress to stderr. The JSON file is complete after each case, so it outlives a crash.
Results run(const Contest& contest, const std::vector<Case>& cases);

}  // namespace bench
