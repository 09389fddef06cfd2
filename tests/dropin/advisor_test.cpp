// The choices of GLBLAS_OFFLOAD=auto, played out on simulated machines.
#include "dropin/advisor.h"

#include <cmath>
#include <utility>

#include "routines/table.h"
#include "support/catch.h"

namespace glblas::dropin {
namespace {

constexpr double kSixteenCores = 0.8e12;

struct Machine {
  double cpuRate;
  GpuRates gpu;
  bool expectsFastGpu;
  /// How much slower real calls are than the GPU's rates suggest.
  double slowdown = 1;
  NumberType type = kFloat;

  /// The time of these square products under `auto`, as a share of their time on the CPU alone.
  [[nodiscard]] double relativeTime(int64_t size, int calls) const {
    constexpr double kStart = 0.4;
    constexpr double kCompile = 0.3;
    const Array square{nullptr, View::matrix(type, size, size, size), Format::kDense};
    const Work work = workOf({.routine = &kRoutine<indexOf("?gemm")>,
                              .type = type,
                              .beta = 0,
                              .a = square,
                              .b = square,
                              .c = square});
    const double multiplies = std::pow(static_cast<double>(size), 3) * (type.isComplex() ? 4 : 1);
    const double bytes = 3 * static_cast<double>(size * size * type.bytes());
    const double cpu = multiplies / cpuRate;
    const double gl = slowdown * (multiplies / gpu.multipliesPerSecond + bytes / gpu.bytesPerSecond);
    Advisor advisor(type.real(), kSixteenCores, expectsFastGpu);
    double total = 0;
    double compile = kCompile;
    for (int call = 0; call < calls; ++call) {
      if (!advisor.hasStarted() && advisor.objection(work) == nullptr) {
        advisor.recordStart(gpu, kStart);
        total += kStart;
      }
      if (advisor.objection(work) == nullptr) {
        advisor.recordGl(work, gl + compile);
        total += gl + std::exchange(compile, 0);
      } else {
        advisor.recordCpu(work, cpu);
        total += cpu;
      }
    }
    return total / (cpu * calls);
  }
};

constexpr GpuRates kDataCentreGpu{22e12, 24e9};
constexpr GpuRates kIntegratedGpu{0.1e12, 8e9};
constexpr GpuRates kDataCentreDoubles{14e12, 24e9};
constexpr GpuRates kConsumerDoubles{0.2e12, 24e9};
constexpr GpuRates kEmulatedDoubles{1e9, 8e9};

TEST_CASE("auto costs no program more than a tenth", "[advisor]") {
  const std::array machines{Machine{0.75e12, kDataCentreGpu, true},
                            Machine{2e9, kDataCentreGpu, true},
                            Machine{0.75e12, kIntegratedGpu, false},
                            Machine{0.08e12, kIntegratedGpu, false},
                            Machine{0.75e12, kDataCentreGpu, false, 30},
                            Machine{0.75e12, kDataCentreGpu, true, 1, kComplexFloat},
                            Machine{0.75e12, kIntegratedGpu, false, 1, kComplexFloat},
                            Machine{0.37e12, kDataCentreDoubles, true, 1, kDouble},
                            Machine{0.37e12, kConsumerDoubles, true, 1, kDouble},
                            Machine{0.37e12, kConsumerDoubles, true, 1, kComplexDouble},
                            Machine{0.04e12, kEmulatedDoubles, false, 1, kDouble}};
  for (const Machine& machine : machines) {
    for (int64_t size = 128; size <= 32768; size *= 2) {
      for (int calls = 1; calls < 3000; calls += 1 + calls / 4) {
        INFO("machine " << &machine - machines.data() << ", size " << size << ", calls " << calls);
        // A GPU that was measured as faster, and proves `slowdown` times slower than that, gets two calls.
        const double trials = machine.slowdown > 1 ? 2 * machine.slowdown / calls : 0;
        REQUIRE(machine.relativeTime(size, calls) <= 1.1 + trials);
      }
    }
  }
}

TEST_CASE("auto uses a GPU that wins", "[advisor]") {
  const Machine server{0.75e12, kDataCentreGpu, true};
  CHECK(server.relativeTime(8192, 3) < 0.8);
  CHECK(server.relativeTime(16384, 1) < 0.25);
  CHECK(server.relativeTime(8192, 100) < 0.1);
  CHECK(server.relativeTime(4096, 1) == 1);
  // About a tenth of these earn the start-up on the CPU, and the rest take an eighth of the time.
  CHECK(server.relativeTime(4096, 1000) < 0.25);
  CHECK(Machine{2e9, kIntegratedGpu, false}.relativeTime(2048, 100) < 0.1);
}

TEST_CASE("auto uses a GPU for doubles once it has measured them", "[advisor]") {
  const Machine server{0.37e12, kDataCentreDoubles, true, 1, kDouble};
  CHECK(server.relativeTime(8192, 1) == 1);
  CHECK(server.relativeTime(8192, 100) < 0.15);
  CHECK(server.relativeTime(16384, 1) < 0.15);
  // Four times the work repays the start four times as soon.
  CHECK(Machine{0.37e12, kDataCentreDoubles, true, 1, kComplexDouble}.relativeTime(8192, 4) < 0.4);
  CHECK(server.relativeTime(8192, 4) == 1);
}

}  // namespace
}  // namespace glblas::dropin
