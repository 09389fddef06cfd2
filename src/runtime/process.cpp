#include "runtime/process.h"

#include <pthread.h>

#include <cstdlib>

#include "core/error.h"
#include "runtime/registry.h"

namespace glblas {
namespace {

std::atomic<bool> isForkedChild{false};

void drainHandles() {
  if (isForkedChild) return;
  for (const std::shared_ptr<Handle>& handle : Registry::instance().handles()) {
    try {
      handle->worker().finish();
    } catch (const std::exception&) {
      // A failed handle is already idle.
    }
  }
}

}  // namespace

void watchForFork() {
  [[maybe_unused]] static const int registered =
      pthread_atfork(nullptr, nullptr, [] { isForkedChild = true; });
}

void watchForExit() {
  [[maybe_unused]] static const int registered = std::atexit(drainHandles);
}

void requireUsableProcess() {
  if (isForkedChild) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED,
         "this process was forked from one that had used OpenGL, and drivers hang in such a child; fork "
         "before the "
         "first glblas call, or exec");
  }
}

}  // namespace glblas
