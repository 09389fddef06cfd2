// The speed that cases should reach.
#include "case_list.h"

namespace bench {
namespace {

using enum Routine;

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
    add(cases, routine, shapeOf(routine, Size::large),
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

std::string titleFor(const ElementType& type, const std::string& work) {
  return std::string(type.name).append(kAfterType).append(work);
}

void addWiderMemoryGoals(Cases& cases, const ElementType& type) {
  const Goal streaming{.title = titleFor(type, "level 1 and gemv, large"), .ratio = 0.95, .meanRatio = 1.15};
  const Goal other{.title = titleFor(type, "other level 2, large"), .ratio = 1, .meanRatio = 2};
  for (const Routine routine : routinesIn(swap, spr2)) {
    if (routine == axpby) continue;  // cuBLAS lacks it.
    addForms(cases, routine, type, shapeOf(routine, Size::large, type), routine <= gemv ? streaming : other);
  }
  for (const Shape& shape : {cube(8192, true), conjugated(cube(8192, true))})
    addForms(cases, gemv, type, shape, streaming);
}

/// cuBLAS multiplies doubles on tensor cores, which OpenGL cannot reach, so those have other yardsticks.
void addWiderProductGoals(Cases& cases, const ElementType& type) {
  Goal products{titleFor(type, "gemm at 4096"), 1};
  Goal others{titleFor(type, "other level 3 at 4096"), 0.9};
  if (type.needsDoubles()) {
    products = {.title = products.title, .ratio = 1.3, .peer = "clblast", .flopRate = 28e12};
    others = {others.title, 0.85, kGemmRate};
  }
  for (const Shape& shape :
       {cube(4096), cube(4096, false, true), cube(4096, true), conjugated(cube(4096, true, true))}) {
    addForms(cases, gemm, type, shape, products);
  }
  for (const Routine routine : routinesIn(symm, trsm)) {
    for (const Shape& shape : formsOf(routine, type, cube(4096))) {
      Case& added = add(cases, routine, shape, others);
      if (type.needsDoubles()) added.plain = Problem(gemm, formsOf(gemm, type, cube(4096))[0]);
    }
  }
  if (type != kDouble) return;
  for (const auto& [side, ratio] : {std::pair{4, 20.0}, {8, 5.0}, {16, 1.4}}) {
    addForms(cases, gemmBatched, type, batchOf(side, 1 << 24),
             {titleFor(type, "batched gemm of " + std::to_string(side)), ratio});
  }
}

}  // namespace

void addFloatTargets(Cases& cases) {
  addVectorGoals(cases);
  addMatrixVectorGoals(cases);
  addMatrixGoals(cases);
  addSoftwareGoals(cases);
}

void addWiderTargets(Cases& cases, const ElementType& type) {
  addWiderMemoryGoals(cases, type);
  addWiderProductGoals(cases, type);
}

Goal anyLargeCase(const ElementType& type) {
  const std::string work = "any other large case";
  return {type == kFloat ? work : titleFor(type, work), 0.5};
}

}  // namespace bench
