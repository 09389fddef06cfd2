// The BLAS that the program would use without this library, and the program's error handlers.
#pragma once

#include <cstdint>
#include <type_traits>

#include "dropin/interface.h"

namespace glblas::dropin {

/// The system's function for a routine, or null. May load a library.
void* findSystem(const Export& wanted);

/// Whether the program, rather than a BLAS library, defines this interface's error handler.
bool programHandlesErrors(Interface interface);

/// Calls xerbla_ or cblas_xerbla, or prints the error if the process has no such handler.
void reportBadArgument(const Export& called, int badPosition);

/// Integers are passed on at the width of a register, which also suits a BLAS with 64-bit integers.
template <class Type>
using Widened = std::conditional_t<std::is_same_v<Type, int>, intptr_t, Type>;

/// Fortran takes the length of each string after the other arguments. Not every caller passes those, so they
/// are never read, and the most that any routine takes are always passed on.
template <class Returned, class... Types>
Returned callFunction(void* function, Interface interface, Types... arguments) {
  if (interface == kFortran && (std::is_same_v<Types, const char*> || ...)) {
    using WithLengths = Returned (*)(Widened<Types>..., size_t, size_t, size_t, size_t);
    return reinterpret_cast<WithLengths>(function)(arguments..., 1, 1, 1, 1);
  }
  return reinterpret_cast<Returned (*)(Widened<Types>...)>(function)(arguments...);
}

}  // namespace glblas::dropin
