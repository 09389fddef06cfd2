// Allocation and copies.
#include <bit>

#include "api/rules.h"
#include "blas/elements.h"
#include "blas/transfers.h"

using namespace glblas;
using namespace glblas::api;

namespace {

HostMatrix hostMatrix(Pointer pointer, int64_t leading) {
  requireHost(pointer);
  return {static_cast<char*>(const_cast<void*>(pointer.address)), leading};
}

void copyToDevice(Call& call, Pointer to, const View& shape, Pointer from, int64_t hostLeading) {
  if (shape.empty()) return;
  const View target = call.output(to, shape);
  blas::upload(call.handle(), target, hostMatrix(from, hostLeading));
}

void copyToHost(Call& call, Pointer to, int64_t hostLeading, Pointer from, const View& shape) {
  if (shape.empty()) return;
  const View source = call.input(from, shape);
  blas::download(call.handle(), hostMatrix(to, hostLeading), source);
}

glblasMemcpyKind_t directionOf(Int kind, const void* dst, const void* src) {
  if (kind.value < glblasMemcpyInfer || kind.value > glblasMemcpyDeviceToDevice) {
    refuse("kind is ", kind.value,
           ", but must be glblasMemcpyInfer, glblasMemcpyDeviceToHost, glblasMemcpyHostToDevice or "
           "glblasMemcpyDeviceToDevice");
  }
  if (kind.value != glblasMemcpyInfer) return static_cast<glblasMemcpyKind_t>(kind.value);
  const Registry& registry = Registry::instance();
  if (!registry.isDeviceAddress(src)) return glblasMemcpyHostToDevice;
  return registry.isDeviceAddress(dst) ? glblasMemcpyDeviceToDevice : glblasMemcpyDeviceToHost;
}

void requireFloats(int elemSize) {
  if (elemSize != kFloatBytes) refuse("elemSize is ", elemSize, ", but must be 4, the size of a float");
}

/// A vector as one row, so that its increment is a leading dimension.
View rowOf(Int length, Int increment) {
  return matrixOf(1, sizeOf(length), increment);
}

}  // namespace

glblasMemory_t glblasMalloc(glblasHandle_t handle, size_t bytes) {
  glblasMemory_t memory = nullptr;
  guard(__func__, [&](Call& call) {
    memory = Registry::instance().add(std::make_shared<Allocation>(call.use(handle), bytes));
  });
  return memory;
}

glblasStatus_t glblasFree(glblasMemory_t memory) {
  return guard(__func__, [&](Call& call) {
    if (memory == nullptr) return;
    const DeviceAddress found = requireDevice(NAMED(memory));
    if (found.byteOffset != 0) {
      refuse("memory is ", found.byteOffset,
             " bytes into its allocation, but must be the address that glblasMalloc gave");
    }
    call.use(found.allocation->handle().token());
    if (!Registry::instance().removeAllocation(memory))
      refuse("memory is ", memory, ", which another thread has just freed");
  });
}

glblasStatus_t glblasGetPointerInfo(const void* address, glblasPointerInfo_t* info) {
  // The drop-in asks this of every operand, so a host address skips the guard.
  const Registry& registry = Registry::instance();
  if (info != nullptr && !registry.isDeviceAddress(info)) {
    *info = {};
    if (!registry.isDeviceAddress(address)) return GLBLAS_STATUS_SUCCESS;
  }
  return guard(__func__, [&](Call&) {
    requireHost(NAMED(info));
    const DeviceAddress found = requireDevice(NAMED(address));
    *info = {1, found.allocation->handle().token(),
             const_cast<char*>(static_cast<const char*>(address)) - found.byteOffset,
             found.allocation->bytes()};
  });
}

glblasStatus_t glblasMemcpy(void* dst, const void* src, size_t bytes, glblasMemcpyKind_t kind) {
  return guard(__func__, [&](Call& call) {
    const View shape = View::vector(floatsIn(NAMED(bytes)));
    const glblasMemcpyKind_t direction = directionOf(CODE(kind), dst, src);
    if (direction == glblasMemcpyHostToDevice) {
      copyToDevice(call, NAMED(dst), shape, NAMED(src), shape.rows());
    } else if (direction == glblasMemcpyDeviceToHost) {
      copyToHost(call, NAMED(dst), shape.rows(), NAMED(src), shape);
    } else {
      const View from = call.input(NAMED(src), shape);
      const View to = call.shiftedOutput(NAMED(dst), shape);
      call.submit([=](Device& device) { blas::copy(device, to, from); });
    }
  });
}

glblasStatus_t glblasMemset(glblasMemory_t dst, int value, size_t bytes) {
  return guard(__func__, [&](Call& call) {
    const View to = call.output(NAMED(dst), View::vector(floatsIn(NAMED(bytes))));
    const uint32_t word = static_cast<uint8_t>(value) * 0x01010101U;
    call.submit([=](Device& device) { blas::fill(device, to, std::bit_cast<float>(word)); });
  });
}

glblasStatus_t glblasSetVector(int n, int elemSize, const void* x, int incx, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    requireFloats(elemSize);
    copyToDevice(call, NAMED(y), rowOf(NAMED(n), NAMED(incy)), NAMED(x), atLeast(1, NAMED(incx)));
  });
}

glblasStatus_t glblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return guard(__func__, [&](Call& call) {
    requireFloats(elemSize);
    copyToHost(call, NAMED(y), atLeast(1, NAMED(incy)), NAMED(x), rowOf(NAMED(n), NAMED(incx)));
  });
}

glblasStatus_t glblasSetMatrix(int rows, int cols, int elemSize, const void* a, int lda, glblasMemory_t b,
                               int ldb) {
  return guard(__func__, [&](Call& call) {
    requireFloats(elemSize);
    const View shape = matrixOf(sizeOf(NAMED(rows)), sizeOf(NAMED(cols)), NAMED(ldb));
    copyToDevice(call, NAMED(b), shape, NAMED(a), atLeast(std::max(rows, 1), NAMED(lda)));
  });
}

glblasStatus_t glblasGetMatrix(int rows, int cols, int elemSize, const void* a, int lda, void* b, int ldb) {
  return guard(__func__, [&](Call& call) {
    requireFloats(elemSize);
    const View shape = matrixOf(sizeOf(NAMED(rows)), sizeOf(NAMED(cols)), NAMED(lda));
    copyToHost(call, NAMED(b), atLeast(std::max(rows, 1), NAMED(ldb)), NAMED(a), shape);
  });
}
