#include "dropin/survey.h"

#include <unistd.h>

#include <memory>
#include <thread>
#include <vector>

#include "core/error.h"
#include "dropin/launch.h"
#include "dropin/offload.h"
#include "dropin/stopwatch.h"
#include "routines/table.h"

namespace glblas::dropin {
namespace {

bool exists(const char* path) {
  return access(path, F_OK) == 0;
}

/// The first run compiles and allocates.
template <class Action>
double secondsOnceWarm(const Action& action) {
  action();
  return secondsFor(action);
}

double measureProducts(glblasHandle_t handle) {
  // A shallow product of a tile's size: it fills a large GPU, and is quick on a small one.
  constexpr int kEdge = 2048;
  constexpr int kDepth = 512;
  const auto allocate = [&](size_t cols) {
    return std::unique_ptr<void, decltype(&glblasFree)>(glblasMalloc(handle, sizeof(float) * kEdge * cols),
                                                        glblasFree);
  };
  const auto factor = allocate(kDepth);
  const auto product = allocate(kEdge);
  if (!factor || !product) require(GLBLAS_STATUS_ALLOC_FAILED);
  const double seconds = secondsOnceWarm([&] {
    require(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, kEdge, kEdge, kDepth, 1, factor.get(), kEdge, factor.get(),
                        kDepth, 0, product.get(), kEdge));
    require(glblasSyncHandle(handle));
  });
  return double{kEdge} * kEdge * kDepth / seconds;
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

std::optional<Advisor> surveyMachine() {
  // Two 16-wide FMA units at a little over 3 GHz, shared by two hardware threads.
  constexpr double kMultipliesPerThread = 50e9;
  // Without one of these nodes there is at best a software driver, which is not worth starting.
  const bool hasNvidia = exists("/dev/nvidiactl");
  constexpr std::array kOtherNodes{"/dev/dri",      "/dev/dxg",     "/dev/mali0",
                                   "/dev/kgsl-3d0", "/dev/galcore", "/dev/nvmap"};
  if (!hasNvidia && std::ranges::none_of(kOtherNodes, exists)) return std::nullopt;
  return Advisor(kMultipliesPerThread * std::max(std::thread::hardware_concurrency(), 1U), hasNvidia);
}

GpuRates measureGpu() {
  glblasHandle_t handle = ownHandle();
  glblasDeviceInfo_t info{};
  require(glblasGetHandleInfo(handle, &info));
  if (info.isSoftware != 0) fail(GLBLAS_STATUS_NOT_SUPPORTED, info.name, " is a software driver");
  return {measureProducts(handle), measureCopies(handle)};
}

}  // namespace glblas::dropin
