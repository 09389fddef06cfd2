// Writes each variant's shaders and each launch's parameters to the current folder, for
// scripts/compare_variants.sh. It calls only what the first release has, so it runs on any revision's
// library.
#include <algorithm>
#include <fstream>
#include <map>

#include "recorder.h"
#include "scenario.h"
#include "workloads.h"

namespace compilers {
namespace {

/// Names each program after the workload that first used it.
class Transcript {
 public:
  void add(const std::string& workload) {
    std::string name = std::to_string(++workloads_[workload]) + "-" + workload;
    std::ranges::replace(name, ' ', '-');
    int programs = 0;
    for (const Launch& launch : takeLaunches()) {
      const auto [entry, isNew] = names_.try_emplace(launch.stages);
      if (isNew) {
        entry->second = name + "-" + std::to_string(++programs);
        for (const auto& [suffix, text] : launch.stages) std::ofstream(entry->second + "." + suffix) << text;
      }
      launches_ << name << ": " << entry->second << ": " << launch.parameters << "\n";
    }
  }

 private:
  std::ofstream launches_{"launches.txt"};
  std::map<std::string, int> workloads_;
  std::map<decltype(Launch::stages), std::string> names_;
};

/// Calls that need what the device computes.
void addWaitingCalls(Transcript& transcript, const Operands& on) {
  constexpr int kLength = 100;
  double result = 0;
  OK(glblasSdot(kLength, &result, on.a, 1, on.b, 1));
  OK(glblasDsdot(kLength, &result, on.a, 1, on.b, 1));
  OK(glblasIsamax(kLength, &result, on.a, 1));
  transcript.add("host results");
  trust::Floats host(kLength);
  OK(glblasSetMatrix(7, 9, sizeof(float), host.data(), 8, on.a, 11));
  OK(glblasGetVector(kLength, sizeof(float), on.a, 3, host.data(), 1));
  transcript.add("transfers");
}

SCENARIO(variants) {
  startRecording(trust::setting("GLBLAS_TEST_AS_H100", 0) != 0);
  const Operands operands = allocateOperands(trust::create());
  Transcript transcript;
  transcript.add("opening");
  addWaitingCalls(transcript, operands);
  skipLaunches(true);
  for (const Workload& workload : workloads()) {
    OK(workload.call(operands));
    transcript.add(workload.name);
  }
  // Each shape, whatever the plan would choose.
  for (int shape = 1; shape <= trust::setting("GLBLAS_TEST_TILE_SHAPES", 0); ++shape) {
    skipLaunches(false);
    const Operands tiled = allocateOperands(trust::create(("gemm_shape=" + std::to_string(shape)).c_str()));
    takeLaunches();
    skipLaunches(true);
    for (const Workload& workload : tiledProducts()) {
      OK(workload.call(tiled));
      transcript.add("shape " + std::to_string(shape));
    }
    OK(glblasDestroy(tiled.handle));
  }
}

}  // namespace
}  // namespace compilers
