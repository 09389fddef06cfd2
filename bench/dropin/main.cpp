// The drop-in beside OpenBLAS, NVBLAS and the native API. It prints Markdown tables.
#include <dlfcn.h>
#include <glblas.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <random>
#include <stdexcept>
#include <thread>
#include <vector>

#include "calls.h"
#include "race.h"

namespace glblas::dropin {
namespace {

void* openblas() {
  static void* const library = dlopen("libopenblas.so.0", RTLD_NOW);
  if (library == nullptr) throw std::runtime_error("libopenblas.so.0 could not be loaded");
  return library;
}

/// Null if it is not installed.
void* nvblas() {
  const int settings = memfd_create("nvblas.conf", 0);
  dprintf(settings,
          "NVBLAS_CPU_BLAS_LIB libopenblas.so.0\nNVBLAS_GPU_LIST ALL0\nNVBLAS_AUTOPIN_MEM_ENABLED\n");
  setenv("NVBLAS_CONFIG_FILE", ("/proc/self/fd/" + std::to_string(settings)).c_str(), 0);
  return dlopen("libnvblas.so", RTLD_NOW);
}

/// From 0 to 1. Their number is prime, so repeating them lines up with no matrix.
const std::vector<float>& randomValues() {
  static const std::vector<float> values = [] {
    std::vector<float> made(100003);
    std::minstd_rand random(1);
    for (float& value : made)
      value = static_cast<float>(random()) / static_cast<float>(std::minstd_rand::max());
    return made;
  }();
  return values;
}

/// A square problem whose values stay ordinary however often the routine is repeated.
template <class Real>
class Problem {
 public:
  Problem(const Callable& callable, int size) : callable_(callable), size_(size) {
    const Routine& routine = callable.routine;
    named_.integers.fill(size);
    named_.integers[kSide] = CblasLeft;
    named_.integers[kUplo] = CblasLower;
    named_.integers[kDiag] = CblasUnit;
    named_.integers[kTransA] = named_.integers[kTransB] = CblasNoTrans;
    if (routine.signature.formatOf(kA) == Format::kBand)
      named_.integers[kK] = named_.integers[kKl] = named_.integers[kKu] = size / 4;
    named_.reals[kAlpha] = 1;
    for (const Parameter& parameter : routine.signature.parameters()) {
      const Role role = parameter.role;
      if (isIncrement(parameter)) named_.integers[role] = 1;
      if (!isAddress(role) || isScalar(role)) continue;
      const bool isMatrix = isArray(role) && routine.signature.formatOf(role) != Format::kVector;
      values_[role].resize(static_cast<size_t>(size) * (isMatrix ? static_cast<size_t>(size) : 3) * parts_);
      named_.arrays[role] = reinterpret_cast<float*>(values_[role].data());
      if (role != kParam) refill(role);
    }
  }

  void resetOutput() { refill(kC); }

  Contender on(void* library, bool isFortran) {
    void* function = dlsym(library, callable_.symbol(isFortran).c_str());
    const Callable::Caller caller = isFortran ? callable_.fortran : callable_.cblas;
    return [this, function, caller](int64_t repeats) {
      while (repeats-- > 0) {
        // These two overwrite their inputs.
        if (callable_.routine.operation == kOnScalars) std::fill_n(values_[kUpdated].data(), 3, Real{2});
        caller(function, named_);
      }
    };
  }

  std::vector<Real>& output() { return values_[kC]; }

  /// All terms are positive, so BLAS's error bound is relative to the result. Both results may be off by it.
  /// One part of a complex result may cancel, but its terms are then of the other part's size.
  void requireOutputNear(const std::vector<Real>& expected) {
    const Real bound = 2 * std::numeric_limits<Real>::epsilon() * static_cast<Real>(size_);
    for (size_t i = 0; i < expected.size(); ++i) {
      const Real magnitude = std::abs(expected[i]) + (parts_ == 2 ? std::abs(expected[i ^ 1]) : 0);
      const bool isNear = std::abs(output()[i] - expected[i]) <= bound * magnitude;
      if (!isNear) throw std::runtime_error("a result differs from OpenBLAS's");
    }
  }

 private:
  void refill(Role role) {
    const Operation operation = callable_.routine.operation;
    const bool worksInPlace = operation == kTriangularProduct || operation == kTriangularSolve;
    const Real scale = worksInPlace && role == kA ? 1e-9F : 1;
    const std::vector<float>& source = randomValues();
    auto next = static_cast<size_t>(role);
    for (Real& value : values_[role]) {
      value = scale * source[next];
      if (++next == source.size()) next = 0;
    }
  }

  const Callable& callable_;
  int size_;
  size_t parts_ = static_cast<size_t>(callable_.type.parts());
  NamedArguments named_;
  std::array<std::vector<Real>, kRoleCount> values_;
};

void compareOverhead() {
  constexpr std::array kSizes{4, 16, 64, 256, 1024};
  std::printf("| ns: OpenBLAS, and what auto adds |");
  for (const int size : kSizes) std::printf(" %d |", size);
  std::printf("\n|---|---|---|---|---|---|\n");
  int misses = 0;
  for (const Callable& callable : callables()) {
    for (const bool isFortran : {false, true}) {
      std::printf("| %s |", callable.symbol(isFortran).c_str());
      for (const int size : kSizes) {
        Problem<float> problem(callable, size);
        const auto [system, added, isMiss] =
            race(problem.on(openblas(), isFortran), problem.on(RTLD_DEFAULT, isFortran), 1e-4, {0.1, 30});
        misses += isMiss ? 1 : 0;
        std::printf(" %.0f %+.0f%s |", system, added, isMiss ? " !" : "");
      }
      std::printf("\n");
    }
  }
  std::printf("\n%d are marked ! for adding more than both 10%% and 30 ns.\n", misses);
}

double secondsOf(const Contender& contender) {
  return secondsFor([&] { contender(1); });
}

struct WarmUp {
  double seconds = 0;
  int calls = 0;
};

/// Calls until one takes less than `enough` seconds.
WarmUp warmUp(const Contender& contender, double enough) {
  constexpr WarmUp kMost{.seconds = 6, .calls = 150};
  WarmUp spent;
  for (;;) {
    const double last = secondsOf(contender);
    spent = {spent.seconds + last, spent.calls + 1};
    if (last < enough || spent.seconds > kMost.seconds || spent.calls == kMost.calls) return spent;
  }
}

/// The median of 3 calls, or of up to 15 quick ones. The last starts from the problem's first values.
template <class Real>
double medianSeconds(const Contender& contender, Problem<Real>& problem) {
  constexpr size_t kLeastCalls = 3;
  constexpr size_t kMostCalls = 15;
  constexpr double kEnoughSeconds = 0.3;
  std::vector<double> samples;
  for (double total = 0; samples.size() + 1 < (total < kEnoughSeconds ? kMostCalls : kLeastCalls);)
    total += samples.emplace_back(secondsOf(contender));
  problem.resetOutput();
  samples.push_back(secondsOf(contender));
  return median(samples);
}

template <class Real>
void compareLarge(const Callable& callable, int size, bool withNvblas) {
  Problem<Real> problem(callable, size);
  std::vector<Real> expected;
  double systemSeconds = 0;
  const auto report = [&](const char* name, const Contender& contender, double warmSeconds) {
    const WarmUp spent = warmUp(contender, warmSeconds);
    const double seconds = medianSeconds(contender, problem);
    if (expected.empty()) {
      expected = problem.output();
      systemSeconds = seconds;
    } else {
      problem.requireOutputNear(expected);
    }
    std::printf("| %s %d | %s | %.0f in %d | %.1f | %.2f |\n", callable.name().c_str(), size, name,
                1e3 * spent.seconds, spent.calls, 1e3 * seconds, systemSeconds / seconds);
  };
  report("OpenBLAS", problem.on(openblas(), false), HUGE_VAL);
  // OpenBLAS's threads spin on every core for a while after a call.
  std::this_thread::sleep_for(std::chrono::milliseconds(150));
  // `auto` stays on the CPU until starting the GPU is sure to pay.
  report("glblas", problem.on(RTLD_DEFAULT, false), systemSeconds / 2);
  if (void* library = withNvblas ? nvblas() : nullptr) report("NVBLAS", problem.on(library, true), HUGE_VAL);
}

void compareLarge(int size, const std::vector<std::string>& names) {
  const auto isNamed = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
  std::printf(
      "| call | library | warm-up, ms and calls | later calls, ms | times OpenBLAS's speed "
      "|\n|---|---|---|---|---|\n");
  for (const glblasDataType_t code : {GLBLAS_R_32F, GLBLAS_R_64F, GLBLAS_C_32F, GLBLAS_C_64F}) {
    for (const Callable& callable : callables(NumberType(code))) {
      if (callable.routine.level != 3 || !isNamed(callable.name())) continue;
      if (callable.type.real() == kFloat) {
        compareLarge<float>(callable, size, isNamed("nvblas"));
      } else {
        compareLarge<double>(callable, size, isNamed("nvblas"));
      }
    }
  }
}

void compareOnDevice() {
  constexpr int kLength = 1024;
  glblasHandle_t handle = nullptr;
  if (glblasCreate(&handle, 0, 0) != GLBLAS_STATUS_SUCCESS) throw std::runtime_error(glblasGetLastError());
  auto* x = static_cast<float*>(glblasMalloc(handle, sizeof(float) * kLength));
  auto* y = static_cast<float*>(glblasMalloc(handle, sizeof(float) * kLength));
  const auto row = [&](const char* name, const auto& native, const auto& routed) {
    const auto repeated = [&](const auto& call) -> Contender {
      return [&](int64_t repeats) {
        while (repeats-- > 0) call();
        if (glblasSyncHandle(handle) != GLBLAS_STATUS_SUCCESS) throw std::runtime_error(glblasGetLastError());
      };
    };
    const auto [base, added, isMiss] = race(repeated(native), repeated(routed), 2e-3, {0, 1000});
    std::printf("| %s | %.0f | %+.0f%s |\n", name, base, added, isMiss ? " !" : "");
  };
  float result = 0;
  std::printf("| 1024 floats on the device | native, ns | what CBLAS adds |\n|---|---|---|\n");
  row("sscal", [&] { glblasSscal(kLength, 2, x, 1); }, [&] { cblas_sscal(kLength, 2, x, 1); });
  row("scopy", [&] { glblasScopy(kLength, x, 1, y, 1); }, [&] { cblas_scopy(kLength, x, 1, y, 1); });
  row("saxpy", [&] { glblasSaxpy(kLength, 2, x, 1, y, 1); }, [&] { cblas_saxpy(kLength, 2, x, 1, y, 1); });
  row("srot", [&] { glblasSrot(kLength, x, 1, y, 1, 0, 1); }, [&] { cblas_srot(kLength, x, 1, y, 1, 0, 1); });
  row("sdot", [&] { glblasSdot(kLength, &result, x, 1, y, 1); }, [&] { cblas_sdot(kLength, x, 1, y, 1); });
  row("snrm2", [&] { glblasSnrm2(kLength, &result, x, 1); }, [&] { cblas_snrm2(kLength, x, 1); });
  glblasDestroy(handle);
}

void runBenchmark(const std::vector<std::string>& words) {
  const std::string mode = words.empty() ? "" : words[0];
  const auto size = static_cast<int>(words.size() > 2 ? std::strtol(words[1].c_str(), nullptr, 10) : 0);
  if (mode == "overhead" || mode == "large") {
    // An OpenBLAS older than the CPU may choose slow kernels, which OPENBLAS_CORETYPE corrects.
    std::printf("%s\n\n", reinterpret_cast<const char* (*)()>(dlsym(openblas(), "openblas_get_config"))());
  }
  if (mode == "overhead") return compareOverhead();
  if (mode == "device") return compareOnDevice();
  if (mode == "large" && size > 0) return compareLarge(size, words);
  throw std::runtime_error(
      "usage: glblas-bench-dropin overhead                        every routine on host memory, beside "
      "OpenBLAS\n"
      "       glblas-bench-dropin large SIZE ROUTINE... [nvblas]  level 3, such as: large 8192 sgemm zherk\n"
      "       glblas-bench-dropin device                          level 1 on device memory, beside the "
      "native API");
}

}  // namespace
}  // namespace glblas::dropin

int main(int argc, char** argv) {
  try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    glblas::dropin::runBenchmark({argv + 1, argv + argc});
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
  }
}
