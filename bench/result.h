// What a run found for one case.
#pragma once

#include "cases.h"
#include "library.h"

namespace bench {

/// Each is a module in libraries/. The first that runs a case ranks it.
constexpr std::array kPeers{"cublas", "clblast", "openblas"};

/// In the JSON, these begin the key of an entrant's time and of its description.
constexpr std::string_view kSecondsKey = "seconds:";
constexpr std::string_view kLibraryKey = "library:";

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

using Results = std::vector<Result>;

/// The geometric mean of the ratios to an entrant, over the cases that have one. 0 if none has.
double meanRatio(const Results& results, const std::string& name);

/// The results that share each goal, in order of first appearance.
std::vector<Results> groupByGoal(const Results& results);

}  // namespace bench
