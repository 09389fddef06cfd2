// The parameter list of a user's kernel, such as "float alpha, in x, inout y".
#pragma once

#include <string>
#include <vector>

namespace glblas::user {

struct Parameter {
  enum class Kind { kIn, kOut, kInOut, kFloat, kInt };

  Kind kind;
  std::string name;

  [[nodiscard]] bool isInput() const { return kind == Kind::kIn; }
  [[nodiscard]] bool isOutput() const { return kind == Kind::kOut || kind == Kind::kInOut; }
  [[nodiscard]] bool isScalar() const { return !isInput() && !isOutput(); }
  /// What the source calls an input's length.
  [[nodiscard]] std::string lengthName() const { return name + "_length"; }
};

struct Signature {
  bool reduces = false;
  std::vector<Parameter> parameters;

  /// Refuses bad kinds and names, and more parameters than a pass can carry.
  static Signature parse(std::string_view text, bool reduces);

  /// Every name that the parameters give the source.
  [[nodiscard]] std::vector<std::string> names() const;
};

}  // namespace glblas::user
