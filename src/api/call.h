// One call of the C interface: finds the operands' handle, checks bounds, turns exceptions into statuses.
#pragma once

#include <glblas.h>

#include <array>
#include <memory>
#include <optional>

#include "core/error.h"
#include "core/small_list.h"
#include "host/thread.h"
#include "runtime/process.h"
#include "runtime/registry.h"

namespace glblas::api {

/// An argument with the name that it has in the public header.
template <class Value>
struct Named {
  const char* name;
  Value value;
};

#define NAMED(argument)                      \
  ::glblas::api::Named<decltype(argument)> { \
    #argument, argument                      \
  }

struct Pointer {
  std::string_view name;
  const void* address;

  Pointer(std::string_view pointerName, const void* pointerAddress)
      : name(pointerName), address(pointerAddress) {}
  template <class Type>
  Pointer(Named<Type*> named) : Pointer(named.name, named.value) {}  // NOLINT(google-explicit-constructor)
};

class Call {
 public:
  explicit Call(const char* routine) : routine_(routine) {}

  /// Places `shape` at a device address. An empty shape is never touched, so its address may be anything.
  View input(Pointer pointer, const View& shape);
  /// An input that may share elements with an output only by being the very same view.
  View inputOrOutput(Pointer pointer, const View& shape) {
    return add(pointer, shape, Usage::kInputOrOutput);
  }
  /// Must come after the inputs that it has to stay clear of. Refuses one that shares an element with them.
  View output(Pointer pointer, const View& shape);
  /// An output that may overlap an input if the two have the same strides, as in memmove.
  View shiftedOutput(Pointer pointer, const View& shape);

  /// Makes this the call's handle. Refuses one that is not live, or that differs from the operands'.
  const std::shared_ptr<Handle>& use(glblasHandle_t token);
  /// The handle of the operands so far, of which there must be one.
  [[nodiscard]] Handle& handle() const { return *handle_; }

  /// A call with no operands has no device, and computes nothing.
  void requireSupport(NumberType type) const {
    if (handle_ != nullptr) handle_->requireSupport(type);
  }

  /// Queues `command(Device&)`, unless every operand was empty.
  template <class Command>
  void submit(Command command) {
    if (handle_ != nullptr) handle_->worker().post(std::move(command));
  }

  void log() const;
  /// Keeps this call out of the log, unless it fails.
  void skipLog() { skipsLog_ = true; }
  /// Records the exception in flight as this thread's last error.
  [[nodiscard]] glblasStatus_t report() const noexcept;

 private:
  enum class Usage { kInput, kInputOrOutput, kOutput };
  struct Placed {
    std::string_view name;
    View view;
    Usage usage;
  };
  static constexpr size_t kMaxOperands = 14;

  /// Only those in use are made and destroyed, since most calls have few.
  class HeldAllocations {
   public:
    HeldAllocations() {}  // NOLINT(modernize-use-equals-default): the union needs it
    HeldAllocations(const HeldAllocations&) = delete;
    HeldAllocations& operator=(const HeldAllocations&) = delete;
    ~HeldAllocations() { std::destroy_n(items_.data(), count_); }
    void add(std::shared_ptr<Allocation> allocation) {
      std::construct_at(&items_.at(count_++), std::move(allocation));
    }

   private:
    size_t count_ = 0;
    union {
      std::array<std::shared_ptr<Allocation>, kMaxOperands> items_;
    };
  };

  View add(Pointer pointer, const View& shape, Usage usage);
  void requireSeparate(const Placed& written, bool allowsShift) const;

  NoCancellation noCancellation_;  // First, since letting go of the others may wait.
  const char* routine_;
  bool skipsLog_ = false;
  Handle* handle_ = nullptr;
  std::shared_ptr<Handle> namedHandle_;
  SmallList<Placed, kMaxOperands> operands_;
  /// Keeps the operands alive until the command is queued, should another thread free them.
  HeldAllocations held_;
};

/// The guard around every exported function that needs no driver.
template <class Body>
glblasStatus_t guardOnHost(const char* routine, const Body& body) noexcept {
  Call call(routine);
  try {
    body(call);
    call.log();
    return GLBLAS_STATUS_SUCCESS;
  } catch (...) {
    return call.report();
  }
}

/// The guard around every other one.
template <class Body>
glblasStatus_t guard(const char* routine, const Body& body) noexcept {
  return guardOnHost(routine, [&](Call& call) {
    requireUsableProcess();
    body(call);
    catchUpIfThreadIsEnding();
  });
}

/// The guard around one that only frees. An exit frees everything, so an exit handler's cleaning up succeeds.
template <class Body>
glblasStatus_t guardRelease(const char* routine, const Body& body) noexcept {
  return isExiting() ? GLBLAS_STATUS_SUCCESS : guard(routine, body);
}

/// The guard around one that only waits, which an exit leaves possible: it has finished the queued work.
template <class Body>
glblasStatus_t guardWait(const char* routine, const Body& body) noexcept {
  return guardOnHost(routine, [&](Call& call) {
    if (!isExiting()) requireUsableProcess();
    body(call);
  });
}

inline bool isHostAddress(const void* address) {
  return address != nullptr && !Registry::instance().isDeviceAddress(address);
}

[[noreturn]] void refuseAsHostAddress(Pointer pointer);
inline void requireHost(Pointer pointer) {
  if (!isHostAddress(pointer.address)) refuseAsHostAddress(pointer);
}

/// Refuses anything but an address inside a live allocation.
DeviceAddress requireDevice(Pointer pointer);

const char* lastError();

}  // namespace glblas::api
