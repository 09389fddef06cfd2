// The device's clock at a point in the stream of GL commands. Needs Capabilities::hasTimestamps.
#pragma once

#include <chrono>
#include <cstdint>

#include "gl/capabilities.h"

namespace glblas::gl {

/// It has no destructor, because its owner may end on a thread with no context. A query that is never
/// released goes with the context.
class Timestamp {
 public:
  /// Some drivers have the calls and no clock behind them.
  static bool isAvailable(const Capabilities& capabilities);

  void record(const Capabilities& capabilities);
  /// Waits for both. Fails if the clock jumped after either was recorded.
  [[nodiscard]] std::chrono::nanoseconds since(const Timestamp& start,
                                               const Capabilities& capabilities) const;
  void release();

 private:
  unsigned query_ = 0;
  uint64_t jumpsBefore_ = 0;
};

}  // namespace glblas::gl
