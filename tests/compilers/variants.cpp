// Writes each variant's shaders and each launch's parameters to the current folder, for
// scripts/compare_variants.sh. It runs on the library of any revision that has all four types.
#include <algorithm>
#include <fstream>
#include <map>

#include "core/text.h"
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

/// Adds what `calls` launch on a new handle, unless that does not compute in the type.
void addCalls(Transcript& transcript, glblas::NumberType type, int shape,
              const std::vector<Workload>& calls) {
  skipLaunches(false);
  const std::string suffix = shape == 0 ? "" : " shape " + std::to_string(shape);
  const std::string tuning = "gemm_shape=" + std::to_string(shape);
  const Operands on = allocateOperands(trust::create(shape == 0 ? nullptr : tuning.c_str()), type);
  if (glblasScalEx(on.type, 1, on.one, on.a, 1) == GLBLAS_STATUS_SUCCESS) {
    transcript.add("opening");
    if (type == glblas::kFloat && shape == 0) addWaitingCalls(transcript, on);
    skipLaunches(true);
    for (const Workload& workload : calls) {
      OK(workload.call(on));
      transcript.add(type.letter() + (" " + workload.name) + suffix);
    }
  }
  OK(glblasDestroy(on.handle));
  takeLaunches();
}

void addType(Transcript& transcript, glblas::NumberType type) {
  addCalls(transcript, type, 0, workloads(type));
  // Each shape, whatever the plan would choose.
  for (int shape = 1; shape <= trust::setting("GLBLAS_TEST_TILE_SHAPES", 0); ++shape)
    addCalls(transcript, type, shape, tiledProducts());
}

SCENARIO(variants) {
  startRecording(trust::setting("GLBLAS_TEST_AS_H100", 0) != 0);
  Transcript transcript;
  const char* given = std::getenv("GLBLAS_TEST_TYPES");
  const std::string letters = glblas::normalized(given == nullptr ? "sdcz" : given);
  EXPECT(!letters.empty() && letters.find_first_not_of("sdcz, ") == std::string::npos);
  for (const glblas::NumberType type : glblas::kNumberTypes) {
    if (letters.contains(type.letter())) addType(transcript, type);
  }
}

}  // namespace
}  // namespace compilers
