#include "runtime/thread.h"

#include <pthread.h>

#include <cfenv>
#include <csignal>

namespace glblas {

std::thread startThread(const char* name, std::function<void()> body) {
  return std::thread([name, body = std::move(body)] {
    sigset_t blocked;
    sigfillset(&blocked);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) sigdelset(&blocked, fault);
    pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
    std::fesetenv(FE_DFL_ENV);
    pthread_setname_np(pthread_self(), name);
    body();
  });
}

}  // namespace glblas
