#include "runtime/event.h"

#include "gl/timestamp.h"
#include "runtime/device.h"

namespace glblas {

struct Event::State {
  std::mutex recording;
  /// Records that callers have queued, and those of them that the worker has issued.
  std::atomic<uint64_t> queued{0};
  std::atomic<uint64_t> issued{0};
  /// The timeline's point for the last one issued.
  std::atomic<uint64_t> point{0};
  std::atomic<bool> isPollQueued{false};

  // Only the worker touches the rest.
  bool hasDeviceClock = false;
  gl::Timestamp deviceTime;
  std::chrono::steady_clock::time_point hostTime;

  void issue(Device& device, uint64_t record) {
    device.launchHeld();
    if (hasDeviceClock) deviceTime.record(device.capabilities());
    point = device.mark();
    if (!hasDeviceClock) {
      // The worker stands in for the clock: it waits for the device, and then reads the host's.
      device.timeline().waitFor(point);
      hostTime = std::chrono::steady_clock::now();
    }
    issued = record;
  }
};

Event::Event(std::shared_ptr<Handle> owner) : Resource(std::move(owner)), state_(std::make_unique<State>()) {
  handle().worker().call([&](Device& device) {
    timeline_ = &device.timeline();
    state_->hasDeviceClock = gl::Timestamp::isAvailable(device.capabilities());
  });
}

Event::~Event() {
  postRelease([state = std::move(state_)](Device&) { state->deviceTime.release(); });
}

void Event::record() {
  const std::scoped_lock lock(state_->recording);
  const uint64_t record = state_->queued + 1;
  handle().worker().post([state = state_.get(), record](Device& device) { state->issue(device, record); });
  state_->queued = record;
}

bool Event::isRecorded() const {
  return state_->queued > 0;
}

bool Event::isKnownDone() const {
  handle().worker().checkHealth();
  const uint64_t queued = state_->queued;
  return state_->issued >= queued && state_->point <= timeline_->reached();
}

bool Event::isDone() {
  if (isKnownDone()) return true;
  const auto poll = [state = state_.get()](Device& device) {
    device.timeline().hasReached(state->point);
    state->isPollQueued = false;
  };
  // Only the worker can ask the driver. A busy one is left a note, whose answer a later query finds.
  Worker& worker = handle().worker();
  if (worker.isIdle()) {
    worker.call(poll);
  } else if (!state_->isPollQueued.exchange(true)) {
    worker.post(poll);
  }
  return isKnownDone();
}

void Event::wait() {
  if (isKnownDone()) return;
  handle().worker().call([&](Device& device) { device.timeline().waitFor(state_->point); });
}

std::chrono::nanoseconds Event::timeSince(const Event& start) {
  std::chrono::nanoseconds time{};
  handle().worker().call([&](Device& device) {
    const State& first = *start.state_;
    device.timeline().waitFor(std::max<uint64_t>(first.point, state_->point));
    time = state_->hasDeviceClock ? state_->deviceTime.since(first.deviceTime, device.capabilities())
                                  : state_->hostTime - first.hostTime;
  });
  return time;
}

}  // namespace glblas
