// Checks for the functions that are not routines; those have routines/reader.h.
#pragma once

#include "api/call.h"
#include "routines/reader.h"

namespace glblas::api {

using Int = Named<int>;

/// An enumeration as the int that the caller passed.
#define CODE(argument)                                                       \
  ::glblas::api::Int {                                                       \
    #argument, static_cast<int>(::glblas::routines::Value(argument).integer) \
  }

inline int64_t atLeast(int64_t least, Int argument) {
  if (argument.value < least) refuse(argument.name, " is ", argument.value, routines::mustBeAtLeast(least));
  return argument.value;
}

inline NumberType knownType(int64_t code) {
  if (code < 0 || code >= NumberType::kCount)
    refuse("type is ", code, ", but must be GLBLAS_R_32F, GLBLAS_R_64F, GLBLAS_C_32F or GLBLAS_C_64F");
  return NumberType(static_cast<glblasDataType_t>(code));
}

inline int64_t sizeOf(Int argument) {
  return atLeast(0, argument);
}

}  // namespace glblas::api
