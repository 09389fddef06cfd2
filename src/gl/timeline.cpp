#include "gl/timeline.h"

#include <epoxy/gl.h>

#include "core/error.h"
#include "gl/context.h"

namespace glblas::gl {

Timeline::~Timeline() {
  for (void* fence : pending_) glDeleteSync(static_cast<GLsync>(fence));
}

uint64_t Timeline::mark() {
  constexpr size_t kMostPending = 32;
  if (pending_.size() >= kMostPending) waitFor(reached_ + 1);
  void*& fence = pending_.emplace_back();
  fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  flush();
  if (fence == nullptr) {
    checkReset("making a fence");
    fail(GLBLAS_STATUS_EXECUTION_FAILED, "the driver could not make a fence");
  }
  return reached_ + pending_.size();
}

void Timeline::waitFor(uint64_t point) {
  constexpr uint64_t kOneSecond = 1'000'000'000;
  while (!advance(point, kOneSecond)) {
  }
}

bool Timeline::advance(uint64_t point, uint64_t nanoseconds) {
  if (point <= reached_) return true;
  const GLenum outcome =
      glClientWaitSync(static_cast<GLsync>(pending_.at(point - reached_ - 1)), 0, nanoseconds);
  // A lost context signals every fence, so the outcome alone proves nothing.
  checkResults("waiting for the device");
  if (outcome == GL_WAIT_FAILED)
    fail(GLBLAS_STATUS_EXECUTION_FAILED, "the driver failed while waiting for the device");
  if (outcome == GL_TIMEOUT_EXPIRED) return false;
  for (; reached_ < point; ++reached_) {
    glDeleteSync(static_cast<GLsync>(pending_.front()));
    pending_.pop_front();
  }
  return true;
}

}  // namespace glblas::gl
