// A call as an operation on views, whichever interface it came through.
#pragma once

#include "core/scalar.h"
#include "core/view.h"
#include "routines/routine.h"

namespace glblas::routines {

/// An array argument, or a block of one.
struct Array {
  /// What the view's addresses count from.
  char* address = nullptr;
  /// As the operation sees it. Empty where the call does not touch the array.
  View view{.size = {0, 0, 0}};
  Format format = Format::kAbsent;
  /// Whether the view is the transpose of what is stored, which is all there is to row-major layout and to
  /// the right-hand side.
  bool isTransposed = false;
  /// Only the drop-in sets this: the native routines take nothing else.
  bool isOnDevice = false;

  [[nodiscard]] bool empty() const { return view.empty(); }
  [[nodiscard]] bool isOnHost() const { return !isOnDevice && !empty(); }
  [[nodiscard]] Array transposedIf(bool condition) const {
    return {address, view.transposedIf(condition), format, isTransposed != condition, isOnDevice};
  }
  [[nodiscard]] Array transposed() const { return transposedIf(true); }
  [[nodiscard]] Array conjugatedIf(bool condition) const {
    return {address, view.conjugatedIf(condition), format, isTransposed, isOnDevice};
  }
  /// The call does not touch it, so its address may be anything.
  void leaveUnread() { view.size[kBatches] = 0; }

  bool operator==(const Array&) const = default;
};

/// c is the output, and a and b are the inputs. A symmetric or triangular a always multiplies from the left.
struct Task {
  const Routine* routine;
  NumberType type;
  Operation operation = routine->operation;
  /// In an element-wise operation a beta of 0 says that c is not read. A rotation is the matrix [alpha beta;
  /// gamma delta].
  Scalar alpha = 1;
  Scalar beta = 1;
  Scalar gamma = 0;
  Scalar delta = 0;
  Array a;
  Array b;
  Array c;
  bool hasUnitDiagonal = false;
  /// A quick return: the call changes nothing, or reduces no elements.
  bool isIdle = false;

  Array& operator[](Role array) { return array == kA ? a : array == kB ? b : c; }
  const Array& operator[](Role array) const { return array == kA ? a : array == kB ? b : c; }
  [[nodiscard]] bool writesA() const { return operation == Operation::kPairwise; }
  [[nodiscard]] bool readsC() const { return writesA() || !beta.isZero(); }
  [[nodiscard]] bool isTriangular() const {
    return operation == Operation::kTriangularProduct || operation == Operation::kTriangularSolve;
  }
  [[nodiscard]] bool updatesTriangle() const {
    return operation == Operation::kRankUpdate || operation == Operation::kPairUpdate;
  }
};

}  // namespace glblas::routines
