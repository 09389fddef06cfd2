// Waiting for another thread: spin while the wait is likely to be short, then sleep.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace glblas {

/// Polls `isReady` for at most `limit`, and returns its last answer.
template <class Predicate>
bool spinUntil(const Predicate& isReady, std::chrono::microseconds limit) {
  if (isReady()) return true;
  // Yielding costs a system call, so it starts only when the other thread may need this core.
  constexpr std::chrono::microseconds kYieldAfter{20};
  const auto start = std::chrono::steady_clock::now();
  while (!isReady()) {
    const auto waited = std::chrono::steady_clock::now() - start;
    if (waited >= limit) return false;
    if (waited >= kYieldAfter) std::this_thread::yield();
  }
  return true;
}

/// The state that a predicate reads must be sequentially consistent atomics, changed before notify().
class Signal {
 public:
  template <class Predicate>
  void waitUntil(const Predicate& isReady) {
    constexpr std::chrono::microseconds kSpin{300};
    if (spinUntil(isReady, kSpin)) return;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, isReady);
    --sleepers_;
  }

  void notify() {
    if (sleepers_ == 0) return;
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
  }

 private:
  std::atomic<int> sleepers_{0};
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace glblas
