// What a glblasEvent_t stands for.
#pragma once

#include <chrono>

#include "runtime/handle.h"

namespace glblas {

namespace gl {
class Timeline;
}

class Event final : public Resource {
 public:
  static constexpr const char* kMakers = "glblasEventCreate";

  explicit Event(std::shared_ptr<Handle> owner);
  ~Event() override;

  void record();
  [[nodiscard]] bool isRecorded() const;
  /// Never waits behind the worker's queue.
  bool isDone();
  void wait();
  /// Waits for both events, which must have been recorded.
  std::chrono::nanoseconds timeSince(const Event& start);

 private:
  struct State;

  [[nodiscard]] bool isKnownDone() const;

  /// Queued commands point to it, and the last of them frees it.
  std::unique_ptr<State> state_;
  const gl::Timeline* timeline_ = nullptr;
};

}  // namespace glblas
