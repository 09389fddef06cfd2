// Blocks and copies of the caller's arrays.
#pragma once

#include "host/copier.h"
#include "routines/task.h"

namespace glblas::dropin {

using namespace routines;

/// Without its transposition and conjugation.
Array stored(const Array& array);
Array blockOf(const Array& array, Span rows, Span cols);
/// The task's own kind of transpose, which takes a block of a symmetric or Hermitian matrix across the
/// diagonal.
inline Array mirrored(const Task& task, const Array& array) {
  return array.transposed().conjugatedIf(task.routine->conjugates);
}

/// Whether it is on the device, where C's alignment of a complex number is too little for the native
/// routines.
inline bool isMisaligned(const Array& array) {
  return array.isOnDevice &&
         (reinterpret_cast<uintptr_t>(array.address) & (array.view.type.bytesOf(1) - 1)) != 0;
}

/// Of a stored band: its diagonals under the main one and over it, but no more than fit.
int64_t diagonalsBelow(const View& band);
int64_t diagonalsAbove(const View& band);
inline bool isTriangle(const View& view) {
  return view.minDiagonal == 0 || view.maxDiagonal == 0;
}

/// From the address that BLAS takes for it, which for a band lies before its first element, to its last
/// element.
Span extentOf(const Array& array);

/// The same shape without gaps, in compactBytes() at `memory`.
Array compactAt(const Array& array, void* memory);
int64_t compactBytes(const Array& array);

inline HostView onHost(const Array& array) {
  return {array.address, stored(array).view};
}

/// Whether the two have any byte in common.
bool share(const Array& first, const Array& second);

}  // namespace glblas::dropin
