// Allocation and copies. Elements of any type move as words, which every device has.
#include <optional>

#include "api/rules.h"
#include "kernels/elementwise.h"
#include "transfers/direct.h"
#include "transfers/staged.h"

using namespace glblas;
using namespace glblas::api;

namespace {

enum class Wait { kYes, kNo };

/// The host's side of a copy.
struct HostSide {
  HostView elements;
  /// Keeps memory from glblasMallocHost alive, should another thread free it.
  std::shared_ptr<HostAllocation> allocation;
  /// Set if the device can use the memory as it is, with no staging.
  std::optional<HostRegion> direct;
};

HostSide hostSide(const Call& call, Pointer pointer, const View& shape, int64_t leading) {
  requireHost(pointer);
  const HostAddress found = Registry::instance().findHostAllocation(pointer.address);
  const View onHost = View::matrix(shape.type, shape.rows(), shape.cols(), leading);
  HostSide side{{static_cast<char*>(const_cast<void*>(pointer.address)), onHost.asWords()}, found.allocation};
  if (!found.allocation) return side;

  const int64_t needed = onHost.span().count();
  const int64_t available =
      shape.type.elementsIn(static_cast<int64_t>(found.allocation->bytes() - found.byteOffset));
  if (needed > available) {
    fail(GLBLAS_STATUS_DIMENSION_OVERFLOW, pointer.name, " spans ", needed, " ", shape.type.name(),
         "s, but its memory from glblasMallocHost has only ", available, " from that address on");
  }
  Handle& owner = found.allocation->handle();
  if (&owner == &call.handle() && shape.cols() == 1 && found.byteOffset % kWordBytes == 0) {
    side.direct = found.allocation->buffer().at(static_cast<int64_t>(found.byteOffset));
  } else {
    // Staging touches the memory at once, while a queued copy may still be using it.
    owner.worker().finish();
  }
  return side;
}

template <class Command>
void copyDirectly(Call& call, Wait wait, const Command& command) {
  call.submit(command);
  if (wait == Wait::kYes) call.handle().worker().finish();
}

void copyToDevice(Call& call, Pointer to, const View& shape, Pointer from, int64_t hostLeading,
                  Wait wait = Wait::kYes) {
  if (shape.empty()) return;
  const View target = call.output(to, shape).asWords();
  const HostSide host = hostSide(call, from, shape, hostLeading);
  if (host.direct) {
    copyDirectly(call, wait, [target, region = *host.direct](Device& device) {
      transfers::uploadDirectly(device, target, region);
    });
  } else {
    transfers::upload(call.handle(), target, host.elements);
  }
}

void copyToHost(Call& call, Pointer to, int64_t hostLeading, Pointer from, const View& shape,
                Wait wait = Wait::kYes) {
  if (shape.empty()) return;
  const View source = call.input(from, shape).asWords();
  const HostSide host = hostSide(call, to, shape, hostLeading);
  if (host.direct) {
    copyDirectly(call, wait, [source, region = *host.direct](Device& device) {
      transfers::downloadDirectly(device, region, source);
    });
  } else {
    transfers::download(call.handle(), host.elements, source);
  }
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

View wordsIn(size_t bytes) {
  if (bytes % kWordBytes != 0) refuse("bytes is ", bytes, ", but must be a multiple of ", kWordBytes);
  return View::vector(kWord, static_cast<int64_t>(bytes / kWordBytes));
}

void copyBytes(Call& call, void* dst, const void* src, size_t bytes, Int kind, Wait wait) {
  const View shape = wordsIn(bytes);
  const glblasMemcpyKind_t direction = directionOf(kind, dst, src);
  if (direction == glblasMemcpyHostToDevice) {
    copyToDevice(call, NAMED(dst), shape, NAMED(src), shape.rows(), wait);
  } else if (direction == glblasMemcpyDeviceToHost) {
    copyToHost(call, NAMED(dst), shape.rows(), NAMED(src), shape, wait);
  } else {
    const View from = call.input(NAMED(src), shape);
    const View to = call.shiftedOutput(NAMED(dst), shape);
    call.submit([=](Device& device) { kernels::copy(device, to, from); });
  }
}

NumberType typeOfSize(int elemSize) {
  const auto* type = std::ranges::find(kNumberTypes, elemSize, &NumberType::bytes);
  if (type == kNumberTypes.end()) refuse("elemSize is ", elemSize, ", but must be 4, 8 or 16");
  return *type;
}

View matrixOf(NumberType type, int64_t rows, int64_t cols, Int leading) {
  return View::matrix(type, rows, cols, atLeast(std::max<int64_t>(rows, 1), leading));
}

/// A vector as one row, so that its increment is a leading dimension.
View rowOf(NumberType type, Int length, Int increment) {
  return matrixOf(type, 1, sizeOf(length), increment);
}

/// Not inlined, so that the answer for a host address sets up no frame.
[[gnu::noinline]] glblasStatus_t describeDeviceAddress(const void* address, glblasPointerInfo_t* info) {
  return guard("glblasGetPointerInfo", [&](Call& call) {
    call.skipLog();
    requireHost(NAMED(info));
    const DeviceAddress found = requireDevice(NAMED(address));
    *info = {1, found.allocation->handle().token(),
             const_cast<char*>(static_cast<const char*>(address)) - found.byteOffset,
             found.allocation->bytes()};
  });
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
  return guardRelease(__func__, [&](Call& call) {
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
  // A host address skips the guard, and with it every lock.
  const Registry& registry = Registry::instance();
  if (info != nullptr && !registry.isDeviceAddress(info)) {
    *info = {};
    if (!registry.isDeviceAddress(address)) return GLBLAS_STATUS_SUCCESS;
  }
  return describeDeviceAddress(address, info);
}

const glblasAddressRange_t* glblasGetDeviceAddressRange() {
  return &AddressSpace::hull();
}

glblasStatus_t glblasMemcpy(void* dst, const void* src, size_t bytes, glblasMemcpyKind_t kind) {
  return guard(__func__, [&](Call& call) { copyBytes(call, dst, src, bytes, CODE(kind), Wait::kYes); });
}

void* glblasMallocHost(glblasHandle_t handle, size_t bytes) {
  void* memory = nullptr;
  guard(__func__, [&](Call& call) {
    memory = Registry::instance().add(std::make_shared<HostAllocation>(call.use(handle), bytes));
  });
  return memory;
}

glblasStatus_t glblasFreeHost(void* memory) {
  return guardRelease(__func__, [&](Call& call) {
    if (defersPastLoader(glblasFreeHost, memory)) return;
    const HostAddress found = Registry::instance().findHostAllocation(memory);
    if (found.allocation) call.use(found.allocation->handle().token());
    if (memory != nullptr && !Registry::instance().removeHostAllocation(memory))
      refuse("memory is ", memory,
             ", but must be an address that glblasMallocHost gave and that has not been freed");
  });
}

glblasStatus_t glblasMemcpyAsync(void* dst, const void* src, size_t bytes, glblasMemcpyKind_t kind) {
  return guard(__func__, [&](Call& call) { copyBytes(call, dst, src, bytes, CODE(kind), Wait::kNo); });
}

glblasStatus_t glblasMemset(glblasMemory_t dst, int value, size_t bytes) {
  return guard(__func__, [&](Call& call) {
    const View to = call.output(NAMED(dst), wordsIn(bytes));
    const uint32_t word = static_cast<uint8_t>(value) * 0x01010101U;
    call.submit([=](Device& device) { kernels::fill(device, to, Scalar::ofWord(word)); });
  });
}

glblasStatus_t glblasSetVector(int n, int elemSize, const void* x, int incx, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const NumberType type = typeOfSize(elemSize);
    copyToDevice(call, NAMED(y), rowOf(type, NAMED(n), NAMED(incy)), NAMED(x), atLeast(1, NAMED(incx)));
  });
}

glblasStatus_t glblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return guard(__func__, [&](Call& call) {
    const NumberType type = typeOfSize(elemSize);
    copyToHost(call, NAMED(y), atLeast(1, NAMED(incy)), NAMED(x), rowOf(type, NAMED(n), NAMED(incx)));
  });
}

glblasStatus_t glblasSetMatrix(int rows, int cols, int elemSize, const void* a, int lda, glblasMemory_t b,
                               int ldb) {
  return guard(__func__, [&](Call& call) {
    const NumberType type = typeOfSize(elemSize);
    const View shape = matrixOf(type, sizeOf(NAMED(rows)), sizeOf(NAMED(cols)), NAMED(ldb));
    copyToDevice(call, NAMED(b), shape, NAMED(a), atLeast(std::max(rows, 1), NAMED(lda)));
  });
}

glblasStatus_t glblasGetMatrix(int rows, int cols, int elemSize, const void* a, int lda, void* b, int ldb) {
  return guard(__func__, [&](Call& call) {
    const NumberType type = typeOfSize(elemSize);
    const View shape = matrixOf(type, sizeOf(NAMED(rows)), sizeOf(NAMED(cols)), NAMED(lda));
    copyToHost(call, NAMED(b), atLeast(std::max(rows, 1), NAMED(ldb)), NAMED(a), shape);
  });
}
