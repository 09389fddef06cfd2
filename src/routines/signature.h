// A routine's parameters, found at compile time from their names.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string_view>

#include "core/number_type.h"

namespace glblas::routines {

/// The part that a parameter plays. Arrays are kA, kB and kC as in Task, whatever they are called.
// clang-format off
enum Role : uint8_t {
  kSide, kUplo, kTransA, kTransB, kDiag,
  kM, kN, kK, kKl, kKu, kBatchCount,
  kAlpha, kBeta,  // The first scalar and the second.
  kA, kB, kC,
  kStepOfA, kStepOfB, kStepOfC,  // An increment or a leading dimension.
  kStrideOfA, kStrideOfB, kStrideOfC,
  kResult,
  kParam,    // The five scalars of a modified rotation.
  kUpdated,  // Scalars that the routine changes.
  kRoleCount
};
// clang-format on

constexpr std::array kArrays{kA, kB, kC};

constexpr bool isOption(Role role) {
  return role <= kDiag;
}
constexpr bool isSize(Role role) {
  return role >= kM && role <= kBatchCount;
}
constexpr bool isScalar(Role role) {
  return role == kAlpha || role == kBeta;
}
constexpr bool isArray(Role role) {
  return role >= kA && role <= kC;
}
constexpr bool isStride(Role role) {
  return role >= kStrideOfA && role <= kStrideOfC;
}
/// Whether the generic routines take it by address.
constexpr bool isAddress(Role role) {
  return isScalar(role) || isArray(role) || role >= kResult;
}
constexpr Role stepOf(Role array) {
  return static_cast<Role>(kStepOfA + (array - kA));
}
constexpr Role strideOf(Role array) {
  return static_cast<Role>(kStrideOfA + (array - kA));
}

/// How the caller lays an array out.
enum class Format : uint8_t { kAbsent, kVector, kDense, kBand, kPacked };

struct Parameter {
  std::string_view name;
  Role role = kRoleCount;
  bool isReal = false;  ///< A scalar that is real in the complex routines too.

  // Of scalars.
  [[nodiscard]] constexpr NumberType typeIn(NumberType type) const { return isReal ? type.real() : type; }
  [[nodiscard]] constexpr int64_t count() const { return name == "param" ? 5 : 1; }
};

class Signature {
 public:
  static constexpr size_t kMostParameters = 17;

  /// `names` are the parameters in order, as BLAS calls them. A name that BLAS gives no other meaning
  /// is a scalar. Before a scalar, `&` says that the routine changes it, and then `re:` that it is always
  /// real. `arrays` names Task's a, b and c, with `-` for none.
  constexpr Signature(std::string_view names, std::string_view arrays) {
    const std::array<std::string_view, 3> arrayNames{takeWord(arrays), takeWord(arrays), takeWord(arrays)};
    while (!names.empty()) add(takeWord(names), arrayNames);
    for (const Role array : kArrays) {
      if (arrayNames[array - kA] == "-") continue;
      if (!has(array)) throw std::invalid_argument("an array is not among the parameters");
      formats_[array - kA] = !has(stepOf(array))                              ? Format::kPacked
                             : (*this)[stepOf(array)].name.starts_with("inc") ? Format::kVector
                                                                              : Format::kDense;
    }
    // Beside a vector, k counts diagonals.
    if ((has(kK) || has(kKl)) && formats_[2] == Format::kVector) formats_[0] = Format::kBand;
  }

  [[nodiscard]] constexpr std::span<const Parameter> parameters() const {
    return {parameters_.data(), count_};
  }
  /// Counted from 1, or 0 if the routine has no such parameter.
  [[nodiscard]] constexpr size_t positionOf(Role role) const { return positions_[role]; }
  /// Likewise in CBLAS and Fortran, which return the result. CBLAS's layout is not counted.
  [[nodiscard]] constexpr size_t positionInBlas(Role role) const {
    return positionOf(role) - (has(kResult) && positionOf(role) > positionOf(kResult) ? 1 : 0);
  }
  [[nodiscard]] constexpr bool has(Role role) const { return positionOf(role) != 0; }
  constexpr const Parameter& operator[](Role role) const { return parameters_[positionOf(role) - 1]; }
  [[nodiscard]] constexpr Format formatOf(Role array) const { return formats_[array - kA]; }

 private:
  static constexpr std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    return word;
  }

  static constexpr bool takePrefix(std::string_view& text, std::string_view prefix) {
    const bool isThere = text.starts_with(prefix);
    if (isThere) text.remove_prefix(prefix.size());
    return isThere;
  }

  /// Such as "incx", "lda" or "strideA". The array's name may change its case.
  static constexpr bool isNamedAfter(std::string_view name, std::string_view prefix, std::string_view array) {
    return name.starts_with(prefix) && std::ranges::equal(name.substr(prefix.size()), array,
                                                          [](char a, char b) { return (a | ' ') == b; });
  }

  [[nodiscard]] constexpr Role roleOf(std::string_view name) const {
    constexpr std::array<Parameter, 14> kKnown{{{"side", kSide},
                                                {"uplo", kUplo},
                                                {"trans", kTransA},
                                                {"transa", kTransA},
                                                {"transb", kTransB},
                                                {"diag", kDiag},
                                                {"m", kM},
                                                {"n", kN},
                                                {"k", kK},
                                                {"kl", kKl},
                                                {"ku", kKu},
                                                {"batchCount", kBatchCount},
                                                {"result", kResult},
                                                {"param", kParam}}};
    for (const Parameter& known : kKnown) {
      if (known.name == name) return known.role;
    }
    if (has(kBeta) || name.starts_with("inc") || name.starts_with("ld") || name.starts_with("stride"))
      throw std::invalid_argument("a parameter is a third scalar, or the step of no array");
    return has(kAlpha) ? kBeta : kAlpha;
  }

  constexpr void add(std::string_view name, const std::array<std::string_view, 3>& arrayNames) {
    Parameter& parameter = parameters_.at(count_++);
    const bool isUpdated = takePrefix(name, "&");
    parameter.isReal = takePrefix(name, "re:");
    parameter.name = name;
    // One array may play two parts, and has the role of the first.
    const auto give = [&](Role role) {
      positions_[role] = static_cast<uint8_t>(count_);
      parameter.role = std::min(parameter.role, role);
    };
    for (const Role array : kArrays) {
      const std::string_view arrayName = arrayNames[array - kA];
      if (name == arrayName) give(array);
      if (isNamedAfter(name, "inc", arrayName) || isNamedAfter(name, "ld", arrayName)) give(stepOf(array));
      if (isNamedAfter(name, "stride", arrayName)) give(strideOf(array));
    }
    if (parameter.role == kRoleCount) give(isUpdated ? kUpdated : roleOf(name));
  }

  std::array<Parameter, kMostParameters> parameters_{};
  size_t count_ = 0;
  std::array<uint8_t, kRoleCount> positions_{};
  std::array<Format, 3> formats_{};
};

}  // namespace glblas::routines
