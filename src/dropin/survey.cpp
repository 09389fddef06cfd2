#include "dropin/survey.h"

#include <unistd.h>

#include <memory>
#include <thread>
#include <vector>

#include "core/error.h"
#include "dropin/invoke.h"
#include "dropin/offload.h"
#include "dropin/stopwatch.h"
#include "routines/table.h"

namespace glblas::dropin {
namespace {

bool exists(const char* path) {
  return access(path, F_OK) == 0;
}

bool hasNvidia() {
  return exists("/dev/nvidiactl");
}

/// The first run compiles and allocates.
template <class Action>
double secondsOnceWarm(const Action& action) {
  action();
  return secondsFor(action);
}

double measureProducts(glblasHandle_t handle, NumberType precision) {
  // A shallow product of a tile's size: it fills a large GPU, and is quick on a small one.
  constexpr int kEdge = 2048;
  constexpr int kDepth = 512;
  const auto allocate = [&](int64_t cols) {
    return std::unique_ptr<void, decltype(&glblasFree)>(glblasMalloc(handle, precision.bytesOf(kEdge * cols)),
                                                        glblasFree);
  };
  const auto factor = allocate(kDepth);
  const auto product = allocate(kEdge);
  if (!factor || !product) require(GLBLAS_STATUS_ALLOC_FAILED);
  const Scalar one = Scalar(1).as(precision);
  const Scalar zero = Scalar(0).as(precision);
  const auto secondsAt = [&](int depth) {
    return secondsOnceWarm([&] {
      require(glblasGemmEx(precision.code(), GLBLAS_OP_N, GLBLAS_OP_N, kEdge, kEdge, depth,
                           one.words().data(), factor.get(), kEdge, factor.get(), kDepth, zero.words().data(),
                           product.get(), kEdge));
      require(glblasSyncHandle(handle));
    });
  };
  // A slow GPU, or one that emulates doubles, would take seconds over that. So unless it is known to be fast,
  // the depth starts small and grows.
  constexpr double kLongEnough = 0.025;
  for (int depth = precision == kFloat && hasNvidia() ? kDepth : kDepth / 64;; depth *= 8) {
    const double seconds = secondsAt(depth);
    if (depth == kDepth || seconds > kLongEnough) return double{kEdge} * kEdge * depth / seconds;
  }
}

double measureCopies(glblasHandle_t handle) {
  constexpr int64_t kFloats = int64_t{1} << 22;
  std::vector<float> host(kFloats);
  const Task roundTrip{
      .routine = &kRoutine<indexOf("?scal")>,
      .type = kFloat,
      .c = {reinterpret_cast<char*>(host.data()), View::vector(kFloat, kFloats), Format::kVector}};
  return 2.0 * kFloats * sizeof(float) / secondsOnceWarm([&] { runOnGl(roundTrip, handle); });
}

}  // namespace

std::optional<Advisor> surveyMachine(NumberType precision) {
  // Two 16-wide FMA units at a little over 3 GHz, shared by two hardware threads.
  constexpr double kMultipliesPerThread = 50e9;
  // Without one of these nodes there is at best a software driver, which is not worth starting.
  constexpr std::array kOtherNodes{"/dev/dri",      "/dev/dxg",     "/dev/mali0",
                                   "/dev/kgsl-3d0", "/dev/galcore", "/dev/nvmap"};
  if (!hasNvidia() && std::ranges::none_of(kOtherNodes, exists)) return std::nullopt;
  return Advisor(precision, kMultipliesPerThread * std::max(std::thread::hardware_concurrency(), 1U),
                 hasNvidia());
}

GpuRates measureGpu(NumberType precision) {
  glblasHandle_t handle = ownHandle();
  glblasDeviceInfo_t info{};
  require(glblasGetHandleInfo(handle, &info));
  if (info.isSoftware != 0) fail(GLBLAS_STATUS_NOT_SUPPORTED, info.name, " is a software driver");
  requireType(handle, precision);
  return {measureProducts(handle, precision), measureCopies(handle)};
}

}  // namespace glblas::dropin
