#include "gl/timeline.h"

#include <epoxy/gl.h>

#include <array>

#include "core/error.h"
#include "gl/context.h"

namespace glblas::gl {
namespace {

constexpr GLsizeiptr kBusyworkBytes = 4;

}  // namespace

Timeline::Timeline(const Driver& driver) {
  if (!driver.signalsIdleFencesEarly) return;
  glBindBuffer(GL_COPY_READ_BUFFER, busywork_.emplace(Object::Kind::kBuffer).name());
  // A driver may skip a copy of bytes that were never set.
  constexpr std::array<char, 2 * kBusyworkBytes> kZeros{};
  glBufferData(GL_COPY_READ_BUFFER, kZeros.size(), kZeros.data(), GL_STATIC_COPY);
}

Timeline::~Timeline() {
  for (void* fence : pending_) glDeleteSync(static_cast<GLsync>(fence));
}

uint64_t Timeline::mark() {
  constexpr size_t kMostPending = 32;
  if (pending_.size() >= kMostPending) waitFor(reached_ + 1);
  if (busywork_)
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER, 0, kBusyworkBytes, kBusyworkBytes);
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
  const GLenum outcome = glClientWaitSync(
      static_cast<GLsync>(pending_.at(static_cast<size_t>(point - reached_ - 1))), 0, nanoseconds);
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
