#include "cases.h"

#include <regex.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <stdexcept>

namespace bench {
namespace {

using enum Routine;
using Cases = std::vector<Case>;

constexpr int k64Mi = 1 << 26;
const Goal kLarge{"any other large case", 0.5};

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
  std::string name = std::string(kPrefixes[static_cast<size_t>(mode)]) + nameOf(routine) + "/";
  if (hasRows(routine)) name += sizeText(shape.m) + "x";
  name += sizeText(shape.n);
  if (hasDepth(routine)) name += "x" + sizeText(shape.k);
  const auto note = [&](bool applies, const std::string& word) {
    if (applies) name.append("/").append(word);
  };
  const auto letter = [](bool transposed) { return std::string(transposed ? "T" : "N"); };
  if (routine == gemm || routine == geam) {
    note(true, letter(shape.transA) + letter(shape.transB));
  } else {
    note(shape.transA || routine == gemv, letter(shape.transA));
  }
  note(isBand(routine), "band" + sizeText(shape.k));
  note(shape.batch > 1, "batch" + sizeText(shape.batch));
  note(shape.upper, "upper");
  note(shape.right, "right");
  note(shape.rowsOfOneMatrix, "rows");
  note(shape.offset > 0 && !shape.rowsOfOneMatrix, "offset");
  note(shape.inc > 1 && !shape.rowsOfOneMatrix, "inc" + sizeText(shape.inc));
  note(shape.padding > 0, "padded");
  note(shape.beta != 0, "beta");
  note(shape.resultOnHost, "to_host");
  note(shape.userKernel, "user_kernel");
  note(shape.pinned, "pinned");
  note(shape.independentSets > 1, "independent");
  note(shape.type != kTypeOf<float>, std::string("type_") + shape.type.letter);
  return name;
}

/// Keeps the first case of each name, so a specific goal must come before a general one.
Case& add(Cases& cases, Routine routine, const Shape& shape, const Goal& goal = {},
          Mode mode = Mode::resident) {
  const std::string name = nameOf(routine, shape, mode);
  const auto known = std::ranges::find(cases, name, &Case::name);
  return known != cases.end() ? *known : cases.emplace_back(Case{name, {routine, shape}, mode, goal});
}

Shape cube(int side, bool transA = false, bool transB = false) {
  return {.m = side, .n = side, .k = side, .transA = transA, .transB = transB};
}

/// Square products of one size, as many as make `elements` in each operand.
Shape batchOf(int side, int elements) {
  return {.m = side, .n = side, .k = side, .batch = elements / (side * side)};
}

/// A routine's small (0), medium (1) or large (2) shape.
Shape shapeOf(Routine routine, size_t size) {
  const auto of = [&](int small, int medium, int large) { return std::array{small, medium, large}[size]; };
  if (routine <= iamin) return {.n = of(1024, 1 << 20, k64Mi)};
  if (routine == tbsv) return {.n = of(256, 2048, 16384), .k = of(4, 16, 32)};
  if (isBand(routine))
    return {.m = of(256, 16384, 1 << 20), .n = of(256, 16384, 1 << 20), .k = of(4, 16, 32)};
  if (routine <= spr2 || routine == geam || routine == dgmm) return cube(of(128, 1024, 8192));
  if (routine >= gemmBatched) return batchOf(16, of(1 << 12, 1 << 18, 1 << 24));
  return cube(of(64, 512, 4096));
}

void addVectorGoals(Cases& cases) {
  for (const Routine routine : {scal, copy, swap, axpy, rot, dot}) {
    for (const int n : {k64Mi, 4 * k64Mi}) {
      for (const int offset : {0, 1}) {
        add(cases, routine, {.n = n, .offset = offset},
            {"scal, copy, swap, axpy, rot, dot at 2^26 and 2^28", 1});
      }
    }
  }
  for (const Routine routine : {asum, nrm2, iamax}) {
    add(cases, routine, {.n = k64Mi}, {"asum, nrm2, iamax at 2^26", 1.25});
  }
  add(cases, axpy, {.n = 1024}, {"queued axpy of 1024, dependent", 1});
  add(cases, axpy, {.n = 1024, .independentSets = 64}, {"queued axpy of 1024, independent", 3});
  add(cases, dot, {.n = 8192}, {"dot of 8192, queued", 2});
  add(cases, dot, {.n = 8192, .resultOnHost = true}, {"dot of 8192, result on the host", 1.7});
  const Goal asBuiltIn{"axpy as a program's own kernel", 0.95, kPlain};
  for (const int n : {1 << 20, k64Mi}) {
    add(cases, axpy, {.n = n, .userKernel = true}, n == k64Mi ? asBuiltIn : Goal{}).plain =
        Problem(axpy, {.n = n});
  }
  for (const Routine routine : {swap, scal, axpy, dot}) {
    add(cases, routine, {.n = 8192, .offset = 5, .inc = 8192, .rowsOfOneMatrix = true});
    cases.back().plain = Problem(routine, {.n = 8192});
  }
}

void addMatrixVectorGoals(Cases& cases) {
  add(cases, gemv, cube(8192), {"gemv at 8192, N", 1});
  add(cases, gemv, cube(8192, true), {"gemv at 8192, T", 1.15});
  for (const Routine routine : {symv, trmv, ger, syr, gbmv, sbmv, tbmv, spmv, tpmv, spr}) {
    add(cases, routine, shapeOf(routine, 2),
        {.title = "symv, trmv, ger, syr, band and packed products", .ratio = 1, .meanRatio = 1.5});
  }
  add(cases, trsv, cube(8192), {"trsv at 8192", 0.9});
}

void addMatrixGoals(Cases& cases) {
  for (const int side : {4096, 8192}) {
    for (const bool transA : {false, true}) {
      for (const bool transB : {false, true}) {
        add(cases, gemm, cube(side, transA, transB), {"gemm at 4096 and 8192, all transposes", 1});
      }
    }
  }
  const Goal other{.title = "gemm from 128 to 2048, odd, skinny, deep",
                   .ratio = 0.9,
                   .meanRatio = 2,
                   .meanPeer = "clblast"};
  for (const int side : {128, 256, 512, 1000, 1024, 2048, 4097}) add(cases, gemm, cube(side), other);
  for (const Shape& shape : {Shape{8192, 64, 8192}, {64, 8192, 8192}, {8192, 8192, 64}, {64, 64, 1000000}}) {
    add(cases, gemm, shape, other);
  }
  for (const Routine routine : {syrk, syr2k, symm, trmm, trsm}) {
    add(cases, routine, cube(4096), {"syrk, syr2k, symm, trmm, trsm at 4096", 0.9});
  }
  for (const auto& [side, ratio] : {std::pair{4, 20.0}, {8, 5.0}, {16, 2.0}, {32, 1.0}}) {
    add(cases, gemmBatched, batchOf(side, 1 << 24), {"batched gemm of " + std::to_string(side), ratio});
  }
}

void addSoftwareGoals(Cases& cases) {
  for (const Routine routine : {axpy, dot}) {
    add(cases, routine, {.n = 1 << 24}).softwareGoal = {"axpy, dot at 2^24", 1.0 / 5, "openblas"};
  }
  add(cases, gemm, cube(512)).softwareGoal = {"gemm at 512", 1.0 / 12, "openblas"};
}

/// Odd sizes above the medium ones, misaligned operands, and any triangle, side and transpose.
Shape awkward(Routine routine, std::minstd_rand& generator) {
  const auto below = [&](int limit) { return static_cast<int>(generator() % static_cast<unsigned>(limit)); };
  const auto near = [&](int size) { return (size + below(size + 1)) | 1; };
  const auto flip = [&](auto... routines) { return ((routine == routines) || ...) && below(2) == 1; };
  const Shape medium = shapeOf(routine, 1);
  Shape shape{.m = near(medium.m),
              .n = near(medium.n),
              .k = near(medium.k),
              .batch = medium.batch,
              .offset = 1 + below(3)};
  if (routine <= spr2) shape.inc = 1 + below(3);
  if (routine > iamin) shape.padding = below(4);
  shape.transA = flip(gemv, gbmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv, gemm, syrk, syr2k, trmm, trsm, geam,
                      gemmBatched, gemvBatched);
  shape.transB = flip(gemm, geam, gemmBatched);
  shape.upper = flip(symv, sbmv, spmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv, syr, spr, syr2, spr2, symm, syrk,
                     syr2k, trmm, trsm);
  shape.right = flip(symm, trmm, trsm, dgmm);
  if (flip(gemv, gbmv, symv, sbmv, spmv, gemm, symm, syrk, syr2k, gemmBatched, gemvBatched)) shape.beta = 0.5;
  return shape;
}

void addEveryRoutine(Cases& cases, const ElementType& type, unsigned seed) {
  const auto typed = [&](Shape shape) {
    shape.type = type;
    return shape;
  };
  std::minstd_rand generator(seed);
  for (int index = 0; index <= static_cast<int>(gemvBatched); ++index) {
    const auto routine = static_cast<Routine>(index);
    if ((routine == sdsdot || routine == dsdot) && type != kTypeOf<float>) continue;
    for (size_t size = 0; size < 3; ++size)
      add(cases, routine, typed(shapeOf(routine, size)), size == 2 ? kLarge : Goal{});
    add(cases, routine, typed(awkward(routine, generator))).name += "/random";
  }
  for (const Routine routine : {rotg, rotmg}) add(cases, routine, typed({.n = 1}));
}

void addLargeVariants(Cases& cases) {
  for (const Routine routine : {axpy, dot}) add(cases, routine, {.n = 1 << 24, .inc = 2}, kLarge);
  for (const bool transA : {false, true}) {
    add(cases, gemv, {.m = 8191, .n = 8191, .offset = 1, .transA = transA}, kLarge);
    add(cases, gemv, {.m = 1 << 20, .n = 64, .transA = transA}, kLarge);
    add(cases, gemv, {.m = 64, .n = 1 << 20, .transA = transA}, kLarge);
  }
  for (const Routine routine : {symv, trmv}) add(cases, routine, {.n = 8192, .upper = true}, kLarge);
  for (const Routine routine : {trmv, trsv, geam}) add(cases, routine, cube(8192, true), kLarge);
  for (const Routine routine : {syrk, trsm}) add(cases, routine, cube(4096, true), kLarge);
  add(cases, trsm, {.m = 4096, .n = 4096, .upper = true, .right = true}, kLarge);
  add(cases, gemm, {.m = 4096, .n = 4096, .k = 4096, .offset = 1, .padding = 1, .beta = 0.5}, kLarge);
}

void addFragmentCases(Cases& cases) {
  add(cases, axpy, {.n = k64Mi}, {.title = "fragment axpy at 2^26", .seconds = 6e-3}, Mode::fragment);
  add(cases, dot, {.n = k64Mi}, {.title = "fragment dot at 2^26", .seconds = 5e-3}, Mode::fragment);
  add(cases, gemm, cube(1024), {.title = "fragment gemm at 1024", .seconds = 4.5e-3}, Mode::fragment);
  for (const Routine routine : {axpy, dot, gemv, gemm})
    add(cases, routine, shapeOf(routine, 1), {}, Mode::fragment);
}

void addCopyCases(Cases& cases) {
  const auto within = [](double bytesPerSecond) { return k64Mi * sizeof(float) / bytesPerSecond; };
  add(cases, upload, {.n = k64Mi},
      {.title = "256 MiB from malloc memory", .ratio = 3, .seconds = within(20e9)}, Mode::copies);
  add(cases, download, {.n = k64Mi},
      {.title = "256 MiB to malloc memory", .ratio = 1.5, .seconds = within(20e9)}, Mode::copies);
  for (const Routine routine : {upload, download}) {
    add(cases, routine, {.n = k64Mi, .pinned = true},
        {.title = "256 MiB from and to pinned memory", .seconds = within(45e9)}, Mode::copies);
    for (const Shape& shape : {Shape{.n = 1024}, {.n = 1 << 20}, {.n = 1 << 20, .pinned = true}}) {
      add(cases, routine, shape, {}, Mode::copies);
    }
  }
  for (const Routine routine : {axpy, dot, gemv, gemm})
    add(cases, routine, shapeOf(routine, 1), {}, Mode::copies);
  add(cases, gemm, cube(4096), {}, Mode::copies);
}

}  // namespace

Cases coldCases() {
  Cases cases;
  const Goal goal{"cold process to a first result", 1};
  add(cases, axpy, {.n = 1024}, goal, Mode::cold);
  add(cases, gemm, cube(512), goal, Mode::cold);
  return cases;
}

Cases allCases(unsigned seed) {
  Cases cases;
  addVectorGoals(cases);
  addMatrixVectorGoals(cases);
  addMatrixGoals(cases);
  addSoftwareGoals(cases);
  for (const ElementType& type : kTypes) addEveryRoutine(cases, type, seed);
  addLargeVariants(cases);
  addFragmentCases(cases);
  addCopyCases(cases);
  std::ranges::move(coldCases(), std::back_inserter(cases));
  return cases;
}

Cases matching(Cases cases, const std::string& filter) {
  regex_t pattern;
  if (regcomp(&pattern, filter.c_str(), REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0) {
    throw std::runtime_error("the filter \"" + filter + "\" is not a regular expression");
  }
  std::erase_if(cases,
                [&](const Case& one) { return regexec(&pattern, one.name.c_str(), 0, nullptr, 0) != 0; });
  regfree(&pattern);
  return cases;
}

}  // namespace bench
