// A user's GLSL, made safe to place among ours, and the driver's complaints about it, made the user's again.
#pragma once

#include <string>

#include "gl/drivers.h"
#include "user/signature.h"

namespace glblas::user {

/// What one of the user's names becomes.
std::string prefixed(std::string_view name);

struct Source {
  /// With every name of the user's prefixed, and every line at its own number.
  std::string text;
  int lines = 1;
  bool hasLoops = false;
  std::string hint;  ///< A line to follow the driver's errors, or empty.

  /// Fails past a limit, and on what would compile but give results that depend on how elements are
  /// grouped. For a software driver, every loop calls takeTurn().
  static Source translate(std::string_view source, const Signature& signature, const gl::Driver& driver);

  /// A driver's errors with the user's names, and each place as "line N".
  [[nodiscard]] std::string explain(std::string_view log) const;
};

}  // namespace glblas::user
