// The description of a routine, from which every interface to it is made.
#pragma once

#include <string>

#include "core/number_type.h"
#include "routines/signature.h"

namespace glblas::routines {

class Reader;
struct Task;

/// How a routine's outputs depend on its inputs, with a, b and c as in Task. This is all that the drop-in
/// needs to know to cut a call into tiles.
enum class Operation : uint8_t {
  kOnScalars,          ///< There are no arrays, and the host computes.
  kElementwise,        ///< Each element of c comes from the same element of a, b and c.
  kPairwise,           ///< Likewise, and a is an output too.
  kSum,                ///< Of a term for each element of a and b.
  kNorm,               ///< The root of such a sum.
  kLargest,            ///< The index of the first largest magnitude in a.
  kSmallest,           ///< Likewise.
  kProduct,            ///< c = alpha a b + beta c
  kSymmetricProduct,   ///< The same, where a is one triangle of a symmetric matrix.
  kRankUpdate,         ///< c = alpha a b + beta c on one triangle, where b is a'.
  kPairUpdate,         ///< c = alpha a b + (alpha a b)' + beta c on one triangle.
  kTriangularProduct,  ///< c = alpha a c
  kTriangularSolve,    ///< c = alpha inverse(a) c
};

/// What a reduction gives.
enum class Result : uint8_t { kNone, kElement, kReal, kDouble, kIndex };

/// How c may have elements in common with a and b.
enum class Overlap : uint8_t {
  kNone,
  kSameElements,  ///< By being the very same vector or matrix.
  kShifted,       ///< By having the same increment, as in memmove.
};

/// The types in which a routine has a name of its own. Its generic form takes the others too.
enum class Types : uint8_t {
  kAll,
  kReal,
  kComplex,
  kOnlyReal,  ///< The exception: it has no meaning for complex numbers.
};

struct Routine {
  /// `?` stands for the type's letter. A routine with none is for float alone, and has no generic form.
  std::string_view name;
  /// For complex float and complex double, where BLAS does not follow `name`.
  std::array<std::string_view, 2> complexNames;
  Types types = Types::kAll;
  int level;
  Signature signature;
  Operation operation;
  /// One of routines/shapes.h.
  void (*shapes)(Reader&, Task&) = nullptr;
  /// A function of src/blas/.
  std::string_view algorithm;
  /// Its transposes are conjugate ones, and so a matrix of which it takes a triangle is Hermitian.
  bool conjugates = false;
  Result result = Result::kNone;
  Overlap overlap = Overlap::kNone;
  /// Whether the drop-in has it, under CBLAS's name and Fortran's.
  bool isInBlas = true;
  /// For the public header.
  std::string_view summary;

  [[nodiscard]] constexpr bool has(Role role) const { return signature.has(role); }
  [[nodiscard]] constexpr bool isGeneric() const { return name.contains('?'); }
  [[nodiscard]] constexpr bool takes(NumberType type) const {
    return types != Types::kOnlyReal || !type.isComplex();
  }
  [[nodiscard]] constexpr bool isNamedFor(NumberType type) const {
    if (!isGeneric()) return type == kFloat;
    return types == Types::kAll || type.isComplex() == (types == Types::kComplex);
  }
  [[nodiscard]] constexpr bool writes(Role array) const {
    return array == kC || (array == kA && operation == Operation::kPairwise);
  }
  /// An index is one word.
  [[nodiscard]] constexpr NumberType resultType(NumberType type) const {
    if (result == Result::kIndex) return kWord;
    return result == Result::kDouble ? kDouble : result == Result::kReal ? type.real() : type;
  }
  /// Such as "sgemv".
  [[nodiscard]] std::string nameFor(NumberType type) const {
    const std::string_view irregular = complexNames[type.real() == kFloat ? 0 : 1];
    std::string typed(type.isComplex() && !irregular.empty() ? irregular : name);
    std::ranges::replace(typed, '?', type.letter());
    return typed;
  }
};

}  // namespace glblas::routines
