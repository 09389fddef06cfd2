// Staying out of the way of the application's threads.
#pragma once

#include <pthread.h>

#include <functional>
#include <thread>

namespace glblas {

/// The thread takes none of the application's signals, and none of its floating-point traps or modes.
std::thread startThread(const char* name, std::function<void()> body);

/// Puts off pthread_cancel, which must not unwind a thread while a worker holds references to its stack.
class NoCancellation {
 public:
  NoCancellation() { pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before_); }
  NoCancellation(const NoCancellation&) = delete;
  NoCancellation& operator=(const NoCancellation&) = delete;
  ~NoCancellation() { pthread_setcancelstate(before_, nullptr); }

 private:
  int before_ = PTHREAD_CANCEL_ENABLE;
};

}  // namespace glblas
