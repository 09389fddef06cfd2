#include "api/call.h"

#include <cstdio>

#include "core/overlap.h"
#include "core/settings.h"

namespace glblas::api {
namespace {

/// No destructor, so that exit handlers can still fail and read why.
thread_local std::array<char, 4096> lastSentence{};

std::string describe(const View& view) {
  return concat(view.rows(), view.cols() == 1 ? "" : concat("x", view.cols()),
                view.batches() == 1 ? "" : concat(" in ", view.batches(), " batches"));
}

/// The elements that a shape needs after its address, or -1 if no address space has so many.
int64_t elementsNeeded(const View& shape) {
  if (shape.batches() == 1) return shape.span().last + 1;
  int64_t batchReach = 0;
  int64_t elements = 0;
  if (__builtin_mul_overflow(shape.batches() - 1, shape.stride[kBatches], &batchReach) ||
      __builtin_add_overflow(batchReach, shape.slice(kBatches, 0, 1).span().last + 1, &elements)) {
    return -1;
  }
  return elements;
}

}  // namespace

void refuseAsHostAddress(Pointer pointer) {
  if (pointer.address == nullptr) refuse(pointer.name, " is NULL, but must be a host address");
  refuse(pointer.name, " is the device address ", pointer.address, ", but must be a host address");
}

DeviceAddress requireDevice(Pointer pointer) {
  Registry& registry = Registry::instance();
  if (!registry.isDeviceAddress(pointer.address)) {
    refuse(pointer.name, " is ", pointer.address == nullptr ? "" : "the host address ", pointer.address,
           ", but must be device memory from glblasMalloc");
  }
  DeviceAddress found = registry.findAllocation(pointer.address);
  if (!found.allocation) {
    refuse(pointer.name, " is ", pointer.address,
           ", which has been freed or lies outside its allocation, but must be live device memory");
  }
  return found;
}

View Call::add(Pointer pointer, const View& shape, Usage usage) {
  if (shape.empty()) return shape;
  DeviceAddress found = requireDevice(pointer);
  const NumberType type = shape.type;
  const int64_t start = type.elementsIn(static_cast<int64_t>(found.byteOffset));
  if (type.bytesOf(start) != found.byteOffset) {
    refuse(pointer.name, " is ", found.byteOffset,
           " bytes into its allocation, but must be at a multiple of ", type.bytes());
  }
  Handle* owner = &found.allocation->handle();
  if (handle_ != nullptr && owner != handle_) {
    refuse(pointer.name, " belongs to another handle than ",
           operands_.size() == 0 ? "the one given" : operands_[0].name, ", but one call works on one handle");
  }
  const int64_t available = type.elementsIn(static_cast<int64_t>(found.allocation->bytes())) - start;
  const int64_t needed = elementsNeeded(shape);
  if (needed < 0 || needed > available) {
    fail(GLBLAS_STATUS_DIMENSION_OVERFLOW, pointer.name, " (", describe(shape), ") spans ",
         needed < 0 ? "more than 2^63" : concat(needed), " ", type.name(), "s, but its allocation has only ",
         available, " from that address on");
  }
  handle_ = owner;
  const View& view = operands_.add({pointer.name, shape.in(found.allocation->storage(), start), usage}).view;
  held_.add(std::move(found.allocation));
  handle_->worker().checkHealth();
  return view;
}

View Call::input(Pointer pointer, const View& shape) {
  return add(pointer, shape, Usage::kInput);
}

View Call::output(Pointer pointer, const View& shape) {
  const View view = add(pointer, shape, Usage::kOutput);
  if (!view.empty()) requireSeparate(operands_[operands_.size() - 1], false);
  return view;
}

View Call::shiftedOutput(Pointer pointer, const View& shape) {
  const View view = add(pointer, shape, Usage::kOutput);
  if (!view.empty()) requireSeparate(operands_[operands_.size() - 1], true);
  return view;
}

void Call::requireSeparate(const Placed& written, bool allowsShift) const {
  if (batchesOverlap(written.view)) {
    refuse("the batches of ", written.name, " overlap at a stride of ", written.view.stride[kBatches],
           ", but each must have elements of its own");
  }
  for (const Placed& other : operands_) {
    if (&other == &written || other.view.storage != written.view.storage) continue;
    if (other.usage == Usage::kInputOrOutput && sameElements(other.view, written.view)) continue;
    if (allowsShift && other.view.stride == written.view.stride) continue;
    if (shareElement(other.view, written.view)) {
      refuse(written.name, " is written and overlaps ", other.name, ", but the two must share no element");
    }
  }
}

const std::shared_ptr<Handle>& Call::use(glblasHandle_t token) {
  std::shared_ptr<Handle> named = Registry::instance().findHandle(token);
  if (!named) refuse("handle is ", token, ", but must come from glblasCreate and not have been destroyed");
  if (handle_ != nullptr && handle_ != named.get())
    refuse("the operands belong to another handle than the one given");
  namedHandle_ = std::move(named);
  handle_ = namedHandle_.get();
  return namedHandle_;
}

void Call::log() const {
  if (skipsLog_ || (handle_ == nullptr ? !environmentLogs() : !handle_->logs())) return;
  std::string line = concat("glblas: ", routine_);
  for (const Placed& operand : operands_) line += concat(" ", operand.name, "[", describe(operand.view), "]");
  std::fprintf(stderr, "%s\n", line.c_str());
}

glblasStatus_t Call::report() const noexcept {
  glblasStatus_t status = GLBLAS_STATUS_EXECUTION_FAILED;
  const auto record = [&](const char* cause) {
    std::snprintf(lastSentence.data(), lastSentence.size(), "%s: %s.", routine_, cause);
  };
  try {
    throw;
  } catch (const Error& error) {
    status = error.status();
    record(error.what());
  } catch (const std::bad_alloc& error) {
    status = GLBLAS_STATUS_ALLOC_FAILED;
    record(causeOf(error));
  } catch (const std::exception& error) {
    record(error.what());
  }
  if (handle_ == nullptr ? environmentLogs() : handle_->logs())
    std::fprintf(stderr, "glblas: %s\n", lastSentence.data());
  return status;
}

const char* lastError() {
  return lastSentence.data();
}

}  // namespace glblas::api
