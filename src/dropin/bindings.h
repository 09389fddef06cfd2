// Calls a routine with arguments that are known only at run time.
#pragma once

#include <glblas.h>

#include <utility>

#include "dropin/system_blas.h"
#include "routines/reader.h"

namespace glblas::dropin {

struct Binding {
  const Routine& routine;
  NumberType type;
  /// Takes the arguments of the generic routine after the type.
  glblasStatus_t (*callNative)(NumberType, const Value*);
  /// Calls another library's function with CBLAS's arguments, each scalar being given by its address.
  void (*callCblas)(void* function, const Value*);
};

/// Of every routine that the drop-in exports in a type.
std::span<const Binding> bindings(NumberType type);

template <class Type>
Type argumentOf(const Value& value) {
  if constexpr (std::is_pointer_v<Type>) {
    return static_cast<Type>(const_cast<void*>(value.address));
  } else if constexpr (std::is_floating_point_v<Type>) {
    return *static_cast<const Type*>(value.address);
  } else {
    return static_cast<Type>(value.integer);
  }
}

template <class... Types, class Function>
auto callWith(const Function& function, const Value* values) {
  return [&]<size_t... Index>(std::index_sequence<Index...>) {
    return function(argumentOf<Types>(values[Index])...);
  }(std::index_sequence_for<Types...>{});
}

template <class... Types>
glblasStatus_t callNative(glblasStatus_t (*generic)(glblasDataType_t, Types...), NumberType type,
                          const Value* values) {
  return callWith<Types...>([&](Types... arguments) { return generic(type.code(), arguments...); }, values);
}

template <class... Types>
glblasStatus_t callNative(glblasStatus_t (*typed)(int, Types...), NumberType /*type*/, const Value* values) {
  return callWith<int, Types...>(typed, values);
}

template <class Returned, class... Types>
void callCblas(Returned (* /*prototype*/)(Types...), void* function, const Value* values) {
  callWith<Types...>([&](Types... arguments) { callFunction<Returned>(function, kCblas, arguments...); },
                     values);
}

template <auto Native, class Cblas>
constexpr Binding bindingOf(const Routine& routine, glblasDataType_t code) {
  return {
      routine, NumberType(code),
      [](NumberType type, const Value* values) { return callNative(Native, type, values); },
      [](void* function, const Value* values) { callCblas(static_cast<Cblas*>(nullptr), function, values); }};
}

}  // namespace glblas::dropin
