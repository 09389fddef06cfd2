// The body of every exported function. Calls that can only be forwarded leave it after a few instructions.
#pragma once

#include <tuple>

#include "dropin/advisor.h"
#include "dropin/route.h"
#include "dropin/system_blas.h"
#include "routines/table.h"

namespace glblas::dropin {

// As gfortran's functions return them. Some ABIs return a struct of two parts differently.
__extension__ using ComplexFloat = _Complex float;
__extension__ using ComplexDouble = _Complex double;

/// A size as its value, and an option as CBLAS's value or Fortran's letter.
template <const Export& Called, Role Wanted, class... Types>
[[gnu::always_inline]] inline int integerFor(Types... arguments) {
  const auto argument = std::get<Called.positionOf(Wanted) - 1>(std::tuple(arguments...));
  if constexpr (Called.interface == kFortran) {
    return *argument;
  } else {
    return argument;
  }
}

/// Whether no GPU could win the call, if its operands are on the host.
template <const Export& Called, class... Types>
[[gnu::always_inline]] inline bool isLight(Types... arguments) {
  if constexpr (Called.routine.level < 3) {
    return true;
  } else {
    const auto n = static_cast<float>(integerFor<Called, kN>(arguments...));
    const auto m = static_cast<float>(integerFor<Called, (Called.routine.has(kM) ? kM : kN)>(arguments...));
    float depth = 0;
    if constexpr (Called.routine.has(kSide)) {
      depth =
          nativeOption(kSide, Called.interface, integerFor<Called, kSide>(arguments...)) == GLBLAS_SIDE_LEFT
              ? m
              : n;
    } else {
      depth = static_cast<float>(integerFor<Called, kK>(arguments...));
    }
    return m * n * depth < static_cast<float>(kLeastMultiplies / multipliesInProductOf(Called.type));
  }
}

/// Whether `isOnHost` holds for every argument that points to numbers.
template <class Test, class... Types>
[[gnu::always_inline]] inline bool allNumbersPass(const Test& isOnHost, Types... arguments) {
  const auto passes = [&]<class Type>(Type argument) __attribute__((always_inline)) {
    if constexpr (std::is_pointer_v<Type> && !std::is_integral_v<std::remove_pointer_t<Type>>) {
      return isOnHost(argument);
    } else {
      return true;
    }
  };
  return (passes(arguments) && ...);
}

template <class Type>
Value passedAs(const Type& argument) {
  if constexpr (std::is_floating_point_v<Type>) {
    return &argument;
  } else {
    return argument;
  }
}

template <size_t Index, glblasDataType_t Type, Interface Through>
// NOLINTNEXTLINE(modernize-avoid-c-style-cast): it takes the template's arguments for casts
constexpr Export kExport{kRoutines[Index], NumberType(Type), Through};

template <const Export& Called>
constinit inline Entry entryOf{Called};

/// Exports with one signature share this.
template <class Returned, class... Types>
[[gnu::noinline]] Returned routeCall(Entry& entry, Types... arguments) {
  const auto forward = [&](void* function) -> Number {
    if constexpr (std::is_void_v<Returned>) {
      callFunction<void>(function, entry.exported.interface, arguments...);
      return 0;
    } else {
      const auto result = callFunction<Returned>(function, entry.exported.interface, arguments...);
      return {static_cast<double>(__real__ result), static_cast<double>(__imag__ result)};
    }
  };
  const Number result = route(entry, std::array{passedAs(arguments)...}, std::cref(forward));
  if constexpr (std::is_void_v<Returned> || std::is_arithmetic_v<Returned>) {
    return static_cast<Returned>(result.real());
  } else {
    return static_cast<Returned>(std::bit_cast<ComplexDouble>(result));
  }
}

/// Not inlined, and with the exported function's own signature, so that the shortcut moves no argument.
template <const Export& Called, class Returned, class... Types>
[[gnu::noinline]] Returned enterSlowly(Types... arguments) {
  // Host memory can lie between two device addresses.
  void* system = entryOf<Called>.shortcut.load(std::memory_order_acquire);
  if (system != nullptr && isLight<Called>(arguments...) && allNumbersPass(isHostAddress, arguments...))
    return callFunction<Returned>(system, Called.interface, arguments...);
  return routeCall<Returned>(entryOf<Called>, arguments...);
}

template <const Export& Called, class Returned, class... Types>
[[gnu::always_inline]] inline Returned enter(Types... arguments) {
  if (void* system = entryOf<Called>.shortcut.load(std::memory_order_acquire)) [[likely]] {
    const glblasAddressRange_t* device = entryOf<Called>.deviceAddresses.load(std::memory_order_relaxed);
    const uintptr_t first = __atomic_load_n(&device->first, __ATOMIC_RELAXED);
    const auto isOutside = [&](const void* address) {
      const auto value = reinterpret_cast<uintptr_t>(address);
      return value < first || value >= __atomic_load_n(&device->end, __ATOMIC_RELAXED);
    };
    if (allNumbersPass(isOutside, arguments...) && isLight<Called>(arguments...)) [[likely]]
      return callFunction<Returned>(system, Called.interface, arguments...);
  }
  return enterSlowly<Called, Returned>(arguments...);
}

}  // namespace glblas::dropin
