// Everything about a pass that decides its program. The program's text is made from this alone, and so this
// is also the key of the cache.
#pragma once

#include "core/number_type.h"
#include "core/shader_file.h"
#include "core/small_list.h"

namespace glblas::pipeline {

/// How a shader loads a packet from an operand.
enum class Access : uint8_t {
  kAligned,    ///< One whole texel.
  kShifted,    ///< Consecutive elements from two texels.
  kBroadcast,  ///< The first element, in every lane.
  kGathered,   ///< Elements that are a row stride apart.
};

/// A macro of the shader. Names here and below are string literals, which are compared by address.
struct Symbol {
  enum class Kind : uint32_t {
    kConstant,  ///< It is `value`. Each of the others is an argument, and `value` is its first word.
    kUnsigned,
    kSigned,
    kScalar,
    kScalars,  ///< It takes an index.
  };

  const char* name;
  int32_t value;
  Kind kind = Kind::kConstant;

  bool operator==(const Symbol&) const = default;
};

/// A macro that stands for a function of the pass's files.
struct Alias {
  const char* name;
  const char* function;

  bool operator==(const Alias&) const = default;
};

/// What a call gives its operator for one parameter.
struct Source {
  enum class Kind : uint8_t { kNone, kValue, kScalar, kCell };

  Kind kind = Kind::kNone;
  uint8_t index = 0;

  bool operator==(const Source&) const = default;
};

/// One call of an operator: the function that a file of shaders/operators/ defines under the file's own name.
struct OperatorCall {
  const ShaderFile* op;
  std::array<Source, 8> sources;

  bool operator==(const OperatorCall&) const = default;
};

using OperatorCalls = SmallList<OperatorCall, 4>;

struct Variant {
  static constexpr size_t kMaxOperands = 14;

  struct OperandTraits {
    Access access;
    bool isRead;
    bool isBuffer;
    bool isConjugated;
    bool isHermitian;

    bool operator==(const OperandTraits&) const = default;
  };

  NumberType type;
  /// They follow the common files and the operators, and define `void run(uint item)`.
  SmallList<const ShaderFile*, 6> files;
  SmallList<Symbol, 36> symbols;
  SmallList<Alias, 4> aliases;
  /// The shader has them as OPERATORS(values, cell), and their scalars as OPERATOR_SCALAR(index).
  OperatorCalls calls;
  /// The first `targets` are written.
  SmallList<OperandTraits, kMaxOperands> operands;
  size_t targets = 1;
  size_t argumentWords = 0;

  /// Compute: invocations in a group, and items that each runs in turn.
  int64_t groupSize = 64;
  int64_t repeat = 1;
  /// Compute: the group uses barriers, so the items are a whole number of groups.
  bool cooperates = false;
  /// Compute: the groups go through memory in order, and the reverse order would do as well.
  bool sweeps = false;
  bool hasMail = false;
  /// Fragment: defines `bool placeItem(uint item, out uint texel)`, and each item is drawn as a point.
  const ShaderFile* placement = nullptr;

  bool operator==(const Variant&) const = default;
};

}  // namespace glblas::pipeline
