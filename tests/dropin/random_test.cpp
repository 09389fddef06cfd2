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
    for (const Parameter& parameter : routine.signature.parameters()) {
      const Role role = parameter.role;
      if (isArray(role) || role == kParam) {
        inputs_[role] = randomArray(role);
      } else if (isScalar(role)) {
        named_.reals[role] = std::array{0.F, 1.F, 1.F, -1.F, 2.F, 2.F}.at(static_cast<size_t>(between(0, 5)));
      } else if (role != kResult) {
        named_.integers[role] = randomInteger(parameter);
      }
    }
    description_ = callable.symbol(isFortran_) + " with seed " + std::to_string(seed);
  }

  /// Puts each array on the device with this chance, compares with OpenBLAS, and gives the log.
  std::string check(int devicePercent) {
    static void* const openblas = dlopen("libopenblas.so.0", RTLD_NOW | RTLD_LOCAL);
    REQUIRE(openblas != nullptr);
    std::map<Role, Memory> expected;
    std::map<Role, Memory> actual;
    for (const auto& [role, values] : inputs_) {
      expected.try_emplace(role, values, false);
      actual.try_emplace(role, values, role != kParam && between(0, 99) < devicePercent);
    }
    const double expectedResult = call(openblas, expected);
    double result = 0;
    std::string log = stderrOf([&] { result = call(RTLD_DEFAULT, actual); });
    INFO(description_ << ": " << log);
    // A norm is rounded once in each tile's sum of squares and once in its root, and once more at the end.
    const double bound = callable_.routine.operation == kNorm ? 4 * 0x1p-24 * expectedResult : 0;
    REQUIRE(std::abs(result - expectedResult) <= bound);
    for (auto& [role, array] : actual) {
      INFO("array " << int{role});
      REQUIRE((array.values() == expected.at(role).values()));
    }
    return log;
  }

 private:
  static constexpr int kLargestSide = 13;

  int between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
  }

  int randomInteger(const Parameter& parameter) {
    const Routine& routine = callable_.routine;
    switch (parameter.role) {
      case kSide:
        return between(CblasLeft, CblasRight);
      case kUplo:
        return between(CblasUpper, CblasLower);
      case kDiag:
        return between(CblasNonUnit, CblasUnit);
      case kTransA:
      case kTransB:
        return between(CblasNoTrans, CblasConjTrans);
      case kStepOfA:
      case kStepOfB:
      case kStepOfC: {
        if (!isIncrement(parameter)) return kLargestSide + between(0, 3);
        // OpenBLAS departs from Netlib on a norm backwards.
        const int sign = routine.operation != kNorm && between(0, 2) == 0 ? -1 : 1;
        return sign * between(1, 3);
      }
      default: {
        const bool countsDiagonals = routine.signature.formatOf(kA) == Format::kBand && parameter.role >= kK;
        if (countsDiagonals) return between(0, kLargestSide / 2);
        return between(1, routine.level == 1 ? 80 : kLargestSide);
      }
    }
  }

  Floats randomArray(Role role) {
    Floats values(256);
    // With ones of either sign in the matrix, a solution is whole numbers below 2^16.
    const bool isSolved = callable_.routine.operation == kTriangularSolve && role == kA;
    const int largest = callable_.routine.level == 1 ? 50 : 3;
    for (float& value : values)
      value = static_cast<float>(isSolved ? 2 * between(0, 1) - 1 : between(-largest, largest));
    if (role == kParam) values[0] = static_cast<float>(between(-2, 1));
    return values;
  }

  double call(void* library, std::map<Role, Memory>& arrays) {
    for (auto& [role, array] : arrays) named_.arrays[role] = array.data();
    void* function = dlsym(library, callable_.symbol(isFortran_).c_str());
    return (isFortran_ ? callable_.fortran : callable_.cblas)(function, named_);
  }

  const Callable& callable_;
  std::mt19937 random_;
  bool isFortran_ = false;
  NamedArguments named_;
  std::map<Role, Floats> inputs_;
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
    INFO(callable.name());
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
    const bool isReduction = callable.routine.has(kResult);
    INFO(callable.name());
    CHECK((finishedOnCpu == 0) == isReduction);
  }
  faults() = {};
}

}  // namespace
}  // namespace glblas::dropin
