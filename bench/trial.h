// One library's attempt at one case.
#pragma once

#include "cases.h"
#include "library.h"

namespace bench {

class Trial {
 public:
  virtual ~Trial() = default;

  /// The seconds for each of `calls` calls in a row, with one wait at the end.
  virtual double time(int calls) = 0;
  /// Checks the results of the first call, which must be the only one so far.
  virtual void check() = 0;
};

/// Runs in this process. With `withCopies`, each call uploads its inputs and downloads its outputs.
std::unique_ptr<Trial> makeWarmTrial(std::shared_ptr<Library> library, const Problem& problem,
                                     bool withCopies);

/// Runs each call in a new process, timed from its launch until the result is on the host.
std::unique_ptr<Trial> makeColdTrial(const Settings& settings, const Case& coldCase);

/// That new process is this program, with kColdFlag as its first argument.
constexpr const char* kColdFlag = "--cold-process";
void runColdProcess(char** arguments);

double secondsNow();

}  // namespace bench
