// A call, or one tile of it, as an operation on operands.
#pragma once

#include "dropin/arguments.h"

namespace glblas::dropin {

/// c is the output, and a and b are the inputs. Swaps and rotations write a too. A symmetric or triangular a
/// always multiplies from the left. Level 1 has x in a, and y in c or, if it is only read, in b.
struct Task {
  Operation operation = kNothing;
  float alpha = 1;
  Operand a;
  Operand b;
  float beta = 1;
  Operand c;
  bool hasUnitDiagonal = false;
  std::array<float, 5> rotation{};  ///< srot's c and s, or srotm's param.

  [[nodiscard]] bool isLevel1() const { return operation < kProduct; }
  [[nodiscard]] bool writesA() const { return operation >= kSwap && operation <= kRotm; }
  [[nodiscard]] bool readsC() const { return beta != 0; }
  [[nodiscard]] bool isTriangular() const {
    return operation == kTriangularProduct || operation == kTriangularSolve;
  }
  [[nodiscard]] bool updatesTriangle() const { return operation == kRankUpdate || operation == kPairUpdate; }
  [[nodiscard]] bool touchesHost() const { return a.isOnHost() || b.isOnHost() || c.isOnHost(); }
};

/// Applies Netlib's quick returns, and leaves empty the operands that the call does not read. Rejects leading
/// dimensions that are too small, after which the task means nothing.
Task taskOf(Arguments& arguments);

}  // namespace glblas::dropin
