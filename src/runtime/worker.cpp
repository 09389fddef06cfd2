#include "runtime/worker.h"

#include <future>
#include <tuple>

#include "core/error.h"
#include "runtime/device.h"
#include "runtime/fork_gate.h"

namespace glblas {
namespace {

/// A driver may itself call exit(), and its worker must not then wait for itself.
thread_local const Worker* threadsWorker = nullptr;

}  // namespace

Worker::Worker(const Settings& settings) {
  const auto opened = std::make_shared<std::promise<void>>();
  std::future<void> outcome = opened->get_future();
  const auto life = [this, opened, &settings] {
    threadsWorker = this;
    std::unique_ptr<Device> device;
    {
      const InsideDriver inside;
      try {
        device = std::make_unique<Device>(settings);
      } catch (...) {
        opened->set_exception(std::current_exception());
      }
      renewExitHandler();
    }
    isStarting_ = false;
    progress_.notify();
    if (device) {
      opened->set_value();
      serve(*device);
    }
    const InsideDriver inside;
    // Once the exit has gone ahead, the driver may not even be asked to free anything.
    if (hasLeftDriver_) std::ignore = device.release();
    device.reset();
    leaveDriver();
  };
  try {
    thread_ = Thread("glblas", life, Thread::kDriversStack);
    outcome.get();
  } catch (...) {
    thread_.join();
    // An exit must not wait for a thread that could not be started.
    isStarting_ = false;
    leaveDriver();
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
    progress_.waitUntil([&] { return freed_ + kSlots > index; });
    freeUntil_ = freed_ + kSlots;
  }
  return slots_[index % kSlots];
}

template <class Action>
void Worker::runIfWorking(const Action& action) {
  if (state_ != State::kWorking) return;
  try {
    action();
  } catch (const std::exception& error) {
    recordFailure(causeOf(error));
  }
}

void Worker::prefetch(const Slot& slot) {
  for (size_t at = 0; at < sizeof(Slot); at += kCacheLine)
    __builtin_prefetch(reinterpret_cast<const char*>(&slot) + at);
}

void Worker::runOrDrop(Slot& slot, Device& device) {
  if (state_ == State::kRetired) recordFailure("the process is exiting");
  if (state_ == State::kFailed) slot.consume(slot.bytes.data(), nullptr);
  runIfWorking([&] { slot.consume(slot.bytes.data(), &device); });
}

void Worker::announce(uint64_t consumed) {
  consumed_ = consumed;
  if (consumed % kSlotsFreedTogether == 0) freed_ = consumed;
  progress_.notify();
}

void Worker::serve(Device& device) {
  constexpr std::chrono::microseconds kFlushDelay{3};
  uint64_t next = 0;
  uint64_t programs = gl::Program::compiledInProcess();
  const auto hasWork = [&] { return posted_ != next || isClosing_ || mustRetire_; };
  for (bool isLastRound = false; !isLastRound;) {
    if (!spinUntil(hasWork, kFlushDelay)) {
      runIfWorking([&] {
        const InsideDriver inside;
        device.flush();
      });
      work_.waitUntil(hasWork);
    }
    const InsideDriver inside;
    // Read before posted_, so that the round includes every command that came before either request.
    isLastRound = isClosing_;
    const bool retires = mustRetire_ && mustRetire_.exchange(false);
    for (const uint64_t available = posted_; next != available;) {
      if (next + 1 != available) prefetch(slots_[(next + 1) % kSlots]);
      runOrDrop(slots_[next % kSlots], device);
      if (const uint64_t now = gl::Program::compiledInProcess(); std::exchange(programs, now) != now)
        renewExitHandler();
      announce(++next);
    }
    if (isLastRound || retires) runIfWorking([&] { device.finish(); });
    if (retires && !isLastRound) {
      if (state_ == State::kWorking) state_ = State::kRetired;
      gl::leaveContext();
      leaveDriver();
    }
  }
}

void Worker::catchUp() {
  if (threadsWorker == this) return;
  progress_.waitUntil([&, ticket = posted_.load()] { return !isStarting_ && consumed_ >= ticket; });
}

void Worker::retire() {
  if (threadsWorker == this) return;
  mustRetire_ = true;
  work_.notify();
  progress_.waitUntil([&] { return hasLeftDriver_.load(); });
}

void Worker::leaveDriver() {
  hasLeftDriver_ = true;
  progress_.notify();
}

void Worker::call(const std::function<void(Device&)>& command) {
  std::exception_ptr thrown;
  waitFor(post([&](Device& device) {
    try {
      command(device);
    } catch (const Error& error) {
      if (error.status() == GLBLAS_STATUS_EXECUTION_FAILED) throw;
      thrown = std::current_exception();
    } catch (const std::bad_alloc&) {
      thrown = std::current_exception();
    }
  }));
  if (thrown) std::rethrow_exception(thrown);
}

void Worker::finish() {
  if (state_ == State::kRetired) return;
  waitFor(post([](Device& device) { device.finish(); }));
}

void Worker::waitFor(uint64_t ticket) {
  progress_.waitUntil([&] { return consumed_ >= ticket; });
  checkHealth();
}

void Worker::recordFailure(const char* sentence) {
  std::string_view(sentence).copy(failure_.data(), failure_.size() - 1);
  state_ = State::kFailed;
}

void Worker::reportFailure() const {
  if (state_ == State::kRetired) failAsExiting();
  fail(GLBLAS_STATUS_EXECUTION_FAILED, "the handle has failed and must be destroyed, because ",
       failure_.data());
}

}  // namespace glblas
