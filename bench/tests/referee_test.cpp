// The referee must refuse a library that does nothing, and one that runs a slightly different call.
#include "referee.h"

#include <cstdio>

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

bool nudgeAlpha(Problem& problem) {
  problem.alpha *= 1.002;
  return problem.flops > 0 ||
         problem.isAny(Routine::axpy, Routine::gemv, Routine::spr2, Routine::gemmBatched);
}

int countMistakes() {
  int mistakes = 0;
  int trials = 0;
  for (const Fault fault : {keep, Fault{}, halve, flipTriangle, nudgeAlpha}) {
    const auto library = std::make_shared<Faulty>(fault);
    for (const Case& one : allCases(1)) {
      if (one.problem.bytes() > 4e5 || one.problem.rowsOfOneMatrix || !library->takes(one.problem)) continue;
      const auto trial = makeWarmTrial(library, one.problem, false);
      trial->time(1);
      bool isRefused = false;
      try {
        trial->check();
      } catch (const WrongResult&) {
        isRefused = true;
      }
      ++trials;
      if (isRefused != (fault == keep)) continue;
      std::printf("%s: %s\n", one.name.c_str(),
                  isRefused ? "a right result is refused" : "a wrong result passes");
      ++mistakes;
    }
  }
  std::printf("%d mistakes in %d trials\n", mistakes, trials);
  return trials == 0 ? 1 : mistakes;
}

}  // namespace
}  // namespace bench

int main() {
  return bench::countMistakes() == 0 ? 0 : 1;
}
