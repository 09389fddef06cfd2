// Fork and exit. Each scenario passes by ending with status 0.
#include <dlfcn.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

glblasHandle_t lateHandle = nullptr;
float* lateMemory = nullptr;

/// Leaves the driver compiling: each routine is new to the handle.
void queueNewWork() {
  constexpr int kSide = 64;
  constexpr size_t kFloats = size_t{kSide} * kSide;
  lateHandle = create();
  lateMemory = allocate(lateHandle, 2 * kFloats);
  float* c = lateMemory + kFloats;
  OK(glblasSscal(4, 3, c, 1));
  OK(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, kSide, kSide, kSide, 1, lateMemory, kSide, lateMemory, kSide, 0, c,
                 kSide));
}

void cleanUp() {
  OK(glblasSync());
  OK(glblasFree(lateMemory));
  OK(glblasDestroy(lateHandle));
}

template <class Body>
void expectChildSucceeds(const Body& body) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    body();
    std::exit(EXIT_SUCCESS);
  }
  int status = -1;
  EXPECT(waitpid(child, &status, 0) == child);
  EXPECT(WIFEXITED(status) && WEXITSTATUS(status) == 0);
}

SCENARIO(forkBeforeUse) {
  OK(glblasSync());
  expectChildSucceeds([] { expectWorking(create()); });
}

SCENARIO(forkAfterUse) {
  const auto child = [] {
    glblasHandle_t handle = nullptr;
    EXPECT_FAILS(glblasCreate(&handle, 0, 0), NOT_SUPPORTED, "forked");
    EXPECT_FAILS(glblasSscal(4, 2, lateMemory, 1), NOT_SUPPORTED, "forked");
    EXPECT_FAILS(glblasSync(), NOT_SUPPORTED, "forked");
    EXPECT_FAILS(glblasDestroy(lateHandle), NOT_SUPPORTED, "forked");
  };
  queueNewWork();
  expectChildSucceeds(child);
  expectWorking(lateHandle);
  expectChildSucceeds(child);
  cleanUp();
  expectChildSucceeds(child);
}

/// The child exits late, while its parent is hard at work, and keeps its status and its buffered output.
SCENARIO(childSparesDriver) {
  constexpr int kStatus = 7;
  EXPECT(dlopen("libEGL_nvidia.so.0", RTLD_NOW) != nullptr);
  queueNewWork();
  std::FILE* output = std::tmpfile();
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    std::fputc('x', output);
    std::exit(kStatus);
  }
  int status = -1;
  while (waitpid(child, &status, WNOHANG) == 0) expectWorking(lateHandle);
  EXPECT(WIFEXITED(status) && WEXITSTATUS(status) == kStatus);
  std::rewind(output);
  EXPECT(std::fgetc(output) == 'x');
  expectWorking(lateHandle);
  expectWorking(create());
}

std::atomic<int> driverCallsInProgress{0};

/// A child that is copied during a call of the driver may inherit its locks held, and hang in exit().
SCENARIO(forkWhileOthersCall) {
  const auto slowly = [](auto next, auto... arguments) {
    ++driverCallsInProgress;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    --driverCallsInProgress;
    return next(arguments...);
  };
  INTERCEPT(eglCreateContext, slowly);
  INTERCEPT(glCompileShader, slowly);
  INTERCEPT(glFlush, slowly);
  INTERCEPT(eglDestroyContext, slowly);
  const std::jthread caller([](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      int devices = 0;
      OK(glblasGetDeviceCount(&devices));
      glblasHandle_t handle = create();
      expectWorking(handle);
      OK(glblasDestroy(handle));
    }
  });
  for (int forks = 0; forks < 20; ++forks) {
    while (driverCallsInProgress == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    expectChildSucceeds([] { EXPECT(driverCallsInProgress == 0); });
  }
}

SCENARIO(returnWithWorkQueued) {
  queueNewWork();
}

SCENARIO(exitFromAnotherThread) {
  std::thread([] {
    queueNewWork();
    std::exit(EXIT_SUCCESS);
  }).join();
}

[[noreturn]] void callUntilRefused() {
  float sum = 0;
  while (glblasSscal(4, 1.5F, lateMemory, 1) == GLBLAS_STATUS_SUCCESS &&
         glblasSasum(4, &sum, lateMemory, 1) == GLBLAS_STATUS_SUCCESS) {
  }
  EXPECT(lastErrorSays("the process is exiting"));
  while (true) pause();
}

SCENARIO(returnWhileOthersCall) {
  queueNewWork();
  float sum = 0;
  OK(glblasSasum(4, &sum, lateMemory, 1));
  for (int count = 0; count < 3; ++count) std::thread(callUntilRefused).detach();
  expectWorking(lateHandle);
}

/// Not safe by the letter of POSIX, but what many programs do on Ctrl-C.
SCENARIO(exitFromSignalHandler) {
  std::signal(SIGALRM, [](int) { std::exit(EXIT_SUCCESS); });  // NOLINT(bugprone-signal-handler)
  queueNewWork();
  const itimerval soon{.it_value = {.tv_usec = 5000}};
  setitimer(ITIMER_REAL, &soon, nullptr);
  OK(glblasSync());
  while (true) pause();
}

/// This handler runs after those of the driver.
SCENARIO(callFromOldExitHandler) {
  std::atexit([] {
    EXPECT_FAILS(glblasSscal(4, 2, lateMemory, 1), NOT_SUPPORTED, "the process is exiting");
    glblasHandle_t handle = nullptr;
    EXPECT_FAILS(glblasCreate(&handle, 0, 0), NOT_SUPPORTED, "the process is exiting");
    cleanUp();
  });
  queueNewWork();
}

SCENARIO(callFromNewExitHandler) {
  queueNewWork();
  OK(glblasSync());
  std::atexit([] {
    expectWorking(lateHandle);
    OK(glblasSnrm2(4, lateMemory, lateMemory, 1));
  });
}

SCENARIO(firstCallFromExitHandler) {
  std::atexit([] {
    queueNewWork();
    expectWorking(lateHandle);
  });
}

}  // namespace
}  // namespace trust
