#include "dropin/advisor.h"

#include <cmath>

namespace glblas::dropin {
namespace {

// On NVIDIA's driver: a context with its first buffers, and a gemm kernel that is not in the disk cache.
constexpr double kStartSeconds = 0.4;
constexpr double kCompileSeconds = 0.3;
constexpr double kRoundTripSeconds = 150e-6;
/// The share of the CPU's time that may be staked on the GPU.
constexpr double kStake = 0.08;
/// The GPU must be ahead by more than the estimates are off.
constexpr double kMargin = 1.25;

}  // namespace

Work workOf(const Task& task) {
  if (task.a.empty()) return {};
  const auto rows = static_cast<double>(task.c.view.rows());
  const auto cols = static_cast<double>(task.c.view.cols());
  const auto depth = static_cast<double>(task.a.view.cols());
  const bool repeatsA = task.operation == Operation::kRankUpdate;
  const int64_t bytes = compactBytes(task.a) + (repeatsA ? 0 : compactBytes(task.b)) +
                        compactBytes(task.c) * (task.readsC() ? 2 : 1);
  return {{task.type.code(), static_cast<int>(task.operation), std::ilogb(rows), std::ilogb(cols),
           std::ilogb(depth)},
          multipliesInProductOf(task.type) * rows * cols * depth / (task.isTriangular() || repeatsA ? 2 : 1),
          static_cast<double>(bytes)};
}

Advisor::History Advisor::historyOf(const Work& work) const {
  const auto found = histories_.find(work.sizeClass);
  return found == histories_.end() ? History{} : found->second;
}

double Advisor::cpuSeconds(const Work& work) const {
  const double best = historyOf(work).bestCpu;
  return work.multiplies * (best > 0 ? best : 1 / cpuPeak_);
}

double Advisor::glSeconds(const Work& work) const {
  // The better of two runs, since one may have compiled a kernel.
  const History history = historyOf(work);
  if (history.latestGl > 0) return work.multiplies * std::min(history.latestGl, history.earlierGl);
  return kRoundTripSeconds + work.multiplies / rates_.multipliesPerSecond +
         work.bytesCopied / rates_.bytesPerSecond;
}

bool Advisor::glIsFaster(const Work& work) const {
  return glSeconds(work) * kMargin < cpuSeconds(work);
}

const char* Advisor::objection(const Work& work) const {
  if (!glIsFaster(work)) return "the GPU would not be faster, copies included";
  const double outlay =
      (hasStarted_ ? 0 : kStartSeconds) + (historyOf(work).latestGl > 0 ? 0 : kCompileSeconds);
  const double gain = trustsGpu_ ? cpuSeconds(work) - glSeconds(work) : kStake * cpuSeconds(work);
  if (outlay == 0 || gain + std::max(budget_, 0.0) >= outlay) return nullptr;
  return hasStarted_ ? "compiling its kernel would not pay yet"
                     : "starting and timing the GPU would not pay yet";
}

void Advisor::recordStart(GpuRates rates, double seconds) {
  rates_ = rates;
  hasStarted_ = true;
  trustsGpu_ = true;
  budget_ -= seconds;
}

void Advisor::recordCpu(const Work& work, double seconds) {
  double& best = histories_[work.sizeClass].bestCpu;
  if (best == 0 || seconds / work.multiplies < best) best = seconds / work.multiplies;
  if (glIsFaster(work)) budget_ += kStake * seconds;
}

void Advisor::recordGl(const Work& work, double seconds) {
  budget_ += cpuSeconds(work) - seconds;
  const double expected = glSeconds(work) / work.multiplies;
  History& history = histories_[work.sizeClass];
  history.earlierGl = history.latestGl > 0 ? history.latestGl : expected;
  history.latestGl = seconds / work.multiplies;
}

}  // namespace glblas::dropin
