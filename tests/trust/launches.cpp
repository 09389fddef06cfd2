// What compute passes ask of the driver. llvmpipe runs them one by one, so no result would show a wrong
// barrier.
#include <thread>
#include <utility>

#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

constexpr int kLength = 64;
constexpr GLbitfield kLoads = GL_TEXTURE_FETCH_BARRIER_BIT;
constexpr GLbitfield kStores = kLoads | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;

/// Holds the worker back, so that it finds the calls one behind the other.
std::atomic<bool> isQueueing{false};
GLbitfield sinceLastLaunch = 0;
/// The barriers before each launch.
std::vector<GLbitfield> launches;

void watchLaunches() {
  INTERCEPT(glMemoryBarrier, [](auto next, GLbitfield uses) {
    sinceLastLaunch |= uses;
    next(uses);
  });
  INTERCEPT(glDispatchCompute, [](auto next, auto... groups) {
    while (isQueueing) std::this_thread::yield();
    launches.push_back(std::exchange(sinceLastLaunch, 0));
    next(groups...);
  });
}

template <class Calls>
std::vector<GLbitfield> launchesOf(const Calls& calls) {
  OK(glblasSync());
  launches.clear();
  sinceLastLaunch = 0;
  calls();
  OK(glblasSync());
  return launches;
}

SCENARIO(barriersMatchHazards) {
  watchLaunches();
  glblasHandle_t handle = create();
  float* x = allocate(handle, kLength);
  float* y = allocate(handle, kLength);
  float* z = allocate(handle, kLength);
  const auto copy = [](float* from, float* to) { OK(glblasScopy(kLength, from, 1, to, 1)); };
  const auto update = [](float* from, float* to) { OK(glblasSaxpy(kLength, 2, from, 1, to, 1)); };
  using Barriers = std::vector<GLbitfield>;

  EXPECT(launchesOf([&] { copy(x, y), copy(x, z); }) == Barriers{0, 0});
  EXPECT(launchesOf([&] { copy(x, y), copy(y, z); }) == Barriers{0, kLoads});
  EXPECT(launchesOf([&] { copy(x, y), copy(z, y); }) == Barriers{0, kStores});
  EXPECT(launchesOf([&] { copy(x, y), update(z, x); }) == Barriers{0, kStores});
  EXPECT(launchesOf([&] { update(x, y), update(x, y), update(x, y); }) == Barriers{0, kLoads, kLoads});
  // A barrier for loads leaves earlier reads and writes in the way of a store.
  EXPECT(launchesOf([&] { copy(x, y), update(y, z), update(y, x); }) == Barriers{0, kLoads, kStores});
  EXPECT(launchesOf([&] { update(x, z), copy(x, y), update(x, z), copy(x, y); }) ==
         Barriers{0, 0, kLoads, kStores});
  OK(glblasDestroy(handle));
}

SCENARIO(streaksShareLaunches) {
  watchLaunches();
  constexpr int kCalls = 60;
  glblasHandle_t handle = create("hopper");
  float* x = upload(handle, Floats(size_t{kCalls} * kLength, 1));
  const auto scaleEach = [&] {
    isQueueing = true;
    for (size_t call = 0; call < kCalls; ++call) OK(glblasSscal(kLength, 3, x + call * kLength, 1));
    isQueueing = false;
  };
  EXPECT_AT_MOST(std::ssize(launchesOf(scaleEach)), kCalls / 2);
  EXPECT(download(x, size_t{kCalls} * kLength) == Floats(size_t{kCalls} * kLength, 3));
  OK(glblasDestroy(handle));
}

}  // namespace
}  // namespace trust
