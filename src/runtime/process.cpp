#include "runtime/process.h"

#include <dlfcn.h>
#include <pthread.h>
#include <unwind.h>

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "core/error.h"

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

void leaveDrivers() {
  Phase running = Phase::kRunning;
  if (phase.compare_exchange_strong(running, Phase::kExiting)) performDuties(&ExitDuty::Steps::retire);
}

/// A driver that is still compiling may have a newer handler than ours. exit() destroys its thread's
/// thread_local objects before it runs any handler, which is the moment to let the driver catch up.
struct ExitLookout {
  ~ExitLookout() {
    isThreadEnding = true;
    catchUpIfThreadIsEnding();
  }
};

bool postLookout() noexcept {
  [[maybe_unused]] static thread_local const ExitLookout lookout;
  return true;
}

/// The thread that loads the library is most often the one that exits, even if it makes no call.
[[maybe_unused]] const bool kHasLookout = postLookout();

/// dlopen holds the loader's lock while it runs constructors, and a driver loads on another thread.
bool isInsideDlopen() {
  bool found = false;
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* result) {
        Dl_info function{};
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        if (dladdr(reinterpret_cast<void*>(_Unwind_GetIP(frame)), &function) != 0 &&
            function.dli_sname != nullptr && std::string_view(function.dli_sname) == "dlopen") {
          *static_cast<bool*>(result) = true;
        }
        return _URC_NO_REASON;
      },
      &found);
  return found;
}

}  // namespace

ExitDuty::ExitDuty(Steps steps) : steps_(std::move(steps)) {
  if (isInsideDlopen()) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED,
         "a driver cannot be loaded from a constructor that dlopen is running; make the call after dlopen "
         "returns");
  }
  // Before the lock, which a child may inherit held.
  [[maybe_unused]] static const int watchesForks =
      pthread_atfork(nullptr, nullptr, [] { phase = Phase::kForkedChild; });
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
  if (phase == Phase::kRunning && renewals++ < kMostRenewals) std::atexit(leaveDrivers);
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
  if (isThreadEnding && phase == Phase::kRunning) performDuties(&ExitDuty::Steps::catchUp);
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
