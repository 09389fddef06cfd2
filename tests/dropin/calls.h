// Calls any routine of any BLAS library, through either interface, with arguments given by name.
#pragma once

#include <cblas.h>

#include <string>
#include <type_traits>
#include <utility>

#include "dropin/routines.h"

namespace glblas::dropin {

struct NamedArguments {
  int layout = CblasColMajor;
  std::array<int, kParameterCount> integers{};  ///< Options have their CBLAS values.
  std::array<float, kParameterCount> reals{};
  std::array<float*, kParameterCount> arrays{};
};

struct Callable {
  using Caller = double (*)(void* function, const NamedArguments&);

  const Routine& routine;
  Caller cblas;
  Caller fortran;

  [[nodiscard]] std::string symbol(bool isFortran) const {
    return isFortran ? routine.name + std::string("_") : std::string("cblas_") + routine.name;
  }
};

template <class Type>
Type cblasArgument(Parameter parameter, const NamedArguments& named) {
  if constexpr (std::is_pointer_v<Type>) {
    return named.arrays[parameter];
  } else if constexpr (std::is_floating_point_v<Type>) {
    return named.reals[parameter];
  } else {
    return static_cast<Type>(parameter == kNone ? named.layout : named.integers[parameter]);
  }
}

inline const void* fortranArgument(Parameter parameter, const NamedArguments& named) {
  if (isArray(parameter)) return named.arrays[parameter];
  if (isScalar(parameter)) return &named.reals[parameter];
  if (!isOption(parameter)) return &named.integers[parameter];
  // CBLAS's values are 111 to 113, 121, 122 and so on. Either letter case is allowed.
  constexpr std::array kLetters{"?NtC", "?uL?", "?nU?", "?Lr?"};
  const auto value = static_cast<size_t>(named.integers[parameter]);
  return value < CblasNoTrans ? "?" : &kLetters[value / 10 - 11][value % 10];
}

template <class Result, class... Types>
double resultOf(void* function, Types... arguments) {
  const auto typed = reinterpret_cast<Result (*)(Types...)>(function);
  if constexpr (std::is_void_v<Result>) {
    typed(arguments...);
    return 0;
  } else {
    return static_cast<double>(typed(arguments...));
  }
}

/// Takes the types from cblas.h. Like Eigen, it passes Fortran no string lengths.
template <const Routine& Called, class Result, class... Types>
Callable callableAs(Result (* /*prototype*/)(Types...)) {
  constexpr size_t kFirst = Called.level > 1 ? 1 : 0;
  const auto cblas = [](void* function, const NamedArguments& named) {
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      return resultOf<Result>(
          function,
          cblasArgument<Types>(Index < kFirst ? kNone : Called.parameters[Index - kFirst], named)...);
    }
    (std::index_sequence_for<Types...>{});
  };
  const auto fortran = [](void* function, const NamedArguments& named) {
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      using FortranResult = std::conditional_t<std::is_integral_v<Result>, int, Result>;
      return resultOf<FortranResult>(function, fortranArgument(Called.parameters[Index], named)...);
    }
    (std::make_index_sequence<sizeof...(Types) - kFirst>{});
  };
  return {Called, cblas, fortran};
}

/// All 36. The first two take no arrays.
inline const auto& callables() {
  // clang-format off
  static const std::array all{
      callableAs<kSrotg>(cblas_srotg),   callableAs<kSrotmg>(cblas_srotmg), callableAs<kSswap>(cblas_sswap),
      callableAs<kSrot>(cblas_srot),     callableAs<kSrotm>(cblas_srotm),   callableAs<kSscal>(cblas_sscal),
      callableAs<kScopy>(cblas_scopy),   callableAs<kSaxpy>(cblas_saxpy),   callableAs<kSdot>(cblas_sdot),
      callableAs<kSdsdot>(cblas_sdsdot), callableAs<kDsdot>(cblas_dsdot),   callableAs<kSasum>(cblas_sasum),
      callableAs<kSnrm2>(cblas_snrm2),   callableAs<kIsamax>(cblas_isamax), callableAs<kSgemv>(cblas_sgemv),
      callableAs<kSgbmv>(cblas_sgbmv),   callableAs<kSsymv>(cblas_ssymv),   callableAs<kSsbmv>(cblas_ssbmv),
      callableAs<kSspmv>(cblas_sspmv),   callableAs<kStrmv>(cblas_strmv),   callableAs<kStbmv>(cblas_stbmv),
      callableAs<kStpmv>(cblas_stpmv),   callableAs<kStrsv>(cblas_strsv),   callableAs<kStbsv>(cblas_stbsv),
      callableAs<kStpsv>(cblas_stpsv),   callableAs<kSger>(cblas_sger),     callableAs<kSsyr>(cblas_ssyr),
      callableAs<kSspr>(cblas_sspr),     callableAs<kSsyr2>(cblas_ssyr2),   callableAs<kSspr2>(cblas_sspr2),
      callableAs<kSgemm>(cblas_sgemm),   callableAs<kSsymm>(cblas_ssymm),   callableAs<kSsyrk>(cblas_ssyrk),
      callableAs<kSsyr2k>(cblas_ssyr2k), callableAs<kStrmm>(cblas_strmm),   callableAs<kStrsm>(cblas_strsm)};
  // clang-format on
  return all;
}

}  // namespace glblas::dropin
