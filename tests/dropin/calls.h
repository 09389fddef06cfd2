// Calls any routine of any BLAS library, through either interface, with arguments given by name.
#pragma once

#include <cblas.h>

#include <complex>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "routines/table.h"

namespace glblas::dropin {

using namespace routines;

struct NamedArguments {
  int layout = CblasColMajor;
  std::array<int, kRoleCount> integers{};  ///< Options have their CBLAS values.
  std::array<double, kRoleCount> reals{};
  std::array<double, kRoleCount> imaginaries{};
  /// Of any type. The scalars of rotg and rotmg lie one after another at kUpdated.
  std::array<float*, kRoleCount> arrays{};
};

struct Callable {
  using Caller = std::complex<double> (*)(void* function, const NamedArguments&);

  const Routine& routine;
  NumberType type;
  Caller cblas;
  Caller fortran;

  [[nodiscard]] std::string name() const { return routine.nameFor(type); }
  [[nodiscard]] std::string symbol(bool isFortran) const {
    return isFortran ? name() + "_"
                     : "cblas_" + name() +
                           (routine.has(kResult) && routine.resultType(type).isComplex() ? "_sub" : "");
  }
};

constexpr bool isIncrement(const Parameter& parameter) {
  return parameter.name.starts_with("inc");
}

/// Of a parameter of Fortran's, counted from 0. CBLAS may take the result after the last.
constexpr Role roleAt(const Routine& routine, size_t index) {
  const bool followsResult = routine.has(kResult) && index + 1 >= routine.signature.positionOf(kResult);
  const size_t native = index + (followsResult ? 1 : 0);
  return native < routine.signature.parameters().size() ? routine.signature.parameters()[native].role
                                                        : kResult;
}

/// Before the first, it is CBLAS's layout.
template <size_t Row, size_t Index>
constexpr Role kRoleAt = Index < Signature::kMostParameters ? roleAt(kRoutine<Row>, Index) : kRoleCount;

/// The arguments of one call, with its scalars in the routine's precision.
template <class Real>
struct TypedArguments {
  using Pair = std::array<Real, 2>;

  const NamedArguments& named;
  NumberType type;
  Pair alpha{static_cast<Real>(named.reals[kAlpha]), static_cast<Real>(named.imaginaries[kAlpha])};
  Pair beta{static_cast<Real>(named.reals[kBeta]), static_cast<Real>(named.imaginaries[kBeta])};
  Pair result{};

  void* address(Role role, size_t index) {
    if (isScalar(role)) return role == kAlpha ? &alpha : &beta;
    if (role == kResult) return &result;
    return named.arrays[role] + (role == kUpdated ? static_cast<int64_t>(index) * type.words() : 0);
  }

  template <class Type>
  Type forCblas(Role role, size_t index) {
    if constexpr (std::is_pointer_v<Type>) {
      return static_cast<Type>(address(role, index));
    } else if constexpr (std::is_floating_point_v<Type>) {
      return static_cast<Type>(named.reals[role]);
    } else {
      return static_cast<Type>(role == kRoleCount ? named.layout : named.integers[role]);
    }
  }

  const void* forFortran(Role role, size_t index) {
    if (isAddress(role)) return address(role, index);
    if (!isOption(role)) return &named.integers[role];
    // CBLAS's values are 111 to 113, 121, 122 and so on. Either letter case is allowed.
    constexpr std::array kLetters{"?NtC", "?uL?", "?nU?", "?Lr?"};
    const auto value = static_cast<size_t>(named.integers[role]);
    return value < CblasNoTrans ? "?" : &kLetters[value / 10 - 11][value % 10];
  }

  template <class Returned, class... Types>
  std::complex<double> call(void* function, Types... arguments) {
    const auto typed = reinterpret_cast<Returned (*)(Types...)>(function);
    if constexpr (std::is_void_v<Returned>) {
      typed(arguments...);
      return {result[0], result[1]};
    } else {
      const Returned value = typed(arguments...);
      return {static_cast<double>(__real__ value), static_cast<double>(__imag__ value)};
    }
  }
};

/// Takes the types from cblas.h. Like Eigen, it passes Fortran no string lengths.
template <size_t Row, glblasDataType_t Code, class Returned, class... Types>
Callable callableAs(Returned (* /*prototype*/)(Types...)) {
  constexpr bool kIsSingle = NumberType(Code).real() == kFloat;
  constexpr bool kStoresResult = kRoutine<Row>.has(kResult) && std::is_void_v<Returned>;
  constexpr size_t kFirst = kRoutine<Row>.level > 1 ? 1 : 0;
  using Typed = TypedArguments<std::conditional_t<kIsSingle, float, double>>;
  __extension__ using Complex = std::conditional_t<kIsSingle, _Complex float, _Complex double>;
  using FortranResult = std::conditional_t<kStoresResult, Complex,
                                           std::conditional_t<std::is_integral_v<Returned>, int, Returned>>;
  const auto cblas = [](void* function, const NamedArguments& named) {
    Typed typed{named, NumberType(Code)};
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      return typed.template call<Returned>(
          function, typed.template forCblas<Types>(kRoleAt<Row, Index - kFirst>, Index)...);
    }(std::index_sequence_for<Types...>{});
  };
  const auto fortran = [](void* function, const NamedArguments& named) {
    Typed typed{named, NumberType(Code)};
    return [&]<size_t... Index>(std::index_sequence<Index...>) {
      return typed.template call<FortranResult>(function, typed.forFortran(kRoleAt<Row, Index>, Index)...);
    }(std::make_index_sequence<sizeof...(Types) - kFirst - (kStoresResult ? 1 : 0)>{});
  };
  return {kRoutine<Row>, NumberType(Code), cblas, fortran};
}

#define REAL_AS(row, s, d) \
  callableAs<indexOf(row), GLBLAS_R_32F>(cblas_##s), callableAs<indexOf(row), GLBLAS_R_64F>(cblas_##d)
#define COMPLEX_AS(row, c, z) \
  callableAs<indexOf(row), GLBLAS_C_32F>(cblas_##c), callableAs<indexOf(row), GLBLAS_C_64F>(cblas_##z)
#define IN_REAL(name) REAL_AS("?" #name, s##name, d##name)
#define IN_COMPLEX(name) COMPLEX_AS("?" #name, c##name, z##name)
#define IN_ALL(name) IN_REAL(name), IN_COMPLEX(name)

/// The routines of one type, of 146 in all.
inline const std::vector<Callable>& callables(NumberType type = kFloat) {
  static const auto byType = [] {
    // clang-format off
    const std::array<Callable, 146> all{
        IN_ALL(rotg), IN_REAL(rotmg), IN_ALL(swap), IN_REAL(rot), COMPLEX_AS("?rot", csrot, zdrot), IN_REAL(rotm),
        IN_ALL(scal), COMPLEX_AS("?scalReal", csscal, zdscal), IN_ALL(copy), IN_ALL(axpy),
        IN_REAL(dot), COMPLEX_AS("?dot", cdotu_sub, zdotu_sub), COMPLEX_AS("?dotc", cdotc_sub, zdotc_sub),
        IN_REAL(asum), COMPLEX_AS("?asum", scasum, dzasum), IN_REAL(nrm2), COMPLEX_AS("?nrm2", scnrm2, dznrm2),
        REAL_AS("i?amax", isamax, idamax), COMPLEX_AS("i?amax", icamax, izamax),
        callableAs<indexOf("sdsdot"), GLBLAS_R_32F>(cblas_sdsdot),
        callableAs<indexOf("dsdot"), GLBLAS_R_32F>(cblas_dsdot),
        IN_ALL(gemv), IN_ALL(gbmv), IN_REAL(symv), IN_REAL(sbmv), IN_REAL(spmv),
        IN_COMPLEX(hemv), IN_COMPLEX(hbmv), IN_COMPLEX(hpmv),
        IN_ALL(trmv), IN_ALL(tbmv), IN_ALL(tpmv), IN_ALL(trsv), IN_ALL(tbsv), IN_ALL(tpsv),
        IN_REAL(ger), COMPLEX_AS("?ger", cgeru, zgeru), IN_COMPLEX(gerc),
        IN_REAL(syr), IN_REAL(spr), IN_REAL(syr2), IN_REAL(spr2),
        IN_COMPLEX(her), IN_COMPLEX(hpr), IN_COMPLEX(her2), IN_COMPLEX(hpr2),
        IN_ALL(gemm), IN_ALL(symm), IN_COMPLEX(hemm), IN_ALL(syrk), IN_ALL(syr2k),
        IN_COMPLEX(herk), IN_COMPLEX(her2k), IN_ALL(trmm), IN_ALL(trsm)};
    // clang-format on
    std::array<std::vector<Callable>, NumberType::kCount> lists;
    for (const Callable& callable : all) lists[callable.type.code()].push_back(callable);
    return lists;
  }();
  return byType[type.code()];
}

}  // namespace glblas::dropin
