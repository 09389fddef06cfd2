#include "runtime/thread.h"

#include <cfenv>
#include <csignal>
#include <system_error>

#include "core/error.h"

namespace glblas {
namespace {

/// Blocks every signal but those that a thread brings on itself.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t blocked;
    sigfillset(&blocked);
    for (const int own : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT, SIGPROF})
      sigdelset(&blocked, own);
    pthread_sigmask(SIG_BLOCK, &blocked, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

std::thread startThread(const char* name, std::function<void()> body) {
  // The thread inherits the mask, so there is no moment at which it could take a signal.
  const BlockedSignals blocked;
  try {
    return std::thread([name, body = std::move(body)] {
      std::fesetenv(FE_DFL_ENV);
      pthread_setname_np(pthread_self(), name);
      body();
    });
  } catch (const std::system_error& error) {
    fail(GLBLAS_STATUS_ALLOC_FAILED, "the process could not start a thread: ", error.what());
  }
}

}  // namespace glblas
