// The map jobs that the other families and the routines share.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

/// Keeps every bit.
void copy(Device& device, const View& to, const View& from);
/// Keeps every bit of `value`.
void fill(Device& device, const View& to, float value);
/// y = beta y, where beta = 0 does not read y.
void scale(Device& device, float beta, const View& y);
/// y = alpha x + beta y, where a zero scalar does not read its view. x is the sum of its slices.
void combine(Device& device, float alpha, const View& x, float beta, const View& y, int64_t slices = 1,
             int64_t sliceStride = 0);

/// An aligned copy in scratch.
struct Packed {
  ScratchPool::Lease lease;
  View view;
};

/// The floats of scratch that pack() takes.
int64_t packedCells(const View& from, bool rowMajor);
/// Copies a matrix in the orientation asked for. Batches that share one matrix still do.
Packed pack(Device& device, const View& from, bool rowMajor);

}  // namespace glblas::kernels
