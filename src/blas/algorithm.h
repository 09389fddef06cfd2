// An algorithm is a function that src/routines/table.h names, and that src/blas/algorithms.h therefore
// declares.
#pragma once

#include "core/scalar.h"
#include "core/view.h"
#include "routines/reader.h"

namespace glblas {
class Device;
}

namespace glblas::blas {

/// As in routines::Task, but on the device. A reduction's c is the words of its result.
struct Operands {
  Scalar alpha;
  Scalar beta;
  Scalar gamma;
  Scalar delta;
  View a;
  View b;
  View c;
  NumberType type;
  bool hasUnitDiagonal;
};

/// The update that adds the transpose of alpha a b to c, or for a Hermitian c the conjugate transpose.
inline Operands mirrorOfUpdate(const Operands& on) {
  Operands mirror = on;
  mirror.alpha = on.alpha.conjugatedIf(on.c.isHermitian);
  mirror.beta = 1;
  mirror.a = on.b.transposed().conjugatedIf(on.c.isHermitian);
  mirror.b = on.a.transposed().conjugatedIf(on.c.isHermitian);
  return mirror;
}

/// It runs on the worker, and is not called for a quick return. A view that the call must not read is empty.
using Algorithm = void(Device&, const Operands&);

/// It runs on the caller's thread, and gets the host address of each argument.
using HostAlgorithm = void(NumberType, std::span<const routines::Value>);

}  // namespace glblas::blas
