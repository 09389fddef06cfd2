#include "host/signal.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <thread>

namespace glblas {
namespace {

using namespace std::chrono_literals;

/// How long this thread leaves off polling after it loses its core, and until when.
thread_local std::chrono::steady_clock::duration abstinence{};
thread_local std::chrono::steady_clock::time_point abstainsUntil{};

}  // namespace

Spin::Spin(std::chrono::microseconds limit) : limit_(start_ < abstainsUntil ? std::min(limit, 3us) : limit) {}

bool Spin::goesOn() {
  const Clock::duration waited = Clock::now() - start_;
  if (waited >= limit_) return false;
  // Yielding costs a system call, so it starts only when the other thread may need this core.
  if (waited >= 20us) {
    std::this_thread::yield();
    hasYielded_ = true;
  }
  return true;
}

Spin::~Spin() {
  if (!hasYielded_) return;
  // One loss may be chance, and costs little. A few in a row lead to the longest abstinence.
  const Clock::time_point now = Clock::now();
  if (now - start_ < limit_ + 500us) {
    abstinence /= 2;
  } else {
    abstinence = std::clamp<Clock::duration>(abstinence * 8, 2ms, 1s);
    abstainsUntil = now + abstinence;
  }
}

void Signal::sleepWhile(uint32_t value) {
  syscall(SYS_futex, &word_, FUTEX_WAIT_PRIVATE, value, nullptr);
}

void Signal::wakeAll() {
  syscall(SYS_futex, &word_, FUTEX_WAKE_PRIVATE, INT_MAX);
}

}  // namespace glblas
