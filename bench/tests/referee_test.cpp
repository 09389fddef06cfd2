// The referee must refuse a library that does nothing, and one that runs a slightly different call.
#include "referee.h"

#include <cstdio>

#include "case_list.h"
#include "trial.h"

namespace bench {
namespace {

using Fault = bool (*)(Problem&);  ///< Edits a call, and says whether that changes what it computes.

/// OpenBLAS with a fault. With none given, it skips every call.
class Faulty final : public Library {
 public:
  explicit Faulty(Fault fault) : fault_(fault) { traits = real_->traits; }

  Memory allocate(size_t bytes) override { return real_->allocate(bytes); }
  void upload(Address to, const void* from, size_t bytes) override { real_->upload(to, from, bytes); }
  void download(void* to, Address from, size_t bytes) override { real_->download(to, from, bytes); }
  void copy(Address to, Address from, size_t bytes) override { real_->copy(to, from, bytes); }
  bool supports(const Problem& problem) const override {
    Problem edited = problem;
    return real_->supports(problem) && (fault_ == nullptr || fault_(edited));
  }
  void run(const Problem& problem, const Arguments& arguments) override {
    Problem edited = problem;
    if (fault_ != nullptr && fault_(edited)) real_->run(edited, arguments);
  }
  void wait() override {}

 private:
  std::shared_ptr<Library> real_ = libraryFor({"openblas"});
  Fault fault_;
};

bool keep(Problem& /*problem*/) {
  return true;
}

bool halve(Problem& problem) {
  problem.n /= 2;
  return problem.routine < Routine::rotg;
}

bool flipTriangle(Problem& problem) {
  problem.upper = !problem.upper;
  return problem.isTriangular() || problem.isAny(Routine::symv, Routine::symm, Routine::syr, Routine::syrk);
}

bool takesAlpha(const Problem& problem) {
  using enum Routine;
  return problem.flops > 0 || problem.isAny(scal, axpy, gemv, symv, ger, syr, spr2, geam, gemmBatched);
}

/// In the double types this is far below what a float could show.
bool nudgeAlpha(Problem& problem) {
  problem.alpha *= 1 + (problem.type.needsDoubles() ? 1e3 : 2e4) * problem.type.epsilon;
  return takesAlpha(problem);
}

bool conjugateAlpha(Problem& problem) {
  problem.alpha = std::conj(problem.alpha);
  return takesAlpha(problem) && problem.alpha.imag() != 0;
}

bool conjugateBeta(Problem& problem) {
  problem.beta = std::conj(problem.beta);
  return problem.beta.imag() != 0;
}

bool flipHermitian(Problem& problem) {
  using enum Routine;
  problem.conjugates = !problem.conjugates;
  return problem.type.isComplex && !problem.transA && problem.isAny(dot, ger, symm, syrk, syr2k);
}

bool flipConjugate(Problem& problem) {
  problem.conjA = !problem.conjA;
  return problem.type.isComplex && problem.transA && !problem.isAny(Routine::syrk, Routine::syr2k);
}

/// Every routine in every type, at its small size and at an awkward one with each option.
Cases smallCases() {
  using enum Routine;
  Cases cases;
  for (const ElementType& type : kTypes) {
    for (const Routine routine : routinesIn(swap, rotmg)) {
      addForms(cases, routine, type, shapeOf(routine, Size::small));
      if (routine >= rotg) continue;
      const Problem problem(routine, shapeOf(routine, Size::small));
      Shape odd{.m = 37, .n = 35, .k = 5, .batch = problem.batch, .offset = 1, .inc = 2, .padding = 3};
      odd.transA = problem.isTriangular() ||
                   problem.isAny(gemv, gbmv, gemm, syrk, syr2k, geam, gemmBatched, gemvBatched);
      odd.transB = problem.isAny(gemm, gemmBatched);
      odd.upper = true;
      odd.right = problem.isAny(symm, trmm, trsm, dgmm);
      if (problem.operands[2].role == Role::output && routine >= gemv && routine != dgmm) odd.beta = 0.5;
      addForms(cases, routine, type, odd);
      addForms(cases, routine, type, conjugated(odd));
    }
  }
  return cases;
}

bool isRefused(const std::shared_ptr<Library>& library, const Problem& problem) {
  const auto trial = makeWarmTrial(library, problem, false);
  trial->time(1);
  try {
    trial->check();
    return false;
  } catch (const WrongResult&) {
    return true;
  }
}

int countMistakes() {
  int mistakes = 0;
  int trials = 0;
  Cases cases = smallCases();
  // The diagonal of this one is planted over several periods of the data.
  addForms(cases, Routine::tbsv, kDoubleComplex, {.n = 300000, .k = 7});
  for (const Fault fault : {keep, Fault{}, halve, flipTriangle, nudgeAlpha, conjugateAlpha, conjugateBeta,
                            flipHermitian, flipConjugate}) {
    const auto library = std::make_shared<Faulty>(fault);
    const int before = trials;
    for (const Case& one : cases) {
      if (!library->takes(one.problem)) continue;
      ++trials;
      if (isRefused(library, one.problem) != (fault == keep)) continue;
      std::printf("%s: %s\n", one.name.c_str(),
                  fault == keep ? "a right result is refused" : "a wrong result passes");
      ++mistakes;
    }
    if (trials == before) ++mistakes;
  }
  std::printf("%d mistakes in %d trials\n", mistakes, trials);
  return mistakes;
}

}  // namespace
}  // namespace bench

int main() {
  return bench::countMistakes() == 0 ? 0 : 1;
}
