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

inline int64_t sizeOf(Int argument) {
  return atLeast(0, argument);
}

}  // namespace glblas::api
