// Random calls of every routine on small integers, where OpenBLAS's answer is exact. GLBLAS_TILE is small, so
// most of them take many tiles. GLBLAS_TEST_TYPES has the letters of the types to try.
#include <dlfcn.h>

#include <cmath>
#include <cstdlib>
#include <map>
#include <random>
#include <span>

#include "fixture.h"

namespace glblas::dropin {
namespace {

class RandomCall {
 public:
  RandomCall(const Callable& callable, unsigned seed) : callable_(callable), seed_(seed), random_(seed) {
    const Routine& routine = callable.routine;
    isFortran_ = between(0, 2) == 0;
    if (!isFortran_ && between(0, 1) == 0) named_.layout = CblasRowMajor;
    for (const Parameter& parameter : routine.signature.parameters()) {
      const Role role = parameter.role;
      if (isArray(role) || role == kParam) {
        inputs_[role] = randomArray(role);
      } else if (isScalar(role)) {
        named_.reals[role] = std::array{0, 1, 1, -1, 2, 2}.at(static_cast<size_t>(between(0, 5)));
        if (callable.type.isComplex() && between(0, 2) > 0) named_.imaginaries[role] = between(-2, 2);
      } else if (role != kResult) {
        named_.integers[role] = randomInteger(parameter);
      }
    }
  }

  /// Takes the options from the digits of `choice`. False if there are not that many combinations.
  bool choose(int choice) {
    const auto digit = [&](int base) { return std::exchange(choice, choice / base) % base; };
    named_.layout = digit(2) == 0 ? CblasRowMajor : CblasColMajor;
    isFortran_ = false;
    for (const Role role : {kSide, kUplo, kTransA, kTransB}) {
      const std::vector<int> values = valuesOf(role);
      if (callable_.routine.has(role))
        named_.integers[role] = values[static_cast<size_t>(digit(static_cast<int>(values.size())))];
    }
    // Several tiles each way, and products that count.
    named_.integers[kM] = 7;
    named_.integers[kN] = 6;
    named_.reals[kAlpha] = 2;
    named_.imaginaries[kAlpha] = named_.imaginaries[kBeta] = 1;
    return choice == 0;
  }

  /// Puts each array on the device with this chance, compares with OpenBLAS, and gives the log.
  std::string check(int devicePercent, int misalignedPercent = 0) {
    static void* const openblas = dlopen("libopenblas.so.0", RTLD_NOW | RTLD_LOCAL);
    REQUIRE(openblas != nullptr);
    std::map<Role, Elements> expected;
    std::map<Role, Elements> actual;
    for (const auto& [role, values] : inputs_) {
      const NumberType type = callable_.type;
      const bool isOnDevice = role != kParam && between(0, 99) < devicePercent;
      // C aligns a complex number only as its parts.
      const bool isMisaligned = type.isComplex() && between(0, 99) < (isOnDevice ? misalignedPercent : 50);
      expected.try_emplace(role, type, values, false);
      actual.try_emplace(role, type, values, isOnDevice, isMisaligned ? type.real().words() : 0);
    }
    const Number expectedResult = call(openblas, expected);
    Number result;
    std::string log = stderrOf([&] { result = call(RTLD_DEFAULT, actual); });
    INFO(callable_.symbol(isFortran_) << " with seed " << seed_ << ": " << log);
    // A norm is rounded once in each tile's sum of squares and once in its root, and once more at the end.
    const double unit = callable_.type.real() == kFloat ? 0x1p-24 : 0x1p-53;
    const double bound = callable_.routine.operation == kNorm ? 4 * unit * expectedResult.real() : 0;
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

  [[nodiscard]] std::vector<int> valuesOf(Role option) const {
    if (option == kSide) return {CblasLeft, CblasRight};
    if (option == kUplo) return {CblasUpper, CblasLower};
    if (option == kDiag) return {CblasNonUnit, CblasUnit};
    const Routine& routine = callable_.routine;
    if (callable_.type.isComplex() && (routine.operation == kRankUpdate || routine.operation == kPairUpdate))
      return {CblasNoTrans, routine.conjugates ? CblasConjTrans : CblasTrans};
    return {CblasNoTrans, CblasTrans, CblasConjTrans};
  }

  int randomInteger(const Parameter& parameter) {
    const Routine& routine = callable_.routine;
    if (isOption(parameter.role)) {
      const std::vector<int> values = valuesOf(parameter.role);
      return values[random_() % values.size()];
    }
    switch (parameter.role) {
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

  Numbers randomArray(Role role) {
    Numbers values(256);
    // With only 1, -1, i and -i in the matrix, a solution is whole numbers below 2^17.
    const bool isSolved = callable_.routine.operation == kTriangularSolve && role == kA;
    const int largest = callable_.routine.level == 1 ? 50 : 3;
    const auto part = [&] { return isSolved ? 2 * between(0, 1) - 1 : between(-largest, largest); };
    for (Number& value : values) {
      value = part();
      if (!callable_.type.isComplex()) continue;
      if (!isSolved) value.imag(part());
      if (isSolved && between(0, 1) == 0) value = {0, value.real()};
    }
    if (role == kParam) values[0] = between(-2, 1);
    return values;
  }

  Number call(void* library, std::map<Role, Elements>& arrays) {
    for (auto& [role, array] : arrays) named_.arrays[role] = array.data();
    void* function = dlsym(library, callable_.symbol(isFortran_).c_str());
    return (isFortran_ ? callable_.fortran : callable_.cblas)(function, named_);
  }

  const Callable& callable_;
  unsigned seed_;
  std::mt19937 random_;
  bool isFortran_ = false;
  NamedArguments named_;
  std::map<Role, Numbers> inputs_;
};

std::vector<Callable> arrayRoutines() {
  const char* letters = std::getenv("GLBLAS_TEST_TYPES");
  std::vector<Callable> found;
  for (const NumberType type : kNumberTypes) {
    if (letters != nullptr && !std::string_view(letters).contains(type.letter())) continue;
    std::ranges::copy_if(callables(type), std::back_inserter(found),
                         [](const Callable& callable) { return callable.routine.operation != kOnScalars; });
  }
  REQUIRE(!found.empty());
  return found;
}

TEST_CASE("every layout and conjugation is right in tiles", "[options]") {
  for (const Callable& callable : arrayRoutines()) {
    for (int choice = 0;; ++choice) {
      RandomCall call(callable, 400);
      if (!call.choose(choice)) break;
      INFO("options " << choice);
      REQUIRE(mentions(call.check(0), " on gl: "));
    }
  }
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
      REQUIRE(mentions(RandomCall(callable, seed).check(50, 30), " on gl: "));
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
