// The body of every exported function. Calls that can only be forwarded leave it after a few nanoseconds.
#pragma once

#include <utility>

#include "dropin/advisor.h"
#include "dropin/route.h"
#include "dropin/system_blas.h"

namespace glblas::dropin {

/// Looks at a call's arguments one by one, for a reason not to forward it at once.
class Glance {
 public:
  template <Parameter Name, class Type>
  void at(Type argument) {
    if constexpr (isArray(Name)) {
      glblasPointerInfo_t info;
      isOnHost_ =
          isOnHost_ && glblasGetPointerInfo(argument, &info) == GLBLAS_STATUS_SUCCESS && info.isDevice == 0;
    } else if constexpr (isSize(Name) && std::is_pointer_v<Type>) {
      at<Name>(*argument);
    } else if constexpr (isSize(Name)) {
      product_ *= argument;
      largest_ = std::max(largest_, argument);
    }
  }

  /// In level 3, a routine with only two sizes uses one of them twice.
  template <const Routine& Called>
  [[nodiscard]] bool allowsShortcut() const {
    constexpr bool kHasThreeSizes = Called.has(kM) && Called.has(kK);
    return isOnHost_ && (Called.level < 3 || product_ * (kHasThreeSizes ? 1 : largest_) < kLeastMultiplies);
  }

 private:
  bool isOnHost_ = true;
  double product_ = 1;
  int largest_ = 0;
};

/// Not inlined, so that the shortcut keeps its arguments in registers.
template <class Result, class... Types>
[[gnu::noinline]] Result enterSlowly(Entry& entry, Types... arguments) {
  const auto forward = [&](void* function) -> double {
    if constexpr (std::is_void_v<Result>) {
      callFunction<void>(function, entry.interface, arguments...);
      return 0;
    } else {
      return static_cast<double>(callFunction<Result>(function, entry.interface, arguments...));
    }
  };
  return static_cast<Result>(route(entry, std::array{Value(arguments)...}, std::cref(forward)));
}

template <const Routine& Called, Interface Through, class Result, class... Types>
[[gnu::always_inline]] inline Result enter(Types... arguments) {
  static constinit Entry entry{Called, Through};
  if (void* system = entry.shortcut.load(std::memory_order_acquire)) {
    constexpr size_t kFirst = takesLayout(Called, Through) ? 1 : 0;
    Glance glance;
    [&]<size_t... Index>(std::index_sequence<Index...>) {
      (glance.at<(Index < kFirst ? kNone : Called.parameters[Index - kFirst])>(arguments), ...);
    }
    (std::index_sequence_for<Types...>{});
    if (glance.allowsShortcut<Called>()) return callFunction<Result>(system, Through, arguments...);
  }
  return enterSlowly<Result>(entry, arguments...);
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
