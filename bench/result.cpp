#include "result.h"

#include <algorithm>
#include <cmath>

namespace bench {

double Result::ratioTo(const std::string& name) const {
  const auto score = std::ranges::find_if(scores, [&](const Score& one) { return one.entrant.name == name; });
  return score == scores.end() || seconds() == 0 ? 0 : score->seconds / seconds();
}

bool Result::hasGlblasFailure() const {
  return std::ranges::any_of(scores,
                             [](const Score& one) { return one.entrant.isGlblas() && !one.failure.empty(); });
}

double meanRatio(const Results& results, const std::string& name) {
  double logarithms = 0;
  int count = 0;
  for (const Result& result : results) {
    if (result.ratioTo(name) == 0) continue;
    logarithms += std::log(result.ratioTo(name));
    ++count;
  }
  return count == 0 ? 0 : std::exp(logarithms / count);
}

std::vector<Results> groupByGoal(const Results& results) {
  std::vector<Results> groups;
  for (const Result& result : results) {
    const std::string& title = result.measured.goal.title;
    if (title.empty()) continue;
    const auto group =
        std::ranges::find_if(groups, [&](const Results& one) { return one[0].measured.goal.title == title; });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(result);
  }
  return groups;
}

}  // namespace bench
