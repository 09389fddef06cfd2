// BLAS's rules for arguments: what each may be, and the views that they describe.
#pragma once

#include <cstring>
#include <optional>
#include <type_traits>

#include "routines/task.h"

namespace glblas::routines {

/// One argument as a generic routine takes it.
union Value {
  int64_t integer;
  const void* address;

  // NOLINTBEGIN(google-explicit-constructor)
  Value() : integer(0) {}
  Value(const void* given) : address(given) {}
  template <std::integral Integer>
  Value(Integer given) : integer(given) {}
  /// A C caller can pass any int for an enumeration, which C++ may not load as that type.
  template <class Enum>
    requires std::is_enum_v<Enum>
  Value(const Enum& given) {
    int code = 0;
    std::memcpy(&code, &given, sizeof code);
    integer = code;
  }
  // NOLINTEND(google-explicit-constructor)
};

/// Copies a parameter's scalars to the host from wherever the interface allows them to be.
using ScalarFetcher = void (*)(void* to, const void* from, const Parameter&, NumberType);

struct Arguments {
  const Routine& routine;
  NumberType type;
  std::span<const Value> values;
  ScalarFetcher fetch;
  bool isRowMajor = false;
};

/// The first argument that breaks a rule.
struct Fault {
  Role role;
  std::string sentence;
};

/// The end of a sentence about a number that is too small.
std::string mustBeAtLeast(int64_t least);

/// What a function of routines/shapes.h reads a call with.
class Reader {
 public:
  explicit Reader(const Arguments& arguments) : arguments_(arguments) {}

  /// After a fault, the task means something only at level 1, where Netlib's BLAS refuses nothing.
  Task readTask();
  [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

  [[nodiscard]] bool has(Role role) const { return arguments_.routine.has(role); }
  [[nodiscard]] bool conjugates() const { return arguments_.routine.conjugates; }
  /// 0 for a parameter that the routine lacks.
  int64_t operator[](Role role) const { return has(role) ? valueOf(role).integer : 0; }
  [[nodiscard]] Scalar scalar(Role role) const;
  [[nodiscard]] std::array<Scalar, 5> param() const;

  /// With a negative length it is empty.
  Array vector(Role array, int64_t length);
  /// A matrix that is stored as rows x cols: dense, or a band of kl and ku diagonals.
  Array general(Role array, int64_t rows, int64_t cols);
  /// The triangle that uplo names: dense, packed, or a band of k diagonals. It is Hermitian if the routine
  /// conjugates.
  Array triangle(Role array, int64_t order);
  /// op(stored), as an option says.
  [[nodiscard]] Array op(Role option, const Array& stored) const;
  /// op(array), which is rows x cols.
  Array op(Role option, Role array, int64_t rows, int64_t cols);

  /// Refuses the kind of transpose that the routine does not use. For real types there is only one kind.
  void requireOwnTranspose(Role option);
  void reject(Role role, const std::string& sentence);

 private:
  [[nodiscard]] const Value& valueOf(Role role) const {
    return arguments_.values[arguments_.routine.signature.positionOf(role) - 1];
  }
  void check(Role role);
  void requireAtLeast(Role role, int64_t least);
  void rejectValue(Role role, std::string_view rule);
  /// `below` and `above` count the diagonals that hold elements.
  Array matrix(Role array, int64_t rows, int64_t cols, int64_t below, int64_t above);
  [[nodiscard]] Array placed(Role array, const View& view) const;

  const Arguments& arguments_;
  std::optional<Fault> fault_;
};

}  // namespace glblas::routines
