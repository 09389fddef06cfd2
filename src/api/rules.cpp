#include "api/rules.h"

#include <algorithm>

namespace glblas::api {
namespace {

int choice(Int code, int count, const char* allowed) {
  if (code.value < 0 || code.value >= count) refuse(code.name, " is ", code.value, ", but must be ", allowed);
  return code.value;
}

}  // namespace

bool isTransposed(Int operation) {
  return choice(operation, 3, "GLBLAS_OP_N, GLBLAS_OP_T or GLBLAS_OP_C") != GLBLAS_OP_N;
}

Triangle triangleOf(Int fill) {
  const bool isLower =
      choice(fill, 2, "GLBLAS_FILL_MODE_LOWER or GLBLAS_FILL_MODE_UPPER") == GLBLAS_FILL_MODE_LOWER;
  return isLower ? Triangle::kLower : Triangle::kUpper;
}

bool isRight(Int side) {
  return choice(side, 2, "GLBLAS_SIDE_LEFT or GLBLAS_SIDE_RIGHT") == GLBLAS_SIDE_RIGHT;
}

bool isUnit(Int diagonal) {
  return choice(diagonal, 2, "GLBLAS_DIAG_NON_UNIT or GLBLAS_DIAG_UNIT") == GLBLAS_DIAG_UNIT;
}

int64_t atLeast(int64_t least, Int argument) {
  if (argument.value < least) refuse(argument.name, " is ", argument.value, ", but must be at least ", least);
  return argument.value;
}

int64_t floatsIn(Named<size_t> bytes) {
  if (bytes.value % kFloatBytes != 0)
    refuse(bytes.name, " is ", bytes.value, ", but must be a multiple of 4");
  return static_cast<int64_t>(bytes.value / kFloatBytes);
}

View readVector(int length, int increment) {
  return View::vector(std::max(length, 0), length > 1 ? increment : 1);
}

View writtenVector(int length, Int increment) {
  if (increment.value == 0 && length > 1) {
    refuse(increment.name, " is 0 with n = ", length,
           ", but an output of more than one element needs an increment that is not zero");
  }
  return readVector(length, increment.value);
}

View steppedVector(int64_t length, Int increment) {
  if (increment.value == 0) refuse(increment.name, " is 0, but must not be zero");
  return readVector(static_cast<int>(length), increment.value);
}

View matrixOf(int64_t rows, int64_t cols, Int leading, bool transposed) {
  if (transposed) std::swap(rows, cols);
  return View::matrix(rows, cols, atLeast(std::max<int64_t>(rows, 1), leading)).transposedIf(transposed);
}

View bandOf(int64_t rows, int64_t cols, int64_t below, int64_t above, Int leading) {
  return View::band(rows, cols, below, above, atLeast(below + above + 1, leading));
}

View triangularBandOf(int64_t order, Int diagonals, Triangle triangle, Int leading) {
  const int64_t count = sizeOf(diagonals);
  return triangle == Triangle::kLower ? bandOf(order, order, count, 0, leading)
                                      : bandOf(order, order, 0, count, leading);
}

View batchOf(const View& shape, int64_t count, Named<long long> stride) {
  if (stride.value < 0) refuse(stride.name, " is ", stride.value, ", but must be at least 0");
  return shape.repeated(kBatches, count, count > 1 ? stride.value : 0);
}

}  // namespace glblas::api
