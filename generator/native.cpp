// The native interface: typed and generic routines.
#include <optional>
#include <set>

#include "files.h"
#include "spelling.h"

namespace generator {
namespace {

struct Preamble {
  const char* title;
  const char* conventions;
};

constexpr std::array kPreambles{
    Preamble{
        "Vector routines",
        "Vectors are device addresses of one handle. A negative increment walks backwards from the far end, "
        "and a zero increment repeats an input; on an output it is refused when n > 1. n <= 0 is an empty "
        "vector. `result` is a device address (the call does not wait) or a host address (it waits). For a "
        "complex element, |x| is |re| + |im|."},
    Preamble{"Matrix-vector routines",
             "Operands are device addresses of one handle, and matrices are column-major. Increments are not "
             "zero. beta = 0 never reads y, and alpha = 0 never reads A or x. An output shares no element "
             "with an input. Band storage keeps A(i, j) at a[ku + i - j + j lda]. Packed storage keeps a "
             "triangle column after column. The imaginary parts of a Hermitian matrix's diagonal are not "
             "read, and "
             "an update sets them to zero."},
    Preamble{
        "Matrix-matrix routines",
        "Operands are device addresses of one handle, and matrices are column-major. beta = 0 never "
        "reads C, and alpha = 0 never reads A or B. An output shares no element with an input, except "
        "where a routine says so. The imaginary parts of a Hermitian matrix's diagonal are not read, and an "
        "update sets them to zero."},
};

constexpr const char* kTypesInNames =
    "Each routine is declared for its types (S float, D double, C glblasComplex, Z glblasDoubleComplex), and "
    "then as "
    "an Ex form, which takes the type first and every scalar by address. A device address is at a multiple "
    "of its "
    "element's size.";

/// `scalar` is the C type of a scalar, which for a generic routine is void.
std::string nativeTypeOf(const Routine& routine, Role role, std::string_view scalar) {
  if (isScalar(role)) return std::string(scalar == "void" ? "const void*" : scalar);
  if (isArray(role)) return routine.writes(role) ? "glblasMemory_t" : "const void*";
  switch (role) {
    case kSide:
      return "glblasSideMode_t";
    case kUplo:
      return "glblasFillMode_t";
    case kTransA:
    case kTransB:
      return "glblasOperation_t";
    case kDiag:
      return "glblasDiagType_t";
    case kResult:
      return "void*";
    case kParam:
      return concat("const ", scalar, "*");
    case kUpdated:
      return concat(scalar, "*");
    default:
      return isStride(role) ? "long long" : "int";
  }
}

/// With no type, of the generic routine.
std::string nativeParameters(const Routine& routine, std::optional<NumberType> type) {
  return listOf(routine, [&](const Parameter& parameter) {
    const char* scalar = type ? parameter.typeIn(*type).nameInC() : "void";
    return concat(nativeTypeOf(routine, parameter.role, scalar), " ", parameter.name);
  });
}

std::string typedPrototype(const Routine& routine, NumberType type) {
  return concat("glblasStatus_t ", typedName(routine, type), "(", nativeParameters(routine, type), ")");
}

std::string genericPrototype(const Routine& routine) {
  return concat("glblasStatus_t ", genericName(routine), "(glblasDataType_t type, ",
                nativeParameters(routine, std::nullopt), ")");
}

/// The lines of a C comment, and its end. The first line already has `taken` characters.
std::string commentOf(std::string_view text, size_t taken) {
  constexpr size_t kColumns = 110;
  std::vector<std::string> words = split(text, " ");
  words.back() += " */";
  std::string lines;
  for (const std::string& word : words) {
    if (taken + 1 + word.size() > kColumns) {
      lines += "\n *";
      taken = 2;
    }
    lines += " " + word;
    taken += 1 + word.size();
  }
  return lines + "\n";
}

std::string declaration(const std::string& prototype) {
  return concat("GLBLAS_EXPORT ", prototype, ";\n");
}

std::string nativeBody(const Routine& routine, std::string_view type, bool isGeneric) {
  const std::string values = listOf(routine, [&](const Parameter& parameter) {
    return concat(isScalar(parameter.role) && !isGeneric ? "&" : "", parameter.name);
  });
  return concat(" {\nreturn api::run({__func__, kRoutine<", indexInTable(routine), ">, ", type, ", ",
                isGeneric ? "true" : "false", "}, blas::", routine.algorithm, ", {", values, "});\n}\n\n");
}

}  // namespace

std::string publicHeader(int level) {
  const Preamble& preamble = kPreambles.at(static_cast<size_t>(level - 1));
  std::string text = concat("/* ", preamble.title, ". Include <glblas.h> instead of this file.\n * ", kNotice,
                            "\n *\n *", commentOf(concat(kTypesInNames, " ", preamble.conventions), 2),
                            "#ifndef GLBLAS_LEVEL", level, "_H\n#define GLBLAS_LEVEL", level,
                            "_H\n\n#include \"types.h\"\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
  for (const Routine& routine : kRoutines) {
    if (routine.level != level) continue;
    text += "/**" + commentOf(routine.summary, 3);
    for (const NumberType type : typesOf(routine)) text += declaration(typedPrototype(routine, type));
    if (routine.isGeneric()) text += declaration(genericPrototype(routine));
    text += "\n";
  }
  return text + "#ifdef __cplusplus\n}\n#endif\n\n#endif\n";
}

std::string algorithmsHeader() {
  std::set<std::string> declarations;
  for (const Routine& routine : kRoutines)
    declarations.insert(
        concat(routine.operation == kOnScalars ? "HostAlgorithm " : "Algorithm ", routine.algorithm, ";\n"));
  std::string text =
      concat("// ", kNotice, "\n#pragma once\n\n#include \"blas/algorithm.h\"\n\nnamespace glblas::blas {\n");
  for (const std::string& line : declarations) text += line;
  return text + "}\n";
}

std::string nativeEntryPoints() {
  std::string text = concat("// ", kNotice, "\n#include \"api/routines.h\"\n#include \"blas/algorithms.h\"\n",
                            "#include \"routines/table.h\"\n\nusing namespace glblas;\n",
                            "using routines::indexOf;\nusing routines::kRoutine;\n\n");
  for (const Routine& routine : kRoutines) {
    for (const NumberType type : typesOf(routine)) {
      // The linter cannot see that they are written.
      if (routine.has(kUpdated)) text += "// NOLINTNEXTLINE(readability-non-const-parameter)\n";
      text += typedPrototype(routine, type) + nativeBody(routine, type.codeName(), false);
    }
    if (routine.isGeneric()) text += genericPrototype(routine) + nativeBody(routine, "type", true);
  }
  return text;
}

}  // namespace generator
