// The rules for sizes, strides and enumerations. Each checks its arguments and gives the shape that they
// describe.
#pragma once

#include <cstring>

#include "api/call.h"

namespace glblas::api {

using Int = Named<int>;

/// A C caller can pass any int for an enumeration, which C++ may not load as that type.
template <class Enum>
Int codeOf(const char* name, const Enum& value) {
  Int code{name, 0};
  std::memcpy(&code.value, &value, sizeof code.value);
  return code;
}

#define CODE(argument) ::glblas::api::codeOf(#argument, argument)

bool isTransposed(Int operation);
Triangle triangleOf(Int fill);
bool isRight(Int side);
bool isUnit(Int diagonal);

int64_t atLeast(int64_t least, Int argument);
inline int64_t sizeOf(Int argument) {
  return atLeast(0, argument);
}
/// Refuses a count that is not whole floats.
int64_t floatsIn(Named<size_t> bytes);

/// Level 1: any increment, and a negative length is an empty vector.
View readVector(int length, int increment);
/// Level 1: refuses an increment that would write one element twice.
View writtenVector(int length, Int increment);
/// Level 2: refuses a zero increment.
View steppedVector(int64_t length, Int increment);

/// The rows x cols matrix op(A), where A is stored with this leading dimension.
View matrixOf(int64_t rows, int64_t cols, Int leading, bool transposed = false);
View bandOf(int64_t rows, int64_t cols, int64_t below, int64_t above, Int leading);
View triangularBandOf(int64_t order, Int diagonals, Triangle triangle, Int leading);
View batchOf(const View& shape, int64_t count, Named<long long> stride);

/// An operand that this call does not read, so that its address may be anything.
inline View unreadIf(bool condition, const View& shape) {
  return condition ? shape.slice(kBatches, 0, 0) : shape;
}

}  // namespace glblas::api
