// The reduce family: trees of folds, in an order that depends only on the sizes.
#pragma once

#include "kernels/fold_pass.h"

namespace glblas::kernels {

/// A result in a mapped buffer has a stamp, which is not zero, after each word, and fills so many texels.
constexpr int64_t stampedTexels(int64_t words) {
  return ceilDiv(2 * words, kTexelWords);
}

/// Folds vectors of one type and length, not empty, into `result`: 1, 2 or 4 words at a multiple of their
/// number.
void reduce(Device& device, const Fold& fold, std::span<const View> vectors, const View& result,
            const ShaderFile* source = nullptr);

/// Copies of one matrix in scratch, each `texels` long, that are to be summed.
struct PartialSums {
  ScratchPool::Lease lease;
  View first;
  int64_t texels = 0;
  int64_t slices = 1;
};

/// ScratchPool::borrowInTurn says when to take turns.
PartialSums borrowPartialSums(Device& device, const View& shape, int64_t slices, bool takesTurns = true);

/// c = alpha (the sum of the slices) + beta c. c may have fewer columns than the slices.
void addPartialSums(Device& device, const Scalar& alpha, PartialSums sums, const Scalar& beta, const View& c);

}  // namespace glblas::kernels
