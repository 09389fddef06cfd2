// What is measured, and the speed that each case should reach.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem.h"

namespace bench {

enum class Mode : uint8_t { resident, fragment, copies, cold };

/// The entrant that runs a case's `plain` shape on glblas.
constexpr const char* kPlain = "plain";
/// Its name where that is a gemm. Its time is then scaled to the case's flops, so that a ratio compares
/// rates.
constexpr const char* kGemmRate = "gemm";

/// The title of a goal begins with the name of its type and this, unless the type is float.
constexpr std::string_view kAfterType = ": ";

/// A target shared by some cases. A zero sets no limit.
struct Goal {
  std::string title;
  double ratio = 0;  ///< The least speed of each case, relative to `peer`.
  std::string peer = "cublas";
  double meanRatio = 0;  ///< The least geometric mean of the cases, relative to `meanPeer`.
  std::string meanPeer = "cublas";
  double seconds = 0;   ///< The longest time of each case.
  double flopRate = 0;  ///< The least flops a second of each case.
};

struct Case {
  std::string name;
  Problem problem;
  Mode mode = Mode::resident;
  Goal goal;
  Goal softwareGoal;             ///< Replaces `goal` on a driver that computes on the CPU.
  std::optional<Problem> plain;  ///< The same work without the feature that the case measures.
};

/// The seed chooses the shapes of the cases whose names end in "/random".
std::vector<Case> allCases(unsigned seed);
std::vector<Case> coldCases();

/// The cases whose names match an extended regular expression, in any letter case.
std::vector<Case> matching(std::vector<Case> cases, const std::string& filter);

}  // namespace bench
