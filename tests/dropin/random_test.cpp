// Random calls of every routine on small integers, where OpenBLAS's answer is exact. GLBLAS_TILE is small, so
// most of them take many tiles.
#include <dlfcn.h>

#include <cmath>
#include <map>
#include <random>
#include <span>

#include "fixture.h"

namespace glblas::dropin {
namespace {

class RandomCall {
 public:
  RandomCall(const Callable& callable, unsigned seed) : callable_(callable), random_(seed) {
    const Routine& routine = callable.routine;
    isFortran_ = between(0, 2) == 0;
    if (!isFortran_ && between(0, 1) == 0) named_.layout = CblasRowMajor;
    for (const Parameter parameter : routine.parameters) {
      if (isArray(parameter)) {
        inputs_[parameter] = randomArray(parameter);
      } else if (isScalar(parameter)) {
        named_.reals[parameter] =
            std::array{0.F, 1.F, 1.F, -1.F, 2.F, 2.F}.at(static_cast<size_t>(between(0, 5)));
      } else {
        named_.integers[parameter] = randomInteger(parameter);
      }
    }
    description_ = callable.symbol(isFortran_) + " with seed " + std::to_string(seed);
  }

  /// Puts each array on the device with this chance, compares with OpenBLAS, and gives the log.
  std::string check(int devicePercent) {
    static void* const openblas = dlopen("libopenblas.so.0", RTLD_NOW | RTLD_LOCAL);
    REQUIRE(openblas != nullptr);
    std::map<Parameter, Array> expected;
    std::map<Parameter, Array> actual;
    for (const auto& [parameter, values] : inputs_) {
      expected.try_emplace(parameter, values, false);
      actual.try_emplace(parameter, values, parameter != kParam && between(0, 99) < devicePercent);
    }
    const double expectedResult = call(openblas, expected);
    double result = 0;
    std::string log = stderrOf([&] { result = call(RTLD_DEFAULT, actual); });
    INFO(description_ << ": " << log);
    // A norm is rounded once in each tile's sum of squares and once in its root, and once more at the end.
    const double bound = callable_.routine.operation == kNrm2 ? 4 * 0x1p-24 * expectedResult : 0;
    REQUIRE(std::abs(result - expectedResult) <= bound);
    for (auto& [parameter, array] : actual) {
      INFO("array " << parameter);
      REQUIRE((array.values() == expected.at(parameter).values()));
    }
    return log;
  }

 private:
  static constexpr int kLargest = 13;

  int between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
  }

  int randomInteger(Parameter parameter) {
    const Routine& routine = callable_.routine;
    switch (parameter) {
      case kSide:
        return between(CblasLeft, CblasRight);
      case kUplo:
        return between(CblasUpper, CblasLower);
      case kDiag:
        return between(CblasNonUnit, CblasUnit);
      case kTransA:
      case kTransB:
        return between(CblasNoTrans, CblasConjTrans);
      case kIncx:
      case kIncy: {
        // OpenBLAS departs from Netlib on a norm backwards.
        const int sign = routine.operation != kNrm2 && between(0, 2) == 0 ? -1 : 1;
        return sign * between(1, 3);
      }
      case kLda:
      case kLdb:
      case kLdc:
        return kLargest + between(0, 3);
      default: {
        const bool countsDiagonals = routine.storage == kBand && parameter >= kK;
        if (countsDiagonals) return between(0, kLargest / 2);
        return between(1, routine.level == 1 ? 80 : kLargest);
      }
    }
  }

  Floats randomArray(Parameter parameter) {
    Floats values(256);
    // With ones of either sign in the matrix, a solution is whole numbers below 2^16.
    const bool isSolved = callable_.routine.operation == kTriangularSolve && parameter == kA;
    const int largest = callable_.routine.level == 1 ? 50 : 3;
    for (float& value : values)
      value = static_cast<float>(isSolved ? 2 * between(0, 1) - 1 : between(-largest, largest));
    if (parameter == kParam) values[0] = static_cast<float>(between(-2, 1));
    return values;
  }

  double call(void* library, std::map<Parameter, Array>& arrays) {
    for (auto& [parameter, array] : arrays) named_.arrays[parameter] = array.data();
    void* function = dlsym(library, callable_.symbol(isFortran_).c_str());
    return (isFortran_ ? callable_.fortran : callable_.cblas)(function, named_);
  }

  const Callable& callable_;
  std::mt19937 random_;
  bool isFortran_ = false;
  NamedArguments named_;
  std::map<Parameter, Floats> inputs_;
  std::string description_;
};

std::span<const Callable> arrayRoutines() {
  return std::span(callables()).subspan(2);
}

TEST_CASE("host operands are processed in tiles", "[random]") {
  for (const Callable& callable : arrayRoutines()) {
    int mostCopies = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
      faults() = {};
      REQUIRE(mentions(RandomCall(callable, seed).check(0), " on gl: "));
      mostCopies = std::max(mostCopies, faults().copies);
    }
    INFO(callable.routine.name);
    CHECK(mostCopies > 4);
  }
}

TEST_CASE("host and device operands mix", "[random]") {
  for (const Callable& callable : arrayRoutines()) {
    for (unsigned seed = 100; seed < 110; ++seed)
      REQUIRE(mentions(RandomCall(callable, seed).check(50), " on gl: "));
  }
}

TEST_CASE("device operands are used in place", "[random]") {
  faults() = {};
  for (const Callable& callable : arrayRoutines()) {
    for (unsigned seed = 200; seed < 203; ++seed) {
      const std::string log = RandomCall(callable, seed).check(100);
      REQUIRE(log.ends_with(" on gl: it has device operands\n"));
      REQUIRE(std::ranges::count(log, '\n') == 1);
    }
  }
  CHECK(faults().copies == 0);
}

TEST_CASE("a device that fails at any point leaves the rest of the call to the system's BLAS", "[failure]") {
  for (const Callable& callable : arrayRoutines()) {
    int finishedOnCpu = 0;
    for (unsigned seed = 300; seed < 310; ++seed) {
      // Every early point, and ever fewer of the late ones.
      for (int point = 0;; point += 1 + point / 6) {
        faults() = {.callsLeft = point};
        const std::string log = RandomCall(callable, seed).check(0);
        if (mentions(log, " on gl: ")) break;
        REQUIRE(mentions(log, " on cpu: "));
        if (mentions(log, "it began on the GPU")) ++finishedOnCpu;
      }
    }
    const bool isReduction = callable.routine.operation >= kDot && callable.routine.operation <= kIamax;
    INFO(callable.routine.name);
    CHECK((finishedOnCpu == 0) == isReduction);
  }
  faults() = {};
}

}  // namespace
}  // namespace glblas::dropin
