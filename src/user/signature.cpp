#include "user/signature.h"

#include <glblas/kernel.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "user/language.h"

namespace glblas::user {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

Parameter parseParameter(const std::string& item) {
  // In the order of Parameter::Kind.
  constexpr std::array kKinds{"in", "out", "inout", "float", "int"};
  const std::vector<std::string> words = split(item, kSpace);
  const auto* kind = words.size() == 2 ? std::ranges::find(kKinds, words[0]) : kKinds.end();
  if (kind == kKinds.end()) {
    refuse("parameters has the item \"", item.substr(item.find_first_not_of(kSpace)),
           "\", but each must be in, out, inout, float or int and then a name, with commas between them");
  }
  const std::string& name = words[1];
  if (!isIdentifier(name)) {
    refuse("parameters has the name \"", name,
           "\", but a name must be an identifier: letters, digits and underscores, with no digit first");
  }
  if (isKeyword(name)) refuse("parameters has the name \"", name, "\", but that is a keyword of GLSL");
  return {static_cast<Parameter::Kind>(kind - kKinds.begin()), name};
}

void requireCounts(const Signature& signature) {
  const auto count = [&](auto isKind) { return std::ranges::count_if(signature.parameters, isKind); };
  const auto requireAtMost = [](int most, int64_t found, const char* what) {
    if (found > most) refuse("parameters has ", found, " ", what, ", but may have at most ", most);
  };
  const int64_t outputs = count(&Parameter::isOutput);
  if (signature.reduces && outputs > 0)
    refuse("parameters has an out or inout array, but a reduction writes only its result");
  if (!signature.reduces && outputs == 0)
    refuse("parameters has no out or inout array, but an element-wise kernel must write one");
  requireAtMost(GLBLAS_KERNEL_MAX_OUTPUTS, outputs, "outputs");
  requireAtMost(GLBLAS_KERNEL_MAX_ARRAYS, outputs + count(&Parameter::isInput), "arrays");
  requireAtMost(GLBLAS_KERNEL_MAX_SCALARS, count(&Parameter::isScalar), "scalars");
}

void requireDistinctNames(const Signature& signature) {
  std::vector<std::string> names = signature.names();
  const std::vector<std::string> functions =
      split(signature.reduces ? "term combine identity" : "element", " ");
  if (const auto taken = std::ranges::find_first_of(names, functions); taken != names.end())
    refuse("parameters has the name \"", *taken, "\", but that is a function that the source must define");
  std::ranges::sort(names);
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    refuse("parameters declares \"", *twice,
           "\" twice, but names must differ (an input x also declares x_length)");
}

}  // namespace

Signature Signature::parse(std::string_view text, bool reduces) {
  Signature signature{reduces};
  for (const std::string& item : split(text, ",")) {
    if (item.find_first_not_of(kSpace) != std::string::npos)
      signature.parameters.push_back(parseParameter(item));
  }
  requireCounts(signature);
  requireDistinctNames(signature);
  return signature;
}

std::vector<std::string> Signature::names() const {
  std::vector<std::string> names;
  for (const Parameter& parameter : parameters) {
    names.push_back(parameter.name);
    if (parameter.isInput()) names.push_back(parameter.lengthName());
  }
  return names;
}

}  // namespace glblas::user
