#include "runtime/host_buffer.h"

#include "runtime/device.h"

namespace glblas {

HostBuffer::HostBuffer(Worker& worker, int64_t texels) : worker_(worker) {
  worker.call([&](Device& device) {
    if (device.mapsHostMemory()) storage_ = device.allocateMapped(texels);
  });
  if (storage_ == nullptr) ordinary_.reset(new char[static_cast<size_t>(texels * kTexelBytes)]);
}

HostBuffer::~HostBuffer() {
  try {
    worker_.call([&](Device& device) { device.release(storage_); });
  } catch (const std::exception&) {
    // A failed worker runs nothing more, and frees its storage when it closes.
  }
}

HostRegion HostBuffer::at(int64_t byteOffset) const {
  char* start = storage_ == nullptr ? ordinary_.get() : static_cast<char*>(storage_->mapped());
  return HostRegion{start, storage_}.from(byteOffset);
}

}  // namespace glblas
