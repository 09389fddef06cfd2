// The arguments of one call by name, whichever interface brought them.
#pragma once

#include <glblas.h>

#include <span>
#include <string>
#include <string_view>

#include "dropin/routines.h"

namespace glblas::dropin {

enum class Interface { kCblas, kFortran };

/// The values of CBLAS's enumerations. Fortran's letters are translated to them.
enum Option {
  kRowMajor = 101,
  kColMajor,
  kNoTrans = 111,
  kTrans,
  kConjTrans,
  kUpper = 121,
  kLower,
  kNonUnit = 131,
  kUnit,
  kLeft = 141,
  kRight
};

/// An option's letters in Fortran, in the order of its values in CBLAS.
struct Choices {
  std::string_view letters;
  int firstValue;
};

constexpr Choices choicesOf(Parameter option) {
  switch (option) {
    case kSide:
      return {"LR", kLeft};
    case kUplo:
      return {"UL", kUpper};
    case kDiag:
      return {"NU", kNonUnit};
    default:
      return {"NTC", kNoTrans};
  }
}

/// Set in a lower-case letter. Fortran's options may be in either case.
constexpr char kCaseBit = 'a' - 'A';

/// The symbol of a routine in an interface.
std::string symbolOf(const char* routine, Interface interface);

/// One argument as it was passed. Fortran passes only addresses.
struct Value {
  int integer = 0;
  float real = 0;
  const void* address = nullptr;

  Value() = default;
  explicit Value(int given) : integer(given) {}
  explicit Value(float given) : real(given) {}
  explicit Value(const void* given) : address(given) {}
};

class Arguments {
 public:
  /// `values` includes CBLAS's layout, where the routine takes one.
  Arguments(const Routine& routine, Interface interface, std::span<const Value> values);

  [[nodiscard]] const Routine& routine() const { return routine_; }
  [[nodiscard]] Interface interface() const { return interface_; }
  [[nodiscard]] bool isRowMajor() const { return layout_ == kRowMajor; }
  /// 0 for a parameter that the routine lacks.
  [[nodiscard]] int operator[](Parameter parameter) const { return values_[parameter].integer; }
  /// Waits for one that Fortran passed in device memory.
  [[nodiscard]] float scalar(Parameter parameter, float ifAbsent) const;
  [[nodiscard]] float* array(Parameter parameter) const;
  [[nodiscard]] bool isOnDevice(Parameter parameter) const { return isOnDevice_[parameter]; }
  [[nodiscard]] bool anyIsOnDevice() const { return std::ranges::count(isOnDevice_, true) > 0; }
  /// The handle of the device arrays, or null if none is live.
  [[nodiscard]] glblasHandle_t handle() const { return handle_; }

  void reject(Parameter parameter);
  /// The number that this interface's error handler gives the first bad argument, or 0.
  [[nodiscard]] int badPosition() const { return badPosition_; }
  /// Such as "cblas_sgemm m=2 n=3 k=4".
  [[nodiscard]] std::string describe() const;

 private:
  void check(Parameter parameter);

  const Routine& routine_;
  Interface interface_;
  int layout_ = kColMajor;
  int badPosition_ = 0;
  glblasHandle_t handle_ = nullptr;
  std::array<Value, kParameterCount> values_;
  std::array<bool, kParameterCount> isOnDevice_{};
};

constexpr bool takesLayout(const Routine& routine, Interface interface) {
  return interface == Interface::kCblas && routine.level > 1;
}

}  // namespace glblas::dropin
