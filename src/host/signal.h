// Waiting for another thread: spin while the wait is likely to be short, then sleep.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

namespace glblas {

/// One spell of polling. Where other work wants every core, a thread that polls loses its core for
/// milliseconds, and one that sleeps gets it back at once. So a thread that keeps losing it stops polling.
class Spin {
 public:
  explicit Spin(std::chrono::microseconds limit);
  Spin(const Spin&) = delete;
  Spin& operator=(const Spin&) = delete;
  ~Spin();

  /// Call it between polls.
  bool goesOn();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
  Clock::duration limit_;
  bool hasYielded_ = false;
};

/// Polls `isReady` for at most `limit`, and returns its last answer.
template <class Predicate>
bool spinUntil(const Predicate& isReady, std::chrono::microseconds limit) {
  if (isReady()) return true;
  for (Spin spin(limit); !isReady();) {
    if (!spin.goesOn()) return false;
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
