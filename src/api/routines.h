// The body of every routine's entry points, which src/generated/native.cpp defines.
#pragma once

#include <glblas.h>

#include "blas/algorithm.h"
#include "routines/reader.h"

namespace glblas::api {

/// The function through which a call came.
struct EntryPoint {
  const char* name;
  const routines::Routine& routine;
  routines::Value type;
  /// Only a generic routine takes scalars from device memory.
  bool isGeneric;
};

using Values = std::initializer_list<routines::Value>;

glblasStatus_t run(const EntryPoint& entry, blas::Algorithm& algorithm, Values values);
glblasStatus_t run(const EntryPoint& entry, blas::HostAlgorithm& algorithm, Values values);

}  // namespace glblas::api
