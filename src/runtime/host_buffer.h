// Host memory that transfers use without a further copy.
#pragma once

#include <memory>

#include "core/sizes.h"
#include "runtime/worker.h"

namespace glblas {

class Storage;

/// A place in a HostBuffer.
struct HostRegion {
  char* data = nullptr;
  /// The mapped buffer that holds it and its offset there in floats, or null if kernels cannot reach it.
  Storage* storage = nullptr;
  int64_t offset = 0;

  [[nodiscard]] HostRegion from(int64_t floats) const {
    return {data + floats * kFloatBytes, storage, offset + floats};
  }
};

/// A mapped buffer where the driver has them, and ordinary memory elsewhere.
class HostBuffer {
 public:
  HostBuffer(Worker& worker, int64_t floats);
  HostBuffer(const HostBuffer&) = delete;
  HostBuffer& operator=(const HostBuffer&) = delete;
  /// Waits for the commands that may use it.
  ~HostBuffer();

  [[nodiscard]] HostRegion at(int64_t offset) const;

 private:
  Worker& worker_;
  Storage* storage_ = nullptr;
  std::unique_ptr<char[]> ordinary_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
};

}  // namespace glblas
