// What a glblasHandle_t stands for.
#pragma once

#include "runtime/staging.h"
#include "runtime/tuning.h"
#include "runtime/worker.h"

namespace glblas {

class Handle {
 public:
  explicit Handle(const Settings& settings);

  /// The value that callers hold. Never reused, so a destroyed handle is always recognised.
  [[nodiscard]] glblasHandle_t token() const { return token_; }
  [[nodiscard]] const glblasDeviceInfo_t& info() const { return info_; }
  [[nodiscard]] bool logs() const { return logs_; }
  Worker& worker() { return worker_; }
  Staging& staging() { return *staging_; }

 private:
  Worker worker_;
  std::optional<Staging> staging_;
  glblasDeviceInfo_t info_{};
  glblasHandle_t token_;
  bool logs_;
};

/// Device memory from glblasMalloc. Its texture is freed, in queue order, when the last call has let go of
/// it.
class Allocation {
 public:
  Allocation(std::shared_ptr<Handle> handle, size_t bytes);
  Allocation(const Allocation&) = delete;
  Allocation& operator=(const Allocation&) = delete;
  ~Allocation();

  [[nodiscard]] Handle& handle() const { return *handle_; }
  [[nodiscard]] Storage* storage() const { return storage_; }
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  std::shared_ptr<Handle> handle_;
  size_t bytes_;
  Storage* storage_ = nullptr;
};

}  // namespace glblas
