#include "injection.h"

#include <execinfo.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <mutex>

#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

using Stack = std::array<void*, 28>;

std::mutex pointsMutex;
std::array<Stack, 4096> pointsDone;  // Not a vector, since operator new asks whether its fault is due.
size_t pointCount = 0;
std::atomic<bool> isArmed{false};

/// A program that carries on after a failure, and knows what its memory should then hold.
class Round {
 public:
  explicit Round(const char* words) : words_(words) {}

  /// Whether any call failed.
  bool run() {
    if (!succeeds(glblasCreate(&handle_, 0, 0))) return true;
    x_ = static_cast<float*>(glblasMalloc(handle_, kLength * sizeof(float)));
    if (x_ == nullptr) {
      noteFailure();
    } else {
      useRoutines();
      useOwnKernel();
      useHostMemory();
    }
    OK(glblasDestroy(handle_));
    return hasFailed_;
  }

 private:
  static constexpr int kLength = 4096;

  void useRoutines() {
    Floats host(kLength, 3);
    if (succeeds(glblasMemcpy(x_, host.data(), kLength * sizeof(float), glblasMemcpyInfer))) value_ = 3;
    if (succeeds(glblasSscal(kLength, 2, x_, 1))) value_ *= 2;
    float sum = -1;
    if (succeeds(glblasSasum(kLength, &sum, x_, 1))) EXPECT(sum == value_ * kLength);
    if (succeeds(glblasMemcpy(host.data(), x_, kLength * sizeof(float), glblasMemcpyInfer)))
      EXPECT(host == Floats(kLength, value_));
  }

  void useOwnKernel() {
    glblasKernel_t kernel = nullptr;
    if (!succeeds(glblasKernelCreate(handle_, &kernel, "inout x", "void element(int i) { x += 1.0; }")))
      return;
    const glblasArgument_t argument = glblasArray(x_, kLength);
    if (succeeds(glblasKernelLaunch(kernel, kLength, 1, &argument))) value_ += 1;
    OK(glblasKernelDestroy(kernel));
  }

  void useHostMemory() {
    auto* host = static_cast<float*>(glblasMallocHost(handle_, kLength * sizeof(float)));
    if (host == nullptr) return noteFailure();
    std::fill_n(host, kLength, -1.0F);
    glblasEvent_t event = nullptr;
    if (succeeds(glblasEventCreate(handle_, &event)) &&
        succeeds(glblasMemcpyAsync(host, x_, kLength * sizeof(float), glblasMemcpyInfer)) &&
        succeeds(glblasEventRecord(event)) && succeeds(glblasEventSynchronize(event))) {
      EXPECT(std::count(host, host + kLength, value_) == kLength);
    }
  }

  bool succeeds(glblasStatus_t status) {
    if (isDead_) EXPECT(status == GLBLAS_STATUS_EXECUTION_FAILED);
    isDead_ = status == GLBLAS_STATUS_EXECUTION_FAILED;
    if (status != GLBLAS_STATUS_SUCCESS) noteFailure();
    return status == GLBLAS_STATUS_SUCCESS;
  }

  void noteFailure() {
    EXPECT(lastErrorSays(words_));
    hasFailed_ = true;
  }

  const char* words_;
  glblasHandle_t handle_ = nullptr;
  float* x_ = nullptr;
  float value_ = 0;  ///< Of every element of x_.
  bool hasFailed_ = false;
  bool isDead_ = false;
};

}  // namespace

bool isFaultDue() {
  if (!isArmed) return false;
  Stack stack{};
  backtrace(stack.data(), static_cast<int>(stack.size()));
  const std::scoped_lock lock(pointsMutex);
  if (std::count(pointsDone.begin(), pointsDone.begin() + pointCount, stack) > 0 || !isArmed.exchange(false))
    return false;
  pointsDone.at(pointCount++) = stack;
  return true;
}

void injectAtEachPoint(const char* words, const std::function<void()>& afterRound) {
  const Census& live = census();
  EXPECT(!Round(words).run());
  afterRound();
  int failedRounds = 0;
  do {
    isArmed = true;
    failedRounds += Round(words).run() ? 1 : 0;
    EXPECT_AT_MOST(live.objects, 0);
    afterRound();
  } while (!isArmed);
  isArmed = false;
  std::printf("%d of %zu faults were reported, and the rest did no harm\n", failedRounds, pointCount);
  EXPECT(failedRounds >= 4);
}

}  // namespace trust
