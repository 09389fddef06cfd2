// The drop-in's interfaces. CBLAS's enumerations arrive as int, since a caller may pass any value.
#include "core/error.h"
#include "files.h"
#include "spelling.h"

namespace generator {
namespace {

std::string blasTypeOf(const Routine& routine, Role role, NumberType type, bool isFortran) {
  const bool isWritten = role == kUpdated || (isArray(role) && routine.writes(role));
  if (isAddress(role) && (isFortran || !isScalar(role)))
    return concat(isWritten ? "" : "const ", type.name(), "*");
  if (isScalar(role)) return type.name();
  return !isFortran ? "int" : isOption(role) ? "const char*" : "const int*";
}

std::string blasDefinition(const Routine& routine, NumberType type, bool isFortran) {
  const bool takesLayout = !isFortran && routine.level > 1;
  const std::string parameters = listOf(routine, [&](const Parameter& parameter) {
    return parameter.role == kResult
               ? ""
               : concat(blasTypeOf(routine, parameter.role, type, isFortran), " ", parameter.name);
  });
  const std::string names = listOf(
      routine, [](const Parameter& parameter) { return parameter.role == kResult ? "" : parameter.name; });
  std::string result = routine.result == Result::kNone ? "void" : routine.resultType(type).name();
  if (routine.result == Result::kIndex) result = isFortran ? "int" : "size_t";
  // Fortran's index fills a register, which suits callers with 32-bit and with 64-bit integers.
  return concat(result == "int" ? "intptr_t" : result, isFortran ? " " : " cblas_", routine.nameFor(type),
                isFortran ? "_(" : "(", takesLayout ? "int layout, " : "", parameters,
                ") {\nreturn enter<kExport<", indexInTable(routine), ", ", type.codeName(),
                isFortran ? ", kFortran>, " : ", kCblas>, ", result, ">(", takesLayout ? "layout, " : "",
                names, ");\n}\n\n");
}

void requireTiles(const Routine& routine) {
  if (routine.has(kBatchCount) || (routine.level > 1 && routine.operation < kProduct))
    refuse(routine.name,
           " needs isInBlas = false: the drop-in has tiles only for vectors and for one product");
}

/// The drop-in finds the routine for a tile of a product by its operation and formats alone.
void requireDistinct(const Routine& routine) {
  for (const Routine& other : kRoutines) {
    const auto isAlike = [&](Role array) {
      return other.signature.formatOf(array) == routine.signature.formatOf(array);
    };
    if (&other != &routine && other.isInBlas && other.isNamedFor(kFloat) && other.level > 1 &&
        other.operation == routine.operation && std::ranges::all_of(kArrays, isAlike))
      refuse(routine.name, " and ", other.name,
             " have the same operation and formats, so one needs isInBlas = false");
  }
}

}  // namespace

std::string blasEntryPoints() {
  std::string definitions;
  std::string bindings;
  for (const Routine& routine : kRoutines) {
    if (!routine.isInBlas) continue;
    requireTiles(routine);
    if (!routine.isNamedFor(kFloat)) continue;
    requireDistinct(routine);
    for (const NumberType type : {kFloat}) {
      definitions += blasDefinition(routine, type, false) + blasDefinition(routine, type, true);
      bindings += concat("bindingOf<", routine.isGeneric() ? genericName(routine) : typedName(routine, type),
                         ", decltype(cblas_", routine.nameFor(type), ")>(kRoutine<", indexInTable(routine),
                         ">, ", type.codeName(), "),\n");
    }
  }
  return concat("// ", kNotice, "\n#include \"dropin/bindings.h\"\n#include \"dropin/entry.h\"\n\n",
                "namespace glblas::dropin {\n\n#pragma GCC visibility push(default)\nextern \"C\" {\n\n",
                definitions,
                "}  // extern \"C\"\n#pragma GCC visibility pop\n\nstd::span<const Binding> bindings() {\n",
                "static constexpr std::array kAll{\n", bindings, "};\nreturn kAll;\n}\n\n}\n");
}

}  // namespace generator
