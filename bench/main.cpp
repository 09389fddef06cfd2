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

void introduce(const Entrant& entrant) {
  const std::string description = libraryFor(entrant.settings)->traits.description;
  std::printf("- %s: %s\n", entrant.name.c_str(), description.c_str());
  benchmark::AddCustomContext(std::string(kLibraryKey) + entrant.name, description);
}

std::vector<Entrant> openEntrants(const Options& options) {
  std::vector<Entrant> entrants{tunedGlblas("")};
  introduce(entrants[0]);
  const bool isOnGpu = !libraryFor(entrants[0].settings)->traits.computesOnCpu;
  for (const std::string& peer : options.peers) {
    try {
      const Traits& traits = libraryFor({peer})->traits;
      if (isOnGpu && traits.computesOnCpu && !traits.usesHostMemory) {
        throw std::runtime_error("it finds no GPU, only " + traits.description);
      }
      introduce({peer, {peer}});
      entrants.push_back({peer, {peer}});
    } catch (const std::exception& error) {
      std::printf("- %s is left out: %s.\n", peer.c_str(), error.what());
    }
  }
  for (const std::string& tuning : options.tunings) introduce(entrants.emplace_back(tunedGlblas(tuning)));
  return entrants;
}

/// Picks the goals for this kind of device, and drops the cases that would take it too long.
void fitToDevice(std::vector<Case>& cases, bool targetsOnly) {
  const auto glblas = libraryFor(tunedGlblas("").settings);
  if (glblas->traits.computesOnCpu) {
    for (Case& one : cases) one.goal = one.softwareGoal;
  }
  if (targetsOnly) std::erase_if(cases, [](const Case& one) { return one.goal.title.empty(); });
  const size_t dropped = std::erase_if(cases, [&](const Case& one) { return !glblas->takes(one.problem); });
  if (dropped > 0) std::printf("- Cases left out as too large for a software driver: %zu.\n", dropped);
}

int runCommand(const Options& options) {
  if (options.helps) {
    std::fputs(kUsage, stdout);
    return 0;
  }
  std::vector<Case> cases = matching(allCases(static_cast<unsigned>(options.seed)), options.filter);
  if (options.lists) {
    for (const Case& one : cases) {
      if (!options.targetsOnly || !one.goal.title.empty()) std::puts(one.name.c_str());
    }
    return 0;
  }
  prepareProcess();
  fitToDevice(cases, options.targetsOnly);
  if (cases.empty()) throw std::runtime_error("no case is left to run; --list prints their names");
  if (options.sweeps) {
    introduce(tunedGlblas(""));
    sweep(options, cases);
    return 0;
  }
  const Contest contest{openEntrants(options), options.rounds, options.jsonPath};
  benchmark::AddCustomContext("seed", std::to_string(options.seed));
  std::puts("\nA ratio is the other library's time over glblas's, so above 1 glblas is faster.\n");
  std::fflush(stdout);
  const Results results = run(contest, cases);
  std::fputs(reportOf(results).c_str(), stdout);
  return std::ranges::any_of(results, &Result::hasGlblasFailure) ? 1 : 0;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  int status = 0;
  try {
    if (argc == 5 && std::string(argv[1]) == bench::kColdFlag) {
      bench::runColdProcess(argv + 2);
    } else {
      status = bench::runCommand(bench::parseOptions({argv + 1, argv + argc}));
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "glblas-bench: %s\n", error.what());
    status = 2;
  }
  std::fflush(stdout);
  bench::forgetLibraries();  // Before the drivers' own exit handlers run.
  return status;
}
