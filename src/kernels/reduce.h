// The reduce family: trees of folds, in an order that depends only on the sizes.
#pragma once

#include "kernels/fold_pass.h"

namespace glblas::kernels {

/// Folds vectors of one length, not empty, into `result`: one or two floats within one texel.
/// A result in a mapped buffer takes a whole texel, as (word, stamp, word, stamp) with stamps that are not
/// zero.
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
void addPartialSums(Device& device, float alpha, PartialSums sums, float beta, const View& c);

}  // namespace glblas::kernels
