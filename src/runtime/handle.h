// What a glblasHandle_t stands for, and what is made from one.
#pragma once

#include "gl/drivers.h"
#include "runtime/staging.h"
#include "runtime/tuning.h"
#include "runtime/worker.h"

namespace glblas {

/// A value for callers to hold. Never reused, so a destroyed object is always recognised.
void* newToken();

class Handle {
 public:
  explicit Handle(const Settings& settings);

  [[nodiscard]] glblasHandle_t token() const { return token_; }
  [[nodiscard]] const glblasDeviceInfo_t& info() const { return info_; }
  [[nodiscard]] const gl::Driver& driver() const { return driver_; }
  [[nodiscard]] bool logs() const { return logs_; }
  Worker& worker() { return worker_; }
  Staging& staging() { return *staging_; }
  void requireSupport(NumberType type) const {
    if (type.real() == kDouble && !hasDoubles_) failWithoutDoubles(type);
  }
  /// At least one. Fails past the largest allocation.
  [[nodiscard]] int64_t texelsToAllocate(size_t bytes) const;

 private:
  [[noreturn]] void failWithoutDoubles(NumberType type) const;

  Worker worker_;
  std::optional<Staging> staging_;
  glblasDeviceInfo_t info_{};
  gl::Driver driver_;
  glblasHandle_t token_;
  bool logs_;
  bool hasDoubles_ = false;
};

/// Something made from a handle, which it keeps open.
class Resource {
 public:
  Resource(const Resource&) = delete;
  Resource& operator=(const Resource&) = delete;
  virtual ~Resource() = default;

  [[nodiscard]] Handle& handle() const { return *handle_; }

 protected:
  explicit Resource(std::shared_ptr<Handle> owner) : handle_(std::move(owner)) {}

  /// Queues the command that frees what the resource has on the device.
  template <class Command>
  void postRelease(Command command) const noexcept {
    try {
      handle_->worker().post(std::move(command));
    } catch (const std::exception&) {
      // A failed worker frees everything when it closes.
    }
  }

 private:
  std::shared_ptr<Handle> handle_;
};

/// Device memory from glblasMalloc. Its texture is freed, in queue order, after the last call that uses it.
class Allocation final : public Resource {
 public:
  Allocation(std::shared_ptr<Handle> owner, size_t bytes);
  ~Allocation() override;

  [[nodiscard]] Storage* storage() const { return storage_; }
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  size_t bytes_;
  Storage* storage_ = nullptr;
};

/// Host memory from glblasMallocHost.
class HostAllocation final : public Resource {
 public:
  HostAllocation(std::shared_ptr<Handle> owner, size_t bytes);

  [[nodiscard]] const HostBuffer& buffer() const { return buffer_; }
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  size_t bytes_;
  HostBuffer buffer_;
};

}  // namespace glblas
