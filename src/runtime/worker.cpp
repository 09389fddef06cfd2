#include "runtime/worker.h"

#include <future>
#include <optional>

#include "core/error.h"
#include "runtime/device.h"
#include "runtime/thread.h"

namespace glblas {

Worker::Worker(const Settings& settings) {
  const auto opened = std::make_shared<std::promise<void>>();
  std::future<void> outcome = opened->get_future();
  thread_ = startThread("glblas", [this, opened, &settings] {
    std::optional<Device> device;
    try {
      device.emplace(settings);
    } catch (...) {
      opened->set_exception(std::current_exception());
      return;
    }
    opened->set_value();
    serve(*device);
  });
  try {
    outcome.get();
  } catch (...) {
    thread_.join();
    throw;
  }
}

Worker::~Worker() {
  isClosing_ = true;
  work_.notify();
  thread_.join();
}

Worker::Slot& Worker::nextSlot() {
  const uint64_t index = posted_;
  if (index == freeUntil_) {
    // Waiting for a good part of the queue keeps the two threads off each other's cache lines.
    progress_.waitUntil([&] { return consumed_ + kSlots / 2 >= index; });
    freeUntil_ = consumed_ + kSlots;
  }
  return slots_[index % kSlots];
}

void Worker::serve(Device& device) {
  constexpr std::chrono::microseconds kFlushDelay{3};
  uint64_t next = 0;
  const auto hasWork = [&] { return posted_ != next || isClosing_; };
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (const std::exception& error) {
      recordFailure(error.what());
    }
  };
  while (true) {
    if (!spinUntil(hasWork, kFlushDelay)) {
      device.flush();
      work_.waitUntil(hasWork);
    }
    const uint64_t available = posted_;
    if (available == next) break;
    while (next != available) {
      Slot& slot = slots_[next % kSlots];
      guarded([&] { slot.consume(slot.bytes.data(), hasFailed_ ? nullptr : &device); });
      consumed_ = ++next;
      progress_.notify();
    }
  }
  guarded([&] { device.finish(); });
}

void Worker::call(const std::function<void(Device&)>& command) {
  std::exception_ptr thrown;
  waitFor(post([&](Device& device) {
    try {
      command(device);
    } catch (const Error& error) {
      if (error.status() == GLBLAS_STATUS_EXECUTION_FAILED) throw;
      thrown = std::current_exception();
    }
  }));
  if (thrown) std::rethrow_exception(thrown);
}

void Worker::finish() {
  waitFor(post([](Device& device) { device.finish(); }));
}

void Worker::waitFor(uint64_t ticket) {
  progress_.waitUntil([&] { return consumed_ >= ticket; });
  checkHealth();
}

void Worker::recordFailure(const char* sentence) {
  if (hasFailed_) return;
  std::string_view(sentence).copy(failure_.data(), failure_.size() - 1);
  hasFailed_ = true;
}

void Worker::reportFailure() const {
  fail(GLBLAS_STATUS_EXECUTION_FAILED, "the handle has failed and must be destroyed, because ",
       failure_.data());
}

}  // namespace glblas
