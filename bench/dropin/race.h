// Measures what one way of making a call adds to another, on a machine whose speed drifts.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "dropin/stopwatch.h"

namespace glblas::dropin {

/// Makes a call this many times, and waits for the last.
using Contender = std::function<void(int64_t repeats)>;

inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

/// What may be added to a call: this share of its time or these nanoseconds, whichever is more.
struct Allowance {
  double share;
  double nanoseconds;
};

/// In nanoseconds a call.
struct Verdict {
  double base = 0;
  double added = 0;
  bool isMiss = false;
};

/// Times batches in pairs, each going first in turn, and takes the median of the pairs' differences, from
/// which drift cancels. It adds pairs until a sign test says on which side of the allowance that median lies.
inline Verdict race(const Contender& base, const Contender& other, double batchSeconds, Allowance allowance) {
  constexpr size_t kLeastPairs = 12;
  constexpr size_t kMostPairs = 200;
  constexpr double kDeviations = 3;
  base(1);
  other(1);
  int64_t repeats = 1;
  const auto time = [&](const Contender& contender) { return secondsFor([&] { contender(repeats); }); };
  // The quicker of two, since one may have been interrupted.
  while (std::min(time(base), time(base)) < batchSeconds) repeats *= 2;

  const double scale = 1e9 / static_cast<double>(repeats);
  std::vector<double> bases;
  std::vector<double> differences;
  for (;;) {
    const std::array times{time(base), time(other), time(other), time(base)};
    bases.insert(bases.end(), {scale * times[0], scale * times[3]});
    differences.insert(differences.end(), {scale * (times[1] - times[0]), scale * (times[2] - times[3])});
    const double limit = std::max(allowance.share * median(bases), allowance.nanoseconds);
    const auto pairs = static_cast<double>(bases.size());
    const auto over =
        static_cast<double>(std::ranges::count_if(differences, [&](double added) { return added > limit; }));
    const bool isClear = std::abs(2 * over - pairs) >= kDeviations * std::sqrt(pairs);
    if (bases.size() >= (isClear ? kLeastPairs : kMostPairs))
      return {median(bases), median(differences), median(differences) > limit};
  }
}

}  // namespace glblas::dropin
