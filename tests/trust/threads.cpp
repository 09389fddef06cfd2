// Any thread may make any call.
#include <pthread.h>

#include <atomic>
#include <latch>
#include <thread>

#include "scenario.h"

namespace trust {
namespace {

/// Starts `body(0)` to `body(count - 1)` at the same moment, and waits for them.
template <class Body>
void together(int count, const Body& body) {
  std::latch start(count);
  std::vector<std::jthread> threads;
  threads.reserve(static_cast<size_t>(count));
  for (int index = 0; index < count; ++index) {
    threads.emplace_back([&, index] {
      start.arrive_and_wait();
      body(index);
    });
  }
}

void shareOneHandle() {
  constexpr int kThreads = 8;
  constexpr int kLength = 12;
  glblasHandle_t handle = create();
  float* totals = allocate(handle, size_t{kThreads} * kLength);
  together(kThreads, [&](int thread) {
    float* total = totals + ptrdiff_t{thread} * kLength;
    for (int round = 1; round <= 50; ++round) {
      float* x = upload(handle, Floats(kLength, static_cast<float>(thread)));
      OK(glblasSaxpy(kLength, 1, x, 1, total, 1));
      OK(glblasFree(x));
      float sum = -1;
      OK(glblasSasum(kLength, &sum, total, 1));
      EXPECT(sum == static_cast<float>(thread * round * kLength));
      // Each thread has its own last error.
      EXPECT_FAILS(glblasMemset(total, 0, static_cast<size_t>(4 * thread + 1)), INVALID_VALUE,
                   ("bytes is " + std::to_string(4 * thread + 1) + ",").c_str());
    }
  });
  OK(glblasDestroy(handle));
}

void createSideBySide() {
  together(3, [](int /*thread*/) {
    for (int round = 0; round < 3; ++round) {
      glblasHandle_t handle = create();
      expectWorking(handle);
      OK(glblasSync());
      OK(glblasDestroy(handle));
    }
  });
}

void passBetweenThreads() {
  glblasHandle_t handle = nullptr;
  std::thread([&] { handle = create(); }).join();
  std::thread([&] { expectWorking(handle); }).join();
  std::thread([&] { OK(glblasDestroy(handle)); }).join();
}

void destroyWhileInUse() {
  glblasHandle_t handle = create();
  const float* x = upload(handle, {1, 2, 3, 4});
  std::latch isBusy(2);
  together(3, [&](int thread) {
    if (thread == 0) {
      isBusy.wait();
      OK(glblasDestroy(handle));
      return;
    }
    Floats read = download(x, 4);
    isBusy.count_down();
    while (glblasMemcpy(read.data(), x, 4 * sizeof(float), glblasMemcpyInfer) == GLBLAS_STATUS_SUCCESS)
      EXPECT(read == Floats{1, 2, 3, 4});
    EXPECT(lastErrorSays("has been freed"));
  });
}

SCENARIO(threads) {
  createSideBySide();
  shareOneHandle();
  passBetweenThreads();
  destroyWhileInUse();
}

/// A cancellation takes effect after the call, never inside it.
SCENARIO(cancelledThread) {
  std::atomic<bool> hasFinished{false};
  std::thread([&] {
    pthread_cancel(pthread_self());
    glblasHandle_t handle = create();
    expectWorking(handle);
    OK(glblasDestroy(handle));
    hasFinished = true;
    pthread_testcancel();
    FAIL("the cancellation was lost");
  }).join();
  EXPECT(hasFinished);
}

}  // namespace
}  // namespace trust
