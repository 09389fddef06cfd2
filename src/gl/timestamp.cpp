#include "gl/timestamp.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "gl/context.h"

namespace glblas::gl {
namespace {

int clockBits(const Capabilities& capabilities) {
  GLint bits = 0;
  (capabilities.isGles ? glGetQueryivEXT : glGetQueryiv)(GL_TIMESTAMP, GL_QUERY_COUNTER_BITS, &bits);
  return std::min(bits, 64);
}

/// GLES reports a jump of the clock once, so the context's one thread counts them.
uint64_t countJumps(const Capabilities& capabilities) {
  thread_local uint64_t jumps = 0;
  GLint hasJumped = 0;
  if (capabilities.isGles) glGetIntegerv(GL_GPU_DISJOINT_EXT, &hasJumped);
  return jumps += hasJumped != 0 ? 1 : 0;
}

uint64_t ticksOf(GLuint query, const Capabilities& capabilities) {
  GLuint64 ticks = 0;
  (capabilities.isGles ? glGetQueryObjectui64vEXT : glGetQueryObjectui64v)(query, GL_QUERY_RESULT, &ticks);
  return ticks;
}

}  // namespace

bool Timestamp::isAvailable(const Capabilities& capabilities) {
  return capabilities.hasTimestamps && clockBits(capabilities) > 0;
}

void Timestamp::record(const Capabilities& capabilities) {
  if (query_ == 0) glGenQueries(1, &query_);
  jumpsBefore_ = countJumps(capabilities);
  (capabilities.isGles ? glQueryCounterEXT : glQueryCounter)(query_, GL_TIMESTAMP);
  checkErrors("recording a timestamp");
}

std::chrono::nanoseconds Timestamp::since(const Timestamp& start, const Capabilities& capabilities) const {
  const uint64_t ticks = ticksOf(query_, capabilities) - ticksOf(start.query_, capabilities);
  checkResults("reading a timestamp");
  if (countJumps(capabilities) != std::min(jumpsBefore_, start.jumpsBefore_)) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED,
         "the device's clock jumped after the events were recorded, as it can when its power state changes; "
         "record them again");
  }
  // A narrow clock wraps.
  const int unusedBits = 64 - clockBits(capabilities);
  return std::chrono::nanoseconds(static_cast<int64_t>(ticks << unusedBits) >> unusedBits);
}

void Timestamp::release() {
  if (const GLuint query = std::exchange(query_, 0); query != 0) glDeleteQueries(1, &query);
}

}  // namespace glblas::gl
