// Staying out of the way of the application's threads.
#pragma once

#include <pthread.h>

#include <functional>
#include <optional>
#include <utility>

namespace glblas {

/// It takes none of the application's signals, and none of its floating-point traps or modes. One that is
/// never joined runs on by itself.
class Thread {
 public:
  /// Shader compilers recurse over a kernel's expressions, whose size user/size.cpp bounds.
  static constexpr size_t kDriversStack = size_t{32} << 20;

  Thread() = default;
  Thread(const char* name, std::function<void()> body, size_t leastStackBytes = 0);
  Thread(Thread&& other) noexcept : thread_(std::exchange(other.thread_, std::nullopt)) {}
  Thread& operator=(Thread&& other) noexcept {
    std::swap(thread_, other.thread_);
    return *this;
  }
  ~Thread();

  /// Does nothing if there is no thread.
  void join();

 private:
  std::optional<pthread_t> thread_;
};

/// Whether every thread that is left was started here, or by a driver on such a thread.
bool areOnlyOwnThreadsLeft();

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
