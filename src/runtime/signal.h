// Waiting for another thread: spin while the wait is likely to be short, then sleep.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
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
/// It holds no lock, so a signal handler that calls exit() may wait on one that its thread was waiting on.
class Signal {
 public:
  template <class Predicate>
  void waitUntil(const Predicate& isReady) {
    constexpr std::chrono::microseconds kSpin{300};
    if (spinUntil(isReady, kSpin)) return;
    for (uint32_t seen = word_ |= kHasSleepers; !isReady(); seen = word_ |= kHasSleepers) sleepWhile(seen);
  }

  void notify() {
    uint32_t seen = word_;
    if ((seen & kHasSleepers) != 0 && word_.compare_exchange_strong(seen, seen + 1)) wakeAll();
  }

 private:
  static constexpr uint32_t kHasSleepers = 1;

  void sleepWhile(uint32_t value);
  void wakeAll();

  std::atomic<uint32_t> word_{0};  ///< kHasSleepers, below a count of wakings.
};

}  // namespace glblas
