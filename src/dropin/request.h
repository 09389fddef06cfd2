// One call of the drop-in, in the native routines' terms.
#pragma once

#include <glblas.h>

#include "core/small_list.h"
#include "dropin/interface.h"
#include "dropin/number.h"
#include "routines/reader.h"

namespace glblas::dropin {

/// False for a freed device address too.
bool isHostAddress(const void* address);

class Request {
 public:
  /// `passed` are the arguments as the interface has them, but with every scalar by address.
  Request(const Export& exported, std::span<const Value> passed);

  /// As the generic routine takes them after the type.
  [[nodiscard]] std::span<const Value> values() const { return values_; }
  [[nodiscard]] bool anyIsOnDevice() const { return std::ranges::count(isOnDevice_, true) > 0; }
  /// The handle of the device arrays, or else of the device scalars. Null if none is live.
  [[nodiscard]] glblasHandle_t handle() const { return handle_; }

  /// Waits for scalars in device memory. The task means nothing if there is then a bad position.
  Task readTask();
  /// The number that the interface's error handler gives the first bad argument, or 0.
  [[nodiscard]] int badPosition() const { return badPosition_; }
  /// Stores a native result where the interface does that, and gives what the interface returns.
  [[nodiscard]] Number deliver(Number result) const;
  /// Such as "cblas_sgemm m=2 n=3 k=4".
  [[nodiscard]] std::string describe() const;

 private:
  const Export& exported_;
  int64_t layout_ = kColMajor;
  int badPosition_ = 0;
  glblasHandle_t handle_ = nullptr;
  SmallList<Value, Signature::kMostParameters> values_;
  std::array<bool, Signature::kMostParameters> isOnDevice_{};
};

}  // namespace glblas::dropin
