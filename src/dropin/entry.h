// The body of every exported function. Calls that can only be forwarded leave it after a few instructions.
#pragma once

#include <tuple>

#include "dropin/advisor.h"
#include "dropin/route.h"
#include "dropin/scalars.h"
#include "dropin/system_blas.h"

namespace glblas::dropin {

/// The argument for a parameter, as it was passed.
template <const Routine& Called, Interface Through, Parameter Name, class... Types>
[[gnu::always_inline]] inline auto argumentFor(Types... arguments) {
  constexpr size_t kIndex = Called.positionOf(Name) - (takesLayout(Called, Through) ? 0 : 1);
  return std::get<kIndex>(std::tuple(arguments...));
}

/// The same as an integer. Fortran's side is its letter.
template <const Routine& Called, Interface Through, Parameter Name, class... Types>
[[gnu::always_inline]] inline int integerFor(Types... arguments) {
  const auto argument = argumentFor<Called, Through, Name>(arguments...);
  if constexpr (Through == Interface::kFortran) {
    return *argument;
  } else {
    return argument;
  }
}

/// Whether no GPU could win the call, if its operands are on the host.
template <const Routine& Called, Interface Through, class... Types>
[[gnu::always_inline]] inline bool isLight(Types... arguments) {
  if constexpr (Called.level < 3) {
    return true;
  } else {
    const auto n = static_cast<float>(integerFor<Called, Through, kN>(arguments...));
    float multiplies = n;
    if constexpr (Called.has(kSide)) {
      const auto m = static_cast<float>(integerFor<Called, Through, kM>(arguments...));
      const int side = integerFor<Called, Through, kSide>(arguments...);
      const bool isLeft = Through == Interface::kCblas ? side == kLeft : (side & ~kCaseBit) == 'L';
      multiplies *= m * (isLeft ? m : n);
    } else {
      constexpr Parameter kRows = Called.has(kM) ? kM : kN;
      multiplies *= static_cast<float>(integerFor<Called, Through, kRows>(arguments...)) *
                    static_cast<float>(integerFor<Called, Through, kK>(arguments...));
    }
    return multiplies < static_cast<float>(kLeastMultiplies);
  }
}

/// Whether `isOnHost` holds for every argument that points to floats.
template <class Test, class... Types>
[[gnu::always_inline]] inline bool allFloatsPass(const Test& isOnHost, Types... arguments) {
  const auto passes = [&]<class Type>(Type argument) __attribute__((always_inline)) {
    if constexpr (std::is_convertible_v<Type, const float*>) {
      return isOnHost(argument);
    } else {
      return true;
    }
  };
  return (passes(arguments) && ...);
}

template <const Routine& Called, Interface Through>
constinit inline Entry entryOf{Called, Through};

/// Not inlined, and with the exported function's own signature, so that the shortcut moves no argument.
template <const Routine& Called, Interface Through, class Result, class... Types>
[[gnu::noinline]] Result enterSlowly(Types... arguments) {
  Entry& entry = entryOf<Called, Through>;
  // Host memory can lie between two device addresses.
  void* system = entry.shortcut.load(std::memory_order_acquire);
  if (system != nullptr && isLight<Called, Through>(arguments...) &&
      allFloatsPass(isHostAddress, arguments...))
    return callFunction<Result>(system, Through, arguments...);
  const auto forward = [&](void* function) -> double {
    if constexpr (std::is_void_v<Result>) {
      callFunction<void>(function, Through, arguments...);
      return 0;
    } else {
      return static_cast<double>(callFunction<Result>(function, Through, arguments...));
    }
  };
  return static_cast<Result>(route(entry, std::array{Value(arguments)...}, std::cref(forward)));
}

template <const Routine& Called, Interface Through, class Result, class... Types>
[[gnu::always_inline]] inline Result enter(Types... arguments) {
  const Entry& entry = entryOf<Called, Through>;
  if (void* system = entry.shortcut.load(std::memory_order_acquire)) [[likely]] {
    const glblasAddressRange_t* device = entry.deviceAddresses.load(std::memory_order_relaxed);
    const uintptr_t first = __atomic_load_n(&device->first, __ATOMIC_RELAXED);
    const auto isOutside = [&](const float* address) {
      const auto value = reinterpret_cast<uintptr_t>(address);
      return value < first || value >= __atomic_load_n(&device->end, __ATOMIC_RELAXED);
    };
    if (allFloatsPass(isOutside, arguments...) && isLight<Called, Through>(arguments...)) [[likely]]
      return callFunction<Result>(system, Through, arguments...);
  }
  return enterSlowly<Called, Through, Result>(arguments...);
}

template <const Routine& Called, class Result = void, class... Types>
[[gnu::always_inline]] inline Result cblas(Types... arguments) {
  return enter<Called, Interface::kCblas, Result>(arguments...);
}

template <const Routine& Called, class Result = void, class... Types>
[[gnu::always_inline]] inline Result fortran(Types... arguments) {
  return enter<Called, Interface::kFortran, Result>(arguments...);
}

}  // namespace glblas::dropin
