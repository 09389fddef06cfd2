#include "cases.h"

#include <regex.h>

#include <algorithm>
#include <random>
#include <stdexcept>

#include "case_list.h"

namespace bench {
namespace {

using enum Routine;

/// Odd sizes above the medium ones, misaligned operands, and any triangle, side and transpose.
Shape awkward(Routine routine, const ElementType& type, std::minstd_rand& generator) {
  const auto below = [&](int limit) { return static_cast<int>(generator() % static_cast<unsigned>(limit)); };
  const auto near = [&](int size) { return (size + below(size + 1)) | 1; };
  const auto flip = [&](auto... routines) { return ((routine == routines) || ...) && below(2) == 1; };
  const Shape medium = shapeOf(routine, Size::medium);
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
  shape.conjA = type.isComplex && below(2) == 1;
  shape.conjB = type.isComplex && below(2) == 1;
  return shape;
}

void addEveryRoutine(Cases& cases, const ElementType& type, unsigned seed) {
  std::minstd_rand generator(seed);
  for (const Routine routine : routinesIn(swap, gemvBatched)) {
    for (const Size size : {Size::small, Size::medium, Size::large}) {
      addForms(cases, routine, type, shapeOf(routine, size, type),
               size == Size::large ? anyLargeCase(type) : Goal{});
    }
    for (const Shape& shape : formsOf(routine, type, awkward(routine, type, generator))) {
      add(cases, routine, shape).name += "/random";
    }
  }
  for (const Routine routine : {rotg, rotmg}) addForms(cases, routine, type, {.n = 1});
}

/// Shapes that no target names, which show whether speed reaches past the targets.
void addUntunedCases(Cases& cases, const ElementType& type) {
  const auto untuned = [&](Routine routine, const Shape& shape) {
    for (const Shape& form : formsOf(routine, type, conjugated(shape)))
      add(cases, routine, form).name += "/untuned";
  };
  for (const Shape& shape : {cube(1000),
                             cube(1537, true),
                             Shape{4096, 48, 4096},
                             {48, 4096, 4096},
                             {4096, 4096, 48},
                             {64, 64, 250000}}) {
    untuned(gemm, shape);
  }
  untuned(syrk, {.n = 1500, .k = 700, .transA = true, .upper = true});
  untuned(trsm, {.m = 2000, .n = 200, .transA = true});
  untuned(trsm, {.m = 1500, .n = 1500, .upper = true, .right = true});
  untuned(gemv, {.m = 5001, .n = 5001, .offset = 1, .transA = true});
  untuned(gemv, {.m = 300000, .n = 60, .transA = true});
  untuned(gemv, {.m = 60, .n = 300000});
  untuned(symv, {.n = 5000, .upper = true});
  for (const Routine routine : {trmv, trsv}) untuned(routine, {.n = 5000, .transA = true, .upper = true});
  untuned(axpy, {.n = 5000000, .inc = 2});
  for (const int side : {3, 12, 40}) untuned(gemmBatched, {.m = side, .n = side, .k = side, .batch = 1000});
}

void addLargeVariants(Cases& cases) {
  const Goal large = anyLargeCase(kFloat);
  for (const Routine routine : {axpy, dot}) add(cases, routine, {.n = 1 << 24, .inc = 2}, large);
  for (const bool transA : {false, true}) {
    add(cases, gemv, {.m = 8191, .n = 8191, .offset = 1, .transA = transA}, large);
    add(cases, gemv, {.m = 1 << 20, .n = 64, .transA = transA}, large);
    add(cases, gemv, {.m = 64, .n = 1 << 20, .transA = transA}, large);
  }
  for (const Routine routine : {symv, trmv}) add(cases, routine, {.n = 8192, .upper = true}, large);
  for (const Routine routine : {trmv, trsv, geam}) add(cases, routine, cube(8192, true), large);
  for (const Routine routine : {syrk, trsm}) add(cases, routine, cube(4096, true), large);
  add(cases, trsm, {.m = 4096, .n = 4096, .upper = true, .right = true}, large);
  add(cases, gemm, {.m = 4096, .n = 4096, .k = 4096, .offset = 1, .padding = 1, .beta = 0.5}, large);
}

void addFragmentCases(Cases& cases) {
  add(cases, axpy, {.n = k64Mi}, {.title = "fragment axpy at 2^26", .seconds = 6e-3}, Mode::fragment);
  add(cases, dot, {.n = k64Mi}, {.title = "fragment dot at 2^26", .seconds = 5e-3}, Mode::fragment);
  add(cases, gemm, cube(1024), {.title = "fragment gemm at 1024", .seconds = 4.5e-3}, Mode::fragment);
  for (const Routine routine : {axpy, dot, gemv, gemm})
    add(cases, routine, shapeOf(routine, Size::medium), {}, Mode::fragment);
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
    add(cases, routine, shapeOf(routine, Size::medium), {}, Mode::copies);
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
  addFloatTargets(cases);
  addEveryRoutine(cases, kFloat, seed);
  addLargeVariants(cases);
  addFragmentCases(cases);
  addCopyCases(cases);
  std::ranges::move(coldCases(), std::back_inserter(cases));
  for (const ElementType& type : {kDouble, kComplex, kDoubleComplex}) {
    addWiderTargets(cases, type);
    addEveryRoutine(cases, type, seed);
    addUntunedCases(cases, type);
    for (const Routine routine : {axpy, gemm})
      addForms(cases, routine, type, shapeOf(routine, Size::medium), {}, Mode::fragment);
  }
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
