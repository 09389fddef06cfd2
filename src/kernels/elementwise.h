// The map jobs that the other families and the routines share.
#pragma once

#include "runtime/device.h"

namespace glblas::kernels {

/// Keeps every bit.
void copy(Device& device, const View& to, const View& from);
/// Likewise, and may change the rest of the texels that it writes.
void copyToScratch(Device& device, const View& to, const View& from);
/// Keeps every bit of `element`.
void fill(Device& device, const View& to, const Scalar& element);
/// x = alpha x, which keeps NaN when alpha is 0.
void multiplyBy(Device& device, const Scalar& alpha, const View& x);
/// y = beta y, where beta = 0 does not read y.
void scale(Device& device, const Scalar& beta, const View& y);
/// y = alpha x + beta y, where a zero scalar does not read its view. x is the sum of its slices.
void combine(Device& device, const Scalar& alpha, const View& x, const Scalar& beta, const View& y,
             int64_t slices = 1, int64_t sliceTexels = 0);

/// An aligned copy in scratch.
struct Packed {
  ScratchPool::Lease lease;
  View view;
};

/// The texels of scratch that pack() takes.
int64_t packedTexels(const View& from, bool rowMajor);
/// Copies a matrix in the orientation asked for. Batches that share one matrix still do.
Packed pack(Device& device, const View& from, bool rowMajor);

}  // namespace glblas::kernels
