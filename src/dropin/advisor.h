// Decides, from times measured in this process, which level-3 calls on host memory are worth the GPU.
#pragma once

#include <array>
#include <map>

#include "dropin/arrays.h"

namespace glblas::dropin {

/// No GPU wins a call with fewer multiplications: a round trip to it takes longer.
constexpr double kLeastMultiplies = 1 << 21;

/// Work is counted in real multiplications.
constexpr int multipliesInProductOf(NumberType type) {
  return type.parts() * type.parts();
}

/// Calls of one class have the same type and operation and, within a factor of 2, the same sizes.
using SizeClass = std::array<int, 5>;

/// What a call costs.
struct Work {
  SizeClass sizeClass{};
  double multiplies = 0;
  double bytesCopied = 0;
};

Work workOf(const Task& task);

struct GpuRates {
  double multipliesPerSecond;
  double bytesPerSecond;
};

/// Starting GL and compiling a kernel cost time that a short program never wins back. They are paid from a
/// budget, which holds what the GPU has saved so far and a small share of the time spent in calls that it
/// might have won. A call that would repay them by itself needs no budget. Each precision has its own
/// advisor.
class Advisor {
 public:
  /// `floatPeak` is more multiplications of floats a second than the CPU can do. `expectsFastGpu` trusts the
  /// GPU to be as fast as a discrete one until it has been measured. Doubles are never trusted: most GPUs
  /// take 32 or 64 times as long over them.
  Advisor(NumberType precision, double floatPeak, bool expectsFastGpu)
      : cpuPeak_(floatPeak / static_cast<double>(precision.words())),
        trustsGpu_(expectsFastGpu && precision == kFloat) {}

  /// Why the call should stay on the CPU, or null if it should not.
  [[nodiscard]] const char* objection(const Work& work) const;
  [[nodiscard]] bool hasStarted() const { return hasStarted_; }

  void recordStart(GpuRates rates, double seconds);
  void recordCpu(const Work& work, double seconds);
  void recordGl(const Work& work, double seconds);

 private:
  /// Seconds for each multiplication, or 0 before the first measurement.
  struct History {
    double bestCpu = 0;
    double latestGl = 0;
    double earlierGl = 0;
  };

  [[nodiscard]] History historyOf(const Work& work) const;
  [[nodiscard]] double cpuSeconds(const Work& work) const;
  [[nodiscard]] double glSeconds(const Work& work) const;
  [[nodiscard]] bool glIsFaster(const Work& work) const;

  double cpuPeak_;
  bool trustsGpu_;
  bool hasStarted_ = false;
  GpuRates rates_{20e12, 24e9};
  double budget_ = 0;
  std::map<SizeClass, History> histories_;
};

}  // namespace glblas::dropin
