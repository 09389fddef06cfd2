// Whether two operands of one type touch the same memory.
#pragma once

#include "core/view.h"

namespace glblas {

/// Whether both name the same elements in the same order.
bool sameElements(const View& first, const View& second);

/// False only if no texel holds an element of both.
bool mayShareTexel(const View& first, const View& second);

/// Whether they have an element in common. Exact, in time proportional to the columns of the narrower one.
bool shareElement(const View& first, const View& second);

/// Whether two of a view's batches have an element in common.
bool batchesOverlap(const View& view);

}  // namespace glblas
