#include "case_list.h"

#include <algorithm>
#include <bit>

namespace bench {
namespace {

using enum Routine;

const char* nameOf(Routine routine) {
  // clang-format off
  constexpr std::array kNames{
      "swap", "scal", "copy", "axpy", "axpby", "rot", "rotm", "dot", "sdsdot", "dsdot", "asum", "nrm2",
      "iamax", "iamin",
      "gemv", "gbmv", "symv", "sbmv", "spmv", "trmv", "tbmv", "tpmv", "trsv", "tbsv", "tpsv", "ger", "syr",
      "spr", "syr2", "spr2",
      "gemm", "symm", "syrk", "syr2k", "trmm", "trsm", "geam", "dgmm",
      "gemm_batched", "gemv_batched", "rotg", "rotmg", "upload", "download"};
  // clang-format on
  static_assert(kNames.size() == static_cast<size_t>(download) + 1);
  return kNames[static_cast<size_t>(routine)];
}

struct HermitianForm {
  Routine routine;
  const char* name;
  bool isOnlyForm = true;  ///< BLAS lacks the complex routine that does not conjugate.
};

/// Null if the routine has none.
const HermitianForm* hermitianFormOf(Routine routine) {
  static constexpr auto kForms = std::to_array<HermitianForm>({{dot, "dotc", false},
                                                               {ger, "gerc", false},
                                                               {symv, "hemv"},
                                                               {sbmv, "hbmv"},
                                                               {spmv, "hpmv"},
                                                               {syr, "her"},
                                                               {spr, "hpr"},
                                                               {syr2, "her2"},
                                                               {spr2, "hpr2"},
                                                               {symm, "hemm", false},
                                                               {syrk, "herk", false},
                                                               {syr2k, "her2k", false}});
  const auto* form = std::ranges::find(kForms, routine, &HermitianForm::routine);
  return form == kForms.end() ? nullptr : form;
}

bool hasRows(Routine routine) {
  constexpr std::array kWithRows{gemv, gbmv, ger,  gemm,        symm,       trmm,
                                 trsm, geam, dgmm, gemmBatched, gemvBatched};
  return std::ranges::count(kWithRows, routine) > 0;
}

bool isBand(Routine routine) {
  return routine == gbmv || routine == sbmv || routine == tbmv || routine == tbsv;
}

bool hasDepth(Routine routine) {
  return routine == gemm || routine == gemmBatched || routine == syrk || routine == syr2k;
}

std::string sizeText(int size) {
  const auto bits = static_cast<unsigned>(size);
  return size >= 1 << 16 && std::has_single_bit(bits) ? "2p" + std::to_string(std::countr_zero(bits))
                                                      : std::to_string(size);
}

/// Such as "gemm/64x64x1000000/NT". No character is special in a regular expression.
std::string nameOf(Routine routine, const Shape& shape, Mode mode) {
  constexpr std::array kPrefixes{"", "fragment/", "copies/", "cold/"};
  std::string name = std::string(kPrefixes[static_cast<size_t>(mode)]) +
                     (shape.conjugates ? hermitianFormOf(routine)->name : nameOf(routine)) + "/";
  if (hasRows(routine)) name += sizeText(shape.m) + "x";
  name += sizeText(shape.n);
  if (hasDepth(routine)) name += "x" + sizeText(shape.k);
  const auto note = [&](bool applies, const std::string& word) {
    if (applies) name.append("/").append(word);
  };
  const auto letter = [](bool transposed, bool conjugated) -> std::string {
    if (!transposed) return "N";
    return conjugated ? "C" : "T";
  };
  if (routine == gemm || routine == geam) {
    note(true, letter(shape.transA, shape.conjA) + letter(shape.transB, shape.conjB));
  } else {
    note(shape.transA || routine == gemv, letter(shape.transA, shape.conjA));
  }
  note(shape.scalesByReal, "real");
  note(isBand(routine), "band" + sizeText(shape.k));
  note(shape.batch > 1, "batch" + sizeText(shape.batch));
  note(shape.upper, "upper");
  note(shape.right, "right");
  note(shape.rowsOfOneMatrix, "rows");
  note(shape.offset > 0 && !shape.rowsOfOneMatrix, "offset");
  note(shape.inc > 1 && !shape.rowsOfOneMatrix, "inc" + sizeText(shape.inc));
  note(shape.padding > 0, "padded");
  note(shape.beta != 0.0, "beta");
  note(shape.resultOnHost, "to_host");
  note(shape.userKernel, "user_kernel");
  note(shape.pinned, "pinned");
  note(shape.independentSets > 1, "independent");
  note(shape.type != kFloat, std::string("type_") + shape.type.letter);
  return name;
}

}  // namespace

Case& add(Cases& cases, Routine routine, const Shape& shape, const Goal& goal, Mode mode) {
  const std::string name = nameOf(routine, shape, mode);
  const auto known = std::ranges::find(cases, name, &Case::name);
  return known != cases.end() ? *known : cases.emplace_back(Case{name, {routine, shape}, mode, goal});
}

std::vector<Shape> formsOf(Routine routine, const ElementType& type, Shape shape) {
  if ((routine == sdsdot || routine == dsdot) && type != kFloat) return {};
  if ((routine == rotm || routine == rotmg) && type.isComplex) return {};
  const bool isRankUpdate = routine == syrk || routine == syr2k;
  shape.type = type;
  shape.conjA = shape.conjA && type.isComplex && !isRankUpdate;
  shape.conjB = shape.conjB && type.isComplex;
  if (!type.isComplex) return {shape};
  const HermitianForm* hermitian = hermitianFormOf(routine);
  std::vector<Shape> forms;
  if (hermitian == nullptr || !hermitian->isOnlyForm) forms.push_back(shape);
  if (routine == scal) forms.emplace_back(shape).scalesByReal = true;
  if (hermitian != nullptr) forms.emplace_back(isRankUpdate ? conjugated(shape) : shape).conjugates = true;
  return forms;
}

void addForms(Cases& cases, Routine routine, const ElementType& type, const Shape& shape, const Goal& goal,
              Mode mode) {
  for (const Shape& form : formsOf(routine, type, shape)) add(cases, routine, form, goal, mode);
}

std::vector<Routine> routinesIn(Routine first, Routine last) {
  std::vector<Routine> routines;
  for (auto index = static_cast<int>(first); index <= static_cast<int>(last); ++index)
    routines.push_back(static_cast<Routine>(index));
  return routines;
}

Shape cube(int side, bool transA, bool transB) {
  return {.m = side, .n = side, .k = side, .transA = transA, .transB = transB};
}

Shape batchOf(int side, int elements) {
  return {.m = side, .n = side, .k = side, .batch = elements / (side * side)};
}

Shape shapeOf(Routine routine, Size size, const ElementType& type) {
  const auto of = [&](int small, int medium, int large) {
    return std::array{small, medium, large}[static_cast<size_t>(size)];
  };
  const auto floats = static_cast<int>(type.bytes / sizeof(float));
  if (routine <= iamin) return {.n = of(1024, 1 << 20, k64Mi / floats)};
  if (routine == tbsv) return {.n = of(256, 2048, 16384), .k = of(4, 16, 32)};
  if (isBand(routine)) {
    const int order = of(256, 16384, (1 << 20) / floats);
    return {.m = order, .n = order, .k = of(4, 16, 32)};
  }
  if (routine <= spr2 || routine == geam || routine == dgmm) return cube(of(128, 1024, 8192));
  if (routine >= gemmBatched) return batchOf(16, of(1 << 12, 1 << 18, 1 << 24));
  return cube(of(64, 512, 4096));
}

Shape conjugated(Shape shape) {
  shape.conjA = shape.transA;
  shape.conjB = shape.transB;
  return shape;
}

}  // namespace bench
