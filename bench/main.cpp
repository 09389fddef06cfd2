#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "report.h"
#include "sweep.h"
#include "trial.h"

namespace bench {
namespace {

void prepareProcess() {
  // OpenBLAS must choose its own kernels, and its idle threads must not spin through the next entrant's turn.
  unsetenv("OPENBLAS_CORETYPE");
  unsetenv("OPENBLAS_L2_SIZE");
  setenv("OPENBLAS_THREAD_TIMEOUT", "20", 0);
  // Freed operands stay mapped, or page faults would take most of the run.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
}

/// The lines that come before the tables.
using Preface = std::string;

void introduce(const Entrant& entrant, Preface& preface) {
  const std::string description = libraryFor(entrant.settings)->traits.description;
  preface += "- " + entrant.name + ": " + description + "\n";
  benchmark::AddCustomContext(std::string(kLibraryKey) + entrant.name, description);
}

std::vector<Entrant> openEntrants(const Options& options, Preface& preface) {
  std::vector<Entrant> entrants{tunedGlblas("")};
  introduce(entrants[0], preface);
  const bool isOnGpu = !libraryFor(entrants[0].settings)->traits.computesOnCpu;
  for (const std::string& peer : options.peers) {
    try {
      const Traits& traits = libraryFor({peer})->traits;
      if (isOnGpu && traits.computesOnCpu && !traits.usesHostMemory) {
        throw std::runtime_error("it finds no GPU, only " + traits.description);
      }
      introduce({peer, {peer}}, preface);
      entrants.push_back({peer, {peer}});
    } catch (const std::exception& error) {
      preface += "- " + peer + " is left out: " + error.what() + ".\n";
    }
  }
  for (const std::string& tuning : options.tunings)
    introduce(entrants.emplace_back(tunedGlblas(tuning)), preface);
  return entrants;
}

/// Picks the goals for this kind of device, and drops the cases that it cannot run or would take too long
/// over.
void fitToDevice(std::vector<Case>& cases, bool targetsOnly, Preface& preface) {
  const auto glblas = libraryFor(tunedGlblas("").settings);
  if (glblas->traits.computesOnCpu) {
    for (Case& one : cases) one.goal = one.softwareGoal;
  }
  if (targetsOnly) std::erase_if(cases, [](const Case& one) { return one.goal.title.empty(); });
  if (std::erase_if(cases, [&](const Case& one) { return !glblas->has(one.problem.type); }) > 0) {
    preface += "- The cases in double and double complex are left out: " + glblas->traits.whyNoDoubles + "\n";
  }
  const size_t dropped = std::erase_if(cases, [&](const Case& one) { return !glblas->takes(one.problem); });
  if (dropped > 0)
    preface += "- Cases left out as too large for a software driver: " + std::to_string(dropped) + ".\n";
  if (cases.empty()) {
    std::fputs(preface.c_str(), stdout);
    throw std::runtime_error("no case is left to run; --list prints their names");
  }
}

std::vector<Case> chosenCases(const Options& options) {
  std::vector<Case> cases = matching(allCases(static_cast<unsigned>(options.seed)), options.filter);
  // A sweep's own cases are for one type at a time.
  const bool isFloatByDefault = options.sweeps && options.filter == Options().filter;
  const std::string types = options.types.empty() && isFloatByDefault ? "s" : options.types;
  std::erase_if(cases,
                [&](const Case& one) { return !types.empty() && !types.contains(one.problem.type.letter); });
  return cases;
}

int runSweep(const Options& options, std::vector<Case> cases) {
  Preface preface;
  fitToDevice(cases, options.targetsOnly, preface);
  introduce(tunedGlblas(""), preface);
  std::fputs(preface.c_str(), stdout);
  sweep(options, cases);
  return 0;
}

int runContest(const Options& options, std::vector<Case> cases, Journal& journal) {
  Preface preface;
  fitToDevice(cases, options.targetsOnly, preface);
  const Contest contest{openEntrants(options, preface), options.rounds, options.jsonPath, &journal};
  benchmark::AddCustomContext("seed", std::to_string(options.seed));
  preface += "\nA ratio is the other library's time over glblas's, so above 1 glblas is faster.\n";
  if (!journal.resumes()) std::puts(preface.c_str());
  std::fflush(stdout);
  const Results results = run(contest, cases);
  std::fputs(reportOf(results).c_str(), stdout);
  return std::ranges::any_of(results, &Result::hasGlblasFailure) ? 1 : 0;
}

/// All that a process does, as its exit status.
int statusOf(const std::function<int()>& work) {
  int status = 2;
  try {
    status = work();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "glblas-bench: %s\n", error.what());
  }
  std::fflush(stdout);
  forgetLibraries();  // Before the drivers' own exit handlers run.
  return status;
}

int runCommand(const Options& options) {
  if (options.helps) {
    std::fputs(kUsage, stdout);
    return 0;
  }
  const std::vector<Case> cases = chosenCases(options);
  if (options.lists) {
    for (const Case& one : cases) {
      if (!options.targetsOnly || !one.goal.title.empty()) std::puts(one.name.c_str());
    }
    return 0;
  }
  prepareProcess();
  if (options.sweeps) return runSweep(options, cases);
  Journal journal(options.timeout);
  return journal.supervise([&] { return statusOf([&] { return runContest(options, cases, journal); }); });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  return bench::statusOf([&] {
    if (argc != 5 || std::string(argv[1]) != bench::kColdFlag)
      return bench::runCommand(bench::parseOptions({argv + 1, argv + argc}));
    bench::runColdProcess(argv + 2);
    return 0;
  });
}
