// The thread that owns a device, and its bounded queue of commands.
#pragma once

#include <array>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <new>
#include <vector>

#include "core/settings.h"
#include "host/signal.h"
#include "host/thread.h"
#include "runtime/process.h"

namespace glblas {

class Device;

class Worker {
 public:
  /// Opens the device on the new thread, and fails as that does.
  explicit Worker(const Settings& settings);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Runs what is queued, waits for the device and closes it.
  ~Worker();

  /// Queues `command(Device&)`, waiting only while the queue is full. If it throws, the worker has failed for
  /// good: later commands are dropped, and every call here reports the failure.
  template <class Command>
  uint64_t post(Command command) {
    static_assert(sizeof(Command) <= kCommandBytes);
    checkHealth();
    const std::scoped_lock lock(producerMutex_);
    Slot& slot = nextSlot();
    new (slot.bytes.data()) Command(std::move(command));
    slot.consume = [](void* bytes, Device* device) {
      auto* stored = static_cast<Command*>(bytes);
      const std::unique_ptr<Command, Destroy> destroyed(stored);
      if (device != nullptr) (*stored)(*device);
    };
    const uint64_t ticket = ++posted_;
    work_.notify();
    return ticket;
  }

  /// Runs `command(Device&)` after those already queued and waits for it. What it throws reaches the caller,
  /// and fails the worker only if the device itself failed.
  void call(const std::function<void(Device&)>& command);

  [[nodiscard]] bool isIdle() const { return consumed_ == posted_; }
  /// Waits until the device has finished every command so far.
  void finish();
  /// Waits until the command with this ticket has been issued.
  void waitFor(uint64_t ticket);
  void checkHealth() const {
    if (state_ != State::kWorking) reportFailure();
  }

 private:
  static constexpr size_t kCommandBytes = 432;
  static constexpr uint64_t kSlots = 256;
  /// A caller that waits for room then stays off the cache lines that the worker is using.
  static constexpr uint64_t kSlotsFreedTogether = kSlots / 4;
  static constexpr size_t kCacheLine = 64;

  /// A retired worker has finished its work because the process is exiting, and takes no more.
  enum class State { kWorking, kFailed, kRetired };

  struct alignas(kCacheLine) Slot {
    void (*consume)(void* bytes, Device* device);
    alignas(std::max_align_t) std::array<std::byte, kCommandBytes> bytes;
  };
  struct Destroy {
    template <class Command>
    void operator()(Command* command) const {
      command->~Command();
    }
  };

  Slot& nextSlot();
  static void prefetch(const Slot& slot);
  void runOrDrop(Slot& slot, Device& device);
  void announce(uint64_t consumed);
  void serve(Device& device);
  template <class Action>
  void runIfWorking(const Action& action);
  void catchUp();
  void retire();
  void leaveDriver();
  void recordFailure(const char* sentence);
  [[noreturn]] void reportFailure() const;

  std::vector<Slot> slots_{kSlots};
  std::atomic<bool> isStarting_{true};
  std::atomic<bool> isClosing_{false};
  std::atomic<bool> mustRetire_{false};
  std::atomic<bool> hasLeftDriver_{false};
  std::atomic<State> state_{State::kWorking};
  std::array<char, 1024> failure_{};
  Signal work_;
  Signal progress_;
  alignas(kCacheLine) std::mutex producerMutex_;
  uint64_t freeUntil_ = kSlots;
  alignas(kCacheLine) std::atomic<uint64_t> posted_{0};
  alignas(kCacheLine) std::atomic<uint64_t> consumed_{0};
  alignas(kCacheLine) std::atomic<uint64_t> freed_{0};
  ExitDuty exitDuty_{{.catchUp = [this] { catchUp(); }, .retire = [this] { retire(); }}};
  Thread thread_;
};

}  // namespace glblas
