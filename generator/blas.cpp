// The drop-in's interfaces. CBLAS's enumerations arrive as int, since a caller may pass any value.
#include "core/error.h"
#include "dropin/interface.h"
#include "files.h"
#include "spelling.h"

namespace generator {
namespace {

using namespace glblas::dropin;

std::string blasTypeOf(const Routine& routine, const Parameter& parameter, NumberType type, bool isFortran) {
  const Role role = parameter.role;
  if (!isAddress(role)) return !isFortran ? "int" : isOption(role) ? "const char*" : "const int*";
  const NumberType own = parameter.typeIn(type);
  if (isScalar(role) && !isFortran && !own.isComplex()) return own.nameInC();
  const bool isWritten = role == kUpdated || (isArray(role) && routine.writes(role));
  return concat(isWritten ? "" : "const ", own.isComplex() ? "void" : own.nameInC(), "*");
}

std::string returnTypeOf(const Export& exported) {
  const Routine& routine = exported.routine;
  if (routine.result == Result::kNone || exported.storesResult()) return "void";
  if (routine.result == Result::kIndex) return exported.interface == kFortran ? "int" : "size_t";
  const NumberType type = routine.resultType(exported.type);
  return type.isComplex() ? "Complex" + capitalized(type.real().nameInC()) : type.nameInC();
}

std::string blasDefinition(const Export& exported) {
  const Routine& routine = exported.routine;
  const bool isFortran = exported.interface == kFortran;
  std::string parameters = listOf(routine, [&](const Parameter& parameter) {
    return parameter.role == kResult
               ? ""
               : concat(blasTypeOf(routine, parameter, exported.type, isFortran), " ", parameter.name);
  });
  std::string names = listOf(
      routine, [](const Parameter& parameter) { return parameter.role == kResult ? "" : parameter.name; });
  if (takesLayout(routine, exported.interface)) {
    parameters = "int layout, " + parameters;
    names = "layout, " + names;
  }
  if (exported.storesResult()) {
    parameters += ", void* result";
    names += ", result";
  }
  // f2c's and Intel's callers put the result's address first. Forwarding one more argument keeps their calls
  // whole.
  if (isFortran && routine.has(kResult) && routine.resultType(exported.type).isComplex()) {
    parameters += ", intptr_t extra";
    names += ", extra";
  }
  const std::string returned = returnTypeOf(exported);
  // Fortran's index fills a register, which suits callers with 32-bit and with 64-bit integers.
  return concat(returned == "int" ? "intptr_t" : returned, " ", exported.name(), "(", parameters,
                ") {\nreturn enter<kExport<", indexInTable(routine), ", ", exported.type.codeName(),
                isFortran ? ", kFortran>, " : ", kCblas>, ", returned, ">(", names, ");\n}\n\n");
}

void requireTiles(const Routine& routine) {
  if (routine.has(kBatchCount) || (routine.level > 1 && routine.operation < kProduct))
    refuse(routine.name,
           " needs isInBlas = false: the drop-in has tiles only for vectors and for one product");
}

/// The drop-in finds the routine for a tile of a product by its operation, formats and kind of transpose
/// alone.
void requireDistinct(const Routine& routine) {
  for (const Routine& other : kRoutines) {
    const auto isAlike = [&](Role array) {
      return other.signature.formatOf(array) == routine.signature.formatOf(array);
    };
    if (&other != &routine && other.isInBlas && other.level > 1 && other.operation == routine.operation &&
        other.conjugates == routine.conjugates && std::ranges::all_of(kArrays, isAlike))
      refuse(routine.name, " and ", other.name,
             " have the same operation and formats, so one needs isInBlas = false");
  }
}

std::string bindingsIn(NumberType type) {
  std::string list;
  for (const Routine& routine : kRoutines) {
    if (!routine.isInBlas || !routine.isNamedFor(type)) continue;
    list += concat("bindingOf<", routine.isGeneric() ? genericName(routine) : typedName(routine, type),
                   ", decltype(", Export{routine, type, kCblas}.name(), ")>(kRoutine<", indexInTable(routine),
                   ">, ", type.codeName(), "),\n");
  }
  return concat("case ", type.codeName(), ": {\nstatic constexpr std::array kAll{\n", list,
                "};\nreturn kAll;\n}\n");
}

}  // namespace

std::string blasEntryPoints() {
  std::string definitions;
  for (const Routine& routine : kRoutines) {
    if (!routine.isInBlas) continue;
    requireTiles(routine);
    requireDistinct(routine);
    for (const NumberType type : typesOf(routine))
      definitions += blasDefinition({routine, type, kCblas}) + blasDefinition({routine, type, kFortran});
  }
  std::string bindings;
  for (const NumberType type : kNumberTypes) bindings += bindingsIn(type);
  return concat("// ", kNotice, "\n#include \"dropin/bindings.h\"\n#include \"dropin/entry.h\"\n\n",
                "namespace glblas::dropin {\n\n#pragma GCC visibility push(default)\nextern \"C\" {\n\n",
                definitions, "}  // extern \"C\"\n#pragma GCC visibility pop\n\n",
                "std::span<const Binding> bindings(NumberType type) {\nswitch (type.code()) {\n", bindings,
                "}\nreturn {};\n}\n\n}\n");
}

}  // namespace generator
