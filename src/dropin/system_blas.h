// The BLAS that the program would use without this library, and the program's error handlers.
#pragma once

#include <glblas.h>

#include <cstdint>
#include <type_traits>

#include "core/error.h"
#include "dropin/arguments.h"

namespace glblas::dropin {

/// The system's function for a routine, or null. May load a library.
void* findSystem(const Routine& routine, Interface interface);

/// Whether the program, rather than a BLAS library, defines this interface's error handler.
bool programHandlesErrors(Interface interface);

/// Calls xerbla_ or cblas_xerbla, or prints the error if the process has no such handler.
void reportBadArgument(const Arguments& arguments);

/// Integers are passed on at the width of a register, which also suits a BLAS with 64-bit integers.
template <class Type>
using Widened = std::conditional_t<std::is_same_v<Type, int>, intptr_t, Type>;

/// Fortran takes the length of each string after the other arguments. Not every caller passes those, so they
/// are never read, and the most that any routine takes are always passed on.
template <class Result, class... Types>
Result callFunction(void* function, Interface interface, Types... arguments) {
  if (interface == Interface::kFortran && (std::is_same_v<Types, const char*> || ...)) {
    using WithLengths = Result (*)(Widened<Types>..., size_t, size_t, size_t, size_t);
    return reinterpret_cast<WithLengths>(function)(arguments..., 1, 1, 1, 1);
  }
  return reinterpret_cast<Result (*)(Widened<Types>...)>(function)(arguments...);
}

/// An argument of a native routine in both interfaces.
template <class Type>
struct Spelling {
  Widened<Type> value;

  explicit Spelling(Type given) : value(given) {}
  [[nodiscard]] auto fortran() const {
    if constexpr (std::is_pointer_v<Type>) {
      return value;
    } else {
      return &value;
    }
  }
};

template <class Type>
requires std::is_enum_v<Type>
struct Spelling<Type> {
  int value;
  const char* letter;

  explicit Spelling(glblasOperation_t op) : Spelling(choicesOf(kTransA), op == GLBLAS_OP_T ? 1 : 0) {}
  explicit Spelling(glblasFillMode_t uplo)
      : Spelling(choicesOf(kUplo), uplo == GLBLAS_FILL_MODE_LOWER ? 1 : 0) {}
  explicit Spelling(glblasSideMode_t side) : Spelling(choicesOf(kSide), side == GLBLAS_SIDE_RIGHT ? 1 : 0) {}
  explicit Spelling(glblasDiagType_t diag) : Spelling(choicesOf(kDiag), diag == GLBLAS_DIAG_UNIT ? 1 : 0) {}
  Spelling(Choices choices, int index)
      : value(choices.firstValue + index), letter(choices.letters.data() + index) {}
  [[nodiscard]] const char* fortran() const { return letter; }
};

/// Calls the system's routine, in whichever interface it has, with the arguments of the native one.
template <class... Types>
void callSystem(const Routine& routine, Types... arguments) {
  if (void* function = findSystem(routine, Interface::kFortran))
    return callFunction<void>(function, Interface::kFortran, Spelling<Types>(arguments).fortran()...);
  void* function = findSystem(routine, Interface::kCblas);
  if (function == nullptr) fail(GLBLAS_STATUS_NOT_SUPPORTED, "the system's BLAS has no ", routine.name);
  if (routine.level == 1)
    return callFunction<void>(function, Interface::kCblas, Spelling<Types>(arguments).value...);
  callFunction<void>(function, Interface::kCblas, int{kColMajor}, Spelling<Types>(arguments).value...);
}

}  // namespace glblas::dropin
