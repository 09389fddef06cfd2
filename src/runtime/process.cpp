#include "runtime/process.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>
#include <unwind.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <vector>

#include "core/error.h"
#include "host/signal.h"
#include "host/thread.h"
#include "runtime/fork_gate.h"
#include "runtime/forked_child.h"

namespace glblas {
namespace {

enum class Phase { kRunning, kExiting, kForkedChild };

std::atomic<Phase> phase{Phase::kRunning};
std::mutex dutiesMutex;
/// Null until a driver is first used, and never destroyed.
std::atomic<std::vector<const ExitDuty::Steps*>*> duties{nullptr};
thread_local bool isThreadEnding = false;

void performDuties(std::function<void()> ExitDuty::Steps::* step) {
  if (duties == nullptr) return;
  const std::scoped_lock lock(dutiesMutex);
  for (const ExitDuty::Steps* steps : *duties) (steps->*step)();
}

void letDriversCatchUp() {
  if (phase == Phase::kRunning) performDuties(&ExitDuty::Steps::catchUp);
}

void leaveDrivers() {
  if (phase == Phase::kForkedChild) disarmDriversInChild();
  Phase running = Phase::kRunning;
  if (phase.compare_exchange_strong(running, Phase::kExiting)) performDuties(&ExitDuty::Steps::retire);
}

/// A driver that is still compiling may have a newer handler than ours. exit() destroys its thread's
/// thread_local objects before it runs any handler, which is the moment to let the driver catch up.
struct ExitLookout {
  ~ExitLookout() {
    isThreadEnding = true;
    letDriversCatchUp();
  }
};

bool postLookout() noexcept {
  [[maybe_unused]] static thread_local const ExitLookout lookout;
  return true;
}

/// The thread that loads the library is most often the one that exits, even if it makes no call.
[[maybe_unused]] const bool kHasLookout = postLookout();

std::atomic<bool> hasMainEnded{false};
Signal mainEnded;

/// Only the first thread can ask to be told of its own end.
pid_t watchMain() noexcept {
  const auto onEnd = [](void* /*value*/) {
    hasMainEnded = true;
    mainEnded.notify();
  };
  pthread_key_t key = 0;
  const bool isWatched =
      gettid() == getpid() && pthread_key_create(&key, onEnd) == 0 && pthread_setspecific(key, &phase) == 0;
  return isWatched ? getpid() : 0;
}

/// A forked child may have another first thread.
const pid_t kWatchedProcess = watchMain();

/// After pthread_exit in main, a process ends with its last thread. Drivers keep threads for good, so this
/// ends it with the application's last.
void exitAfterLastThread() {
  if (kWatchedProcess == getpid()) mainEnded.waitUntil([] { return hasMainEnded.load(); });
  while (!areOnlyOwnThreadsLeft())
    std::this_thread::sleep_for(std::chrono::milliseconds(hasMainEnded ? 50 : 500));
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  postLookout();
  std::exit(EXIT_SUCCESS);  // NOLINT(concurrency-mt-unsafe): no thread of the application is left
}

/// dlopen and dlclose hold the loader's lock while they run constructors and destructors. A worker needs that
/// lock to look up the driver's functions, so waiting for one there would never end.
bool isInsideLoader() {
  bool found = false;
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* result) {
        const auto runs = [&](auto* function) {
          return _Unwind_GetRegionStart(frame) == reinterpret_cast<uintptr_t>(function);
        };
        // From a static object's destructor, the stack cannot be followed past __cxa_finalize.
        if (runs(dlopen) || runs(dlclose) || runs(abi::__cxa_finalize)) *static_cast<bool*>(result) = true;
        return _URC_NO_REASON;
      },
      &found);
  return found;
}

}  // namespace

ExitDuty::ExitDuty(Steps steps) : steps_(std::move(steps)) {
  if (isInsideLoader()) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED,
         "a driver cannot be loaded while dlopen or dlclose is running a library's "
         "constructors or destructors; make the call outside them");
  }
  // This comes before the lock, which a child may inherit held.
  [[maybe_unused]] static const int watchesForks =
      pthread_atfork(closeForkGate, openForkGate, [] { phase = Phase::kForkedChild; });
  const std::scoped_lock lock(dutiesMutex);
  if (isExiting()) failAsExiting();
  if (duties == nullptr) {
    auto none = std::make_unique<std::vector<const Steps*>>();
    const Thread lastThread("glblas-exit", exitAfterLastThread);
    duties = none.release();
  }
  duties.load()->push_back(&steps_);
}

ExitDuty::~ExitDuty() {
  const std::scoped_lock lock(dutiesMutex);
  std::erase(*duties, &steps_);
}

void renewExitHandler() {
  // A handler cannot be taken back, so their number is bounded. A driver has long since made all of its own.
  constexpr uint64_t kMostRenewals = 1024;
  static std::atomic<uint64_t> renewals{0};
  // A handler from before main() would run after every library's destructors. Unlike on_exit, atexit then
  // runs it with those of this library, which come before the driver's.
  if (phase == Phase::kRunning && renewals++ < kMostRenewals) std::atexit(leaveDrivers);
}

bool defersPastLoader(glblasStatus_t (*release)(void*), void* what) {
  if (!isInsideLoader()) return false;
  const Thread releasing("glblas", [=] { release(what); });
  return true;
}

void requireUsableProcess() {
  postLookout();
  if (phase == Phase::kRunning) return;
  if (isExiting()) failAsExiting();
  fail(GLBLAS_STATUS_NOT_SUPPORTED,
       "this process was forked from one that had used OpenGL, and drivers hang in such a child; fork before "
       "the first glblas call, or exec");
}

void catchUpIfThreadIsEnding() {
  if (isThreadEnding) letDriversCatchUp();
}

bool isExiting() {
  return phase == Phase::kExiting;
}

void failAsExiting() {
  fail(GLBLAS_STATUS_NOT_SUPPORTED,
       "the process is exiting, and the driver may have shut down; make the call before main returns or exit "
       "is called");
}

}  // namespace glblas
