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
  using Task = void (Round::*)();

  explicit Round(const char* words) : words_(words) {}

  /// Whether any call failed.
  bool run(Task task) {
    // Even a small product then sums in slices, through scratch, and a small solve has several blocks.
    const glblasOptions_t options{.tuning = "gemm_slices=2, solve_matrix_block=32"};
    if (!succeeds(glblasCreateWithOptions(&handle_, &options))) return true;
    x_ = static_cast<float*>(glblasMalloc(handle_, kBytes));
    if (x_ == nullptr) {
      noteFailure();
    } else {
      const Floats ones(kLength, 1);
      if (succeeds(glblasMemcpy(x_, ones.data(), kBytes, glblasMemcpyInfer))) expected_ = ones;
      (this->*task)();
      Floats found(kLength, -1);
      if (succeeds(glblasMemcpy(found.data(), x_, kBytes, glblasMemcpyInfer))) EXPECT(found == expected_);
    }
    OK(glblasDestroy(handle_));
    return hasFailed_;
  }

  void useVectors() {
    if (succeeds(glblasSscal(kLength, 2, x_, 1))) std::ranges::fill(expected_, 2 * expected_[0]);
    float sum = -1;
    if (succeeds(glblasSasum(kLength, &sum, x_, 1))) EXPECT(sum == expected_[0] * kLength);
    useOwnKernel();
  }

  /// The copy does not start a texel, so it needs a program that opening the handle did not.
  void useHostMemory() {
    auto* host = static_cast<float*>(glblasMallocHost(handle_, kBytes));
    if (host == nullptr) return noteFailure();
    std::fill_n(host, kLength, -1.0F);
    glblasEvent_t start = nullptr;
    glblasEvent_t stop = nullptr;
    if (succeeds(glblasEventCreate(handle_, &start)) && succeeds(glblasEventCreate(handle_, &stop)) &&
        succeeds(glblasEventRecord(start)) &&
        succeeds(glblasMemcpyAsync(host, x_ + 1, kBytes - sizeof(float), glblasMemcpyInfer)) &&
        succeeds(glblasEventRecord(stop)) && succeeds(glblasEventSynchronize(stop))) {
      EXPECT(std::equal(expected_.begin() + 1, expected_.end(), host));
      float milliseconds = 0;
      if (succeeds(glblasEventElapsedTime(&milliseconds, start, stop))) EXPECT(milliseconds > 0);
    }
  }

  /// The factors do not start a texel, so they are packed.
  void useProduct() {
    if (succeeds(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, kSide, kSide, kSide, 1, x_ + kInput, kSide,
                             x_ + kInput, kSide, 1, x_, kSide))) {
      std::fill_n(expected_.begin(), kSide * kSide, (kSide + 1) * expected_[0]);
    }
  }

  /// The right-hand sides are packed too. Under a triangle of ones, only the first row stays.
  void useSolve() {
    constexpr int kOrder = 36;
    constexpr int kColumns = 4;
    if (!succeeds(glblasStrsm(GLBLAS_SIDE_LEFT, GLBLAS_FILL_MODE_LOWER, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, kOrder,
                              kColumns, 1, x_ + kInput, kSide, x_ + 1, kOrder))) {
      return;
    }
    for (ptrdiff_t column = 0; column < kColumns; ++column)
      std::fill_n(expected_.begin() + 2 + column * kOrder, kOrder - 1, 0.0F);
  }

 private:
  static constexpr int kSide = 64;
  static constexpr int kInput = kSide * kSide + 1;  ///< Where the matrix that is only read starts.
  static constexpr int kLength = kInput + kSide * kSide;
  static constexpr size_t kBytes = kLength * sizeof(float);

  void useOwnKernel() {
    glblasKernel_t kernel = nullptr;
    if (!succeeds(glblasKernelCreate(handle_, &kernel, "inout x", "void element(int i) { x += 1.0; }")))
      return;
    const glblasArgument_t argument = glblasArray(x_, kLength);
    if (succeeds(glblasKernelLaunch(kernel, kLength, 1, &argument)))
      std::ranges::fill(expected_, expected_[0] + 1);
    OK(glblasKernelDestroy(kernel));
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
  Floats expected_ = Floats(kLength);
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
  int failedRounds = 0;
  // Each task has rounds of its own, so that a fault in one does not cost the others' compiles.
  for (const Round::Task task :
       {&Round::useVectors, &Round::useHostMemory, &Round::useProduct, &Round::useSolve}) {
    EXPECT(!Round(words).run(task));
    afterRound();
    const int failedBefore = failedRounds;
    do {
      isArmed = true;
      failedRounds += Round(words).run(task) ? 1 : 0;
      EXPECT_AT_MOST(live.objects, 0);
      afterRound();
    } while (!isArmed);
    isArmed = false;
    EXPECT(failedRounds > failedBefore);
  }
  std::printf("%d of %zu faults were reported, and the rest did no harm\n", failedRounds, pointCount);
}

}  // namespace trust
