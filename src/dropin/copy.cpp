#include "dropin/copy.h"

#include "dropin/invoke.h"
#include "routines/table.h"

namespace glblas::dropin {
namespace {

/// One part of each element of a vector, such as its imaginary part, as a vector of a smaller type.
Array partOf(const Array& vector, NumberType partType, int64_t index) {
  Array part = stored(vector);
  const int64_t parts = partType.elementsIn(part.view.type.bytes());
  part.view.type = partType;
  part.view.offset = part.view.offset * parts + index;
  part.view.stride[kRows] *= parts;
  return part;
}

void copyOnDevice(const Array& to, const Array& from, Span elements) {
  const NumberType type = from.view.type;
  const int64_t shift = to.view.offset - from.view.offset;
  require(glblasMemcpy(to.address + type.bytesOf(elements.first + shift),
                       from.address + type.bytesOf(elements.first), type.bytesOf(elements.count()),
                       glblasMemcpyDeviceToDevice));
}

void copyVectorOnDevice(const Array& to, const Array& from) {
  const NumberType partType = isMisaligned(to) || isMisaligned(from) ? kWord : from.view.type;
  for (int64_t index = 0; index < partType.elementsIn(from.view.type.bytes()); ++index) {
    Task step{.routine = &kRoutine<indexOf("?copy")>,
              .type = partType,
              .a = partOf(from, partType, index),
              .c = partOf(to, partType, index)};
    // The native copy refuses to write one element many times.
    if (step.c.view.stride[kRows] == 0) step.a.view.size[kRows] = step.c.view.size[kRows] = 1;
    invoke(step, Backend::kGl);
  }
}

}  // namespace

Copy::Copy(const Array& original, bool isRead) : original_(original), array_(original) {
  if (!original.isOnDevice) {
    host_.resize(static_cast<size_t>(compactBytes(original)));
    array_ = compactAt(original, host_.data());
    if (isRead) HostCopier().copy(onHost(array_), onHost(original));
    return;
  }
  // A matrix keeps its gaps, so that one launch copies it.
  const bool isVector = original.format == Format::kVector;
  const Span extent = extentOf(original);
  glblasPointerInfo_t info{};
  require(glblasGetPointerInfo(original.address, &info));
  device_.reset(glblasMalloc(info.handle, isVector ? static_cast<size_t>(compactBytes(original))
                                                   : original.view.type.bytesOf(extent.count())));
  if (!device_) require(GLBLAS_STATUS_ALLOC_FAILED);
  if (isVector) {
    array_ = compactAt(original, device_.get());
    array_.isOnDevice = true;
    if (isRead) copyVectorOnDevice(array_, original);
  } else {
    array_.address = static_cast<char*>(device_.get());
    array_.view.offset -= extent.first;
    if (isRead) copyOnDevice(array_, original, extent);
  }
}

void Copy::conjugate() {
  const NumberType real = array_.view.type.real();
  invoke({.routine = &kRoutine<indexOf("?scal")>, .type = real, .alpha = -1, .c = partOf(array_, real, 1)},
         array_.isOnDevice ? Backend::kGl : Backend::kCpu);
}

void Copy::writeBack() const {
  if (!array_.isOnDevice) return HostCopier().copy(onHost(original_), onHost(array_));
  if (array_.format == Format::kVector) return copyVectorOnDevice(original_, array_);
  const View matrix = stored(array_).view;
  for (int64_t col = 0; col < matrix.cols(); ++col)
    copyOnDevice(original_, array_, matrix.slice(kCols, col, 1).span());
}

}  // namespace glblas::dropin
