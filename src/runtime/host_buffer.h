// Host memory that transfers use without a further copy.
#pragma once

#include <memory>

#include "host/copier.h"
#include "runtime/worker.h"

namespace glblas {

/// A place in a HostBuffer.
struct HostRegion {
  char* data = nullptr;
  /// The mapped buffer that holds it and its offset there in bytes, or null if kernels cannot reach it.
  Storage* storage = nullptr;
  int64_t offset = 0;

  [[nodiscard]] HostRegion from(int64_t bytes) const { return {data + bytes, storage, offset + bytes}; }
  /// A matrix like `shape` that fills the region with no gaps, as the host sees it and as kernels do.
  [[nodiscard]] HostView onHost(const View& shape) const { return {data, shape.withoutGaps()}; }
  [[nodiscard]] View onDevice(const View& shape) const {
    return shape.withoutGaps().in(storage, offset / shape.type.bytes());
  }
};

/// A mapped buffer where the driver has them, and ordinary memory elsewhere.
class HostBuffer {
 public:
  HostBuffer(Worker& worker, int64_t texels);
  HostBuffer(const HostBuffer&) = delete;
  HostBuffer& operator=(const HostBuffer&) = delete;
  /// Waits for the commands that may use it.
  ~HostBuffer();

  [[nodiscard]] HostRegion at(int64_t byteOffset) const;

 private:
  Worker& worker_;
  Storage* storage_ = nullptr;
  std::unique_ptr<char[]> ordinary_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page
};

}  // namespace glblas
