#include "runtime/process.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <pthread.h>
#include <unwind.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <vector>

#include "core/error.h"
#include "runtime/fork_gate.h"
#include "runtime/thread.h"

namespace glblas {
namespace {

enum class Phase { kRunning, kExiting, kForkedChild };

std::atomic<Phase> phase{Phase::kRunning};
std::mutex dutiesMutex;
/// Null until a driver is first used, and never destroyed.
std::atomic<std::vector<const ExitDuty::Steps*>*> duties{nullptr};
thread_local bool isThreadEnding = false;

void performDuties(std::function<void()> ExitDuty::Steps::*step) {
  if (duties == nullptr) return;
  const std::scoped_lock lock(dutiesMutex);
  for (const ExitDuty::Steps* steps : *duties) (steps->*step)();
}

void letDriversCatchUp() {
  if (phase == Phase::kRunning) performDuties(&ExitDuty::Steps::catchUp);
}

/// In a forked child, NVIDIA's exit handler sends commands down the parent's channel and frees the parent's
/// objects. Nothing but ending the child first keeps it from running.
void endChildBeforeDriver(int status) {
  if (dlopen("libEGL_nvidia.so.0", RTLD_LAZY | RTLD_NOLOAD) == nullptr) return;
  std::cout.flush();
  std::clog.flush();
  std::fflush(nullptr);
  std::_Exit(status);
}

void leaveDrivers(int status, void* /*unused*/) {
  if (phase == Phase::kForkedChild) endChildBeforeDriver(status);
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
  if (duties == nullptr) duties = new std::vector<const Steps*>;
  if (isExiting()) failAsExiting();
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
  if (phase == Phase::kRunning && renewals++ < kMostRenewals) on_exit(leaveDrivers, nullptr);
}

bool defersPastLoader(glblasStatus_t (*release)(void*), void* what) {
  if (!isInsideLoader()) return false;
  startThread("glblas", [=] { release(what); }).detach();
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
