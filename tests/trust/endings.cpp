// Fork and exit. Each scenario passes by ending with status 0.
#include <dlfcn.h>
#include <pthread.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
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

std::ofstream journal;

/// Children exit late, while their parent is hard at work. Each keeps its status, runs the handlers that it
/// inherited, and writes out its streams.
SCENARIO(childSparesDriver) {
  constexpr int kStatus = 7;
  const std::string path = "/proc/self/fd/" + std::to_string(fileno(std::tmpfile()));
  journal.open(path, std::ios::app);
  EXPECT(dlopen("libEGL_nvidia.so.0", RTLD_NOW) != nullptr);
  std::atexit([] { journal << "handler "; });
  queueNewWork();
  std::string expected;
  for (int64_t round = setting("GLBLAS_TEST_CYCLES", 2); round > 0; --round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(60);
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      journal << "child ";
      std::exit(kStatus);
    }
    int status = -1;
    while (waitpid(child, &status, WNOHANG) == 0) expectWorking(lateHandle);
    EXPECT(WIFEXITED(status) && WEXITSTATUS(status) == kStatus);
    expectWorking(lateHandle);
    expected += "child handler ";
  }
  std::string written;
  std::getline(std::ifstream(path), written);
  EXPECT(written == expected);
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

std::atomic<bool> hasLastThreadFinished{false};

/// The process ends with its last thread and no sooner, even if that one blocks signals as the library's do.
SCENARIO(mainThreadExits) {
  std::atexit([] { EXPECT(hasLastThreadFinished); });
  queueNewWork();
  std::thread([] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, nullptr);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    expectWorking(lateHandle);
    hasLastThreadFinished = true;
  }).detach();
  pthread_exit(nullptr);
}

SCENARIO(childOfAnotherThreadExits) {
  std::thread([] {
    expectChildSucceeds([] {
      expectWorking(create());
      pthread_exit(nullptr);
    });
  }).join();
}

EGLDisplay librarysDisplay = EGL_NO_DISPLAY;

/// The application shares the display, and ends it. A call may then fail, but not lie.
SCENARIO(terminatedDisplay) {
  INTERCEPT(eglMakeCurrent, [](auto next, EGLDisplay display, auto... rest) {
    librarysDisplay = display;
    return next(display, rest...);
  });
  glblasHandle_t handle = create();
  const float* x = upload(handle, {1, 2, 3, 4});
  OK(glblasSync());
  EXPECT(eglTerminate(librarysDisplay) == EGL_TRUE);
  float sum = -1;
  const glblasStatus_t status = glblasSasum(4, &sum, x, 1);
  EXPECT(sum == (status == GLBLAS_STATUS_SUCCESS ? 10 : -1));
  OK(glblasDestroy(handle));
  expectWorking(create());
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
