// Calls any routine of any BLAS library, through either interface, with arguments given by name.
#pragma once

#include <cblas.h>

#include <string>
#include <type_traits>
#include <utility>

#include "routines/table.h"

namespace glblas::dropin {

using namespace routines;

struct NamedArguments {
  int layout = CblasColMajor;
  std::array<int, kRoleCount> integers{};  ///< Options have their CBLAS values.
  std::array<float, kRoleCount> reals{};
  /// The scalars of rotg and rotmg lie one after another at kUpdated.
  std::array<float*, kRoleCount> arrays{};
};

struct Callable {
  using Caller = double (*)(void* function, const NamedArguments&);

  const Routine& routine;
  NumberType type;
  Caller cblas;
  Caller fortran;

  [[nodiscard]] std::string name() const { return routine.nameFor(type); }
  [[nodiscard]] std::string symbol(bool isFortran) const {
    return isFortran ? name() + "_" : "cblas_" + name();
  }
};

constexpr bool isIncrement(const Parameter& parameter) {
  return parameter.name.starts_with("inc");
}

/// Of a parameter of Fortran's, counted from 0.
constexpr Role roleAt(const Routine& routine, size_t index) {
  const bool followsResult = routine.has(kResult) && index + 1 >= routine.signature.positionOf(kResult);
  return routine.signature.parameters()[index + (followsResult ? 1 : 0)].role;
}

/// Past the last, it is CBLAS's layout.
template <size_t Row, size_t Index>
constexpr Role kRoleAt = Index < Signature::kMostParameters ? roleAt(kRoutine<Row>, Index) : kRoleCount;

template <class Type>
Type cblasArgument(Role role, size_t index, const NamedArguments& named) {
  if constexpr (std::is_pointer_v<Type>) {
    return named.arrays[role] + (role == kUpdated ? index : 0);
  } else if constexpr (std::is_floating_point_v<Type>) {
    return named.reals[role];
  } else {
    return static_cast<Type>(role == kRoleCount ? named.layout : named.integers[role]);
  }
}

inline const void* fortranArgument(Role role, size_t index, const NamedArguments& named) {
  if (isScalar(role)) return &named.reals[role];
  if (isAddress(role)) return cblasArgument<float*>(role, index, named);
  if (!isOption(role)) return &named.integers[role];
  // CBLAS's values are 111 to 113, 121, 122 and so on. Either letter case is allowed.
  constexpr std::array kLetters{"?NtC", "?uL?", "?nU?", "?Lr?"};
  const auto value = static_cast<size_t>(named.integers[role]);
  return value < CblasNoTrans ? "?" : &kLetters[value / 10 - 11][value % 10];
}

template <class Returned, class... Types>
double resultOf(void* function, Types... arguments) {
  const auto typed = reinterpret_cast<Returned (*)(Types...)>(function);
  if constexpr (std::is_void_v<Returned>) {
    typed(arguments...);
    return 0;
  } else {
    return static_cast<double>(typed(arguments...));
  }
}

/// Takes the types from cblas.h. Like Eigen, it passes Fortran no string lengths.
template <size_t Row, class Returned, class... Types>
Callable callableAs(NumberType type, Returned (* /*prototype*/)(Types...)) {
  constexpr size_t kFirst = kRoutine<Row>.level > 1 ? 1 : 0;
  const auto cblas = [](void* function, const NamedArguments& named) {
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      return resultOf<Returned>(function,
                                cblasArgument<Types>(kRoleAt<Row, Index - kFirst>, Index, named)...);
    }(std::index_sequence_for<Types...>{});
  };
  const auto fortran = [](void* function, const NamedArguments& named) {
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      using FortranResult = std::conditional_t<std::is_integral_v<Returned>, int, Returned>;
      return resultOf<FortranResult>(function, fortranArgument(kRoleAt<Row, Index>, Index, named)...);
    }(std::make_index_sequence<sizeof...(Types) - kFirst>{});
  };
  return {kRoutine<Row>, type, cblas, fortran};
}

#define CALLABLE(name) callableAs<indexOf("?" #name)>(kFloat, cblas_s##name)

/// All 36. The first two take no arrays.
inline const auto& callables() {
  static const std::array all{CALLABLE(rotg),
                              CALLABLE(rotmg),
                              CALLABLE(swap),
                              CALLABLE(rot),
                              CALLABLE(rotm),
                              CALLABLE(scal),
                              CALLABLE(copy),
                              CALLABLE(axpy),
                              CALLABLE(dot),
                              CALLABLE(asum),
                              CALLABLE(nrm2),
                              CALLABLE(gemv),
                              CALLABLE(gbmv),
                              CALLABLE(symv),
                              CALLABLE(sbmv),
                              CALLABLE(spmv),
                              CALLABLE(trmv),
                              CALLABLE(tbmv),
                              CALLABLE(tpmv),
                              CALLABLE(trsv),
                              CALLABLE(tbsv),
                              CALLABLE(tpsv),
                              CALLABLE(ger),
                              CALLABLE(syr),
                              CALLABLE(spr),
                              CALLABLE(syr2),
                              CALLABLE(spr2),
                              CALLABLE(gemm),
                              CALLABLE(symm),
                              CALLABLE(syrk),
                              CALLABLE(syr2k),
                              CALLABLE(trmm),
                              CALLABLE(trsm),
                              callableAs<indexOf("sdsdot")>(kFloat, cblas_sdsdot),
                              callableAs<indexOf("dsdot")>(kFloat, cblas_dsdot),
                              callableAs<indexOf("i?amax")>(kFloat, cblas_isamax)};
  return all;
}

}  // namespace glblas::dropin
