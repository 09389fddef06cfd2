// How CBLAS and Fortran spell what the native routines take.
#pragma once

#include "core/text.h"
#include "routines/routine.h"

namespace glblas::dropin {

using namespace routines;

enum Interface { kCblas, kFortran };

constexpr int kRowMajor = 101;
constexpr int kColMajor = 102;

/// An option's letters in Fortran and its values in CBLAS, in the order of its native values.
struct Spellings {
  std::string_view letters;
  std::array<int, 3> values;
};

constexpr Spellings spellingsOf(Role option) {
  switch (option) {
    case kSide:
      return {"LR", {141, 142}};
    case kUplo:
      return {"LU", {122, 121}};
    case kDiag:
      return {"NU", {131, 132}};
    default:
      return {"NTC", {111, 112, 113}};
  }
}

/// The native value of an option, or one that is not valid. Fortran's letters may be in either case.
constexpr int64_t nativeOption(Role option, Interface interface, int64_t given) {
  const Spellings spellings = spellingsOf(option);
  if (interface == kFortran)
    return std::ranges::find(spellings.letters, given & ~('a' - 'A')) - spellings.letters.begin();
  return std::ranges::find(spellings.values, given) - spellings.values.begin();
}

constexpr bool takesLayout(const Routine& routine, Interface interface) {
  return interface == kCblas && routine.level > 1;
}

/// One routine in one type and one interface.
struct Export {
  const Routine& routine;
  NumberType type;
  Interface interface;

  [[nodiscard]] std::string name() const {
    if (interface == kFortran) return routine.nameFor(type) + "_";
    return concat("cblas_", routine.nameFor(type), storesResult() ? "_sub" : "");
  }
  /// CBLAS returns no complex number, but takes an address for it after the other arguments.
  [[nodiscard]] constexpr bool storesResult() const {
    return interface == kCblas && routine.has(kResult) && routine.resultType(type).isComplex();
  }
  /// Counted from 1, as the interface's error handler does.
  [[nodiscard]] constexpr size_t positionOf(Role role) const {
    return routine.signature.positionInBlas(role) + (takesLayout(routine, interface) ? 1 : 0);
  }
};

}  // namespace glblas::dropin
