// What the generated files have in common.
#pragma once

#include <vector>

#include "core/text.h"
#include "routines/table.h"

namespace generator {

using namespace glblas;
using namespace glblas::routines;

constexpr const char* kNotice = "Made by scripts/generate.sh from src/routines/table.h.";

/// Those in which it has a name.
inline std::vector<NumberType> typesOf(const Routine& routine) {
  std::vector<NumberType> types;
  std::ranges::copy_if(kNumberTypes, std::back_inserter(types),
                       [&](NumberType type) { return routine.isNamedFor(type); });
  return types;
}

inline std::string capitalized(std::string name) {
  name[0] = static_cast<char>(std::toupper(name[0]));
  return name;
}

inline std::string typedName(const Routine& routine, NumberType type) {
  return "glblas" + capitalized(routine.nameFor(type));
}

inline std::string genericName(const Routine& routine) {
  std::string name(routine.name);
  std::erase(name, '?');
  return concat("glblas", capitalized(name), "Ex");
}

inline std::string indexInTable(const Routine& routine) {
  return concat("indexOf(\"", routine.name, "\")");
}

/// What `spell` makes of each parameter, between commas. An empty spelling is left out.
template <class Spell>
std::string listOf(const Routine& routine, const Spell& spell) {
  std::string list;
  for (const Parameter& parameter : routine.signature.parameters()) {
    const std::string item(spell(parameter));
    if (!item.empty()) list += concat(list.empty() ? "" : ", ", item);
  }
  return list;
}

}  // namespace generator
