// Numbered points in the stream of GL commands, which the host can wait for.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <optional>

#include "gl/drivers.h"
#include "gl/object.h"

namespace glblas::gl {

class Timeline {
 public:
  explicit Timeline(const Driver& driver);
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;
  ~Timeline();

  /// Sends the commands so far to the device, and numbers the point after them from 1 upward.
  /// Waits while too many points are pending, which keeps the host from running far ahead.
  uint64_t mark();
  bool hasReached(uint64_t point) { return advance(point, 0); }
  void waitFor(uint64_t point);
  /// The last point known to be reached. Unlike the rest, any thread may call it.
  [[nodiscard]] uint64_t reached() const { return reached_; }

 private:
  bool advance(uint64_t point, uint64_t nanoseconds);

  std::atomic<uint64_t> reached_{0};
  std::deque<void*> pending_;
  /// Where a fence needs a command before it: a buffer in which to copy a word.
  std::optional<Object> busywork_;
};

}  // namespace glblas::gl
