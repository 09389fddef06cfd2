// Times cases on several libraries in turns, through Google Benchmark.
#pragma once

#include "cases.h"
#include "library.h"

namespace bench {

struct Entrant {
  bool isGlblas() const { return settings.module == "glblas"; }

  std::string name;
  Settings settings;
};

struct Score {
  Entrant entrant;
  double seconds = 0;  ///< The median for one call, or 0 after a failure.
  std::string failure;
};

struct Result {
  double seconds() const { return scores[0].seconds; }
  /// The entrant's time over the first entrant's, or 0 if either has none.
  double ratioTo(const std::string& name) const;
  bool hasGlblasFailure() const;

  Case measured;
  std::vector<Score> scores;  ///< Of the entrants that take the case. glblas is first.
};

struct Contest {
  std::vector<Entrant> entrants;  ///< glblas is first.
  int rounds = 5;
  std::string jsonPath = "/dev/null";
};

/// Prints progress to stderr. The JSON file is complete after each case, so it outlives a crash.
std::vector<Result> run(const Contest& contest, const std::vector<Case>& cases);

}  // namespace bench
