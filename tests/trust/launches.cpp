// What passes ask of the driver. llvmpipe runs them one by one, so no result would show a wrong barrier.
#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "region.h"
#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

constexpr int kPiece = 64;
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
  float* x = allocate(handle, kPiece);
  float* y = allocate(handle, kPiece);
  float* z = allocate(handle, kPiece);
  const auto copy = [](float* from, float* to) { OK(glblasScopy(kPiece, from, 1, to, 1)); };
  const auto update = [](float* from, float* to) { OK(glblasSaxpy(kPiece, 2, from, 1, to, 1)); };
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

/// Passes of different types conflict exactly where their bytes do.
SCENARIO(hazardsCrossTypes) {
  watchLaunches();
  glblasHandle_t handle = create();
  float* x = allocate(handle, kPiece);
  float* y = allocate(handle, size_t{4} * kPiece) + kPiece;
  float* z = allocate(handle, kPiece);
  const auto update = [](const Type& type, float* from, float* to) {
    const Bits two = bitsOf(type, 2);
    OK(glblasAxpyEx(type.code, kPiece / type.words(), &two, from, 1, to, 1));
  };
  using Barriers = std::vector<GLbitfield>;
  for (const Type& first : kTypes) {
    for (const Type& second : kTypes) {
      if (glblasSupportsType(handle, first.code) == 0 || glblasSupportsType(handle, second.code) == 0)
        continue;
      // The two share one texel at either end, or only touch.
      for (const int shift : {-kPiece, 4 - kPiece, kPiece - 4, kPiece}) {
        const bool meet = std::abs(shift) < kPiece;
        EXPECT(launchesOf([&] { update(first, x, y), update(second, y + shift, z); }) ==
               Barriers{0, meet ? kLoads : 0});
        EXPECT(launchesOf([&] { update(first, y, z), update(second, x, y + shift); }) ==
               Barriers{0, meet ? kStores : 0});
      }
    }
  }
  OK(glblasDestroy(handle));
}

/// The record of accesses is bounded, and what it forgets is still ordered.
SCENARIO(forgottenAccessesAreOrdered) {
  watchLaunches();
  glblasHandle_t handle = create();
  std::vector<float*> arrays(250);
  for (int round = 0; round < 4; ++round) {
    for (float*& array : arrays) array = allocate(handle, kPiece);
    const std::vector<GLbitfield> barriers = launchesOf([&] {
      for (float* array : arrays) OK(glblasSscal(kPiece, 2, array, 1));
      OK(glblasSscal(kPiece, 2, arrays.front(), 1));
    });
    EXPECT(std::ranges::count(barriers, 0U) < std::ssize(barriers));
  }
  OK(glblasDestroy(handle));
}

/// OpenGL itself orders a store after earlier ones only by the barrier for images.
SCENARIO(unknownDriverGetsFullBarriers) {
  watchLaunches();
  glblasHandle_t handle = create();
  float* x = allocate(handle, kPiece);
  const auto update = [&] { OK(glblasSscal(kPiece, 2, x, 1)); };
  update();
  EXPECT(launchesOf([&] { update(), update(), update(); }) == std::vector<GLbitfield>{0, kStores, kStores});
}

/// OpenGL ES 3.1 promises no larger groups.
SCENARIO(smallGroupsSumEveryColumn) {
  INTERCEPT(glGetIntegerv, [](auto next, GLenum name, GLint* values) {
    next(name, values);
    if (name == GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS) values[0] = 128;
  });
  constexpr int kOrder = 600;
  glblasHandle_t handle = create("gpu, processors=1, symmetric_order=1, symmetric_blocks=4");
  const auto complexes = [](size_t count, float real) {
    Floats values(2 * count);
    for (size_t index = 0; index < count; ++index) values[2 * index] = real;
    return values;
  };
  const float* ones = upload(handle, complexes(size_t{kOrder} * kOrder, 1));
  float* y = upload(handle, complexes(kOrder, 0));
  OK(glblasChemv(GLBLAS_FILL_MODE_LOWER, kOrder, {1, 0}, ones, kOrder, ones, 1, {0, 0}, y, 1));
  EXPECT(download(y, size_t{2} * kOrder) == complexes(kOrder, kOrder));
}

int tiledPrograms = 0;

/// Runs under the name of a GPU whose doubles are emulated, where a tile would take minutes to compile.
SCENARIO(emulatedDoublesGetNoTiles) {
  INTERCEPT(glShaderSource,
            [](auto next, GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
              if (std::string_view(texts[0]).contains("#define TILE_ROWS")) ++tiledPrograms;
              next(shader, count, texts, lengths);
            });
  constexpr int kOrder = 32;
  constexpr size_t kFloats = size_t{2} * kOrder * kOrder;
  for (const char* tuning : {"", "intel"}) {
    glblasHandle_t handle = create(tuning);
    const float* a = allocate(handle, kFloats);
    float* c = allocate(handle, kFloats);
    tiledPrograms = 0;
    OK(glblasDgemm(GLBLAS_OP_N, GLBLAS_OP_N, kOrder, kOrder, kOrder, 1, a, kOrder, a, kOrder, 0, c, kOrder));
    OK(glblasSync());
    EXPECT(tiledPrograms == 0);
    OK(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, kOrder, kOrder, kOrder, 1, a, kOrder, a, kOrder, 0, c, kOrder));
    OK(glblasSync());
    EXPECT(tiledPrograms == 1);
  }
}

int64_t largestDrawnArea = 0;

/// A tile-based GPU loads and stores every tile that a pass could reach.
SCENARIO(smallPassesAreScissored) {
  INTERCEPT(glDrawArrays, [](auto next, auto... arguments) {
    std::array<GLint, 4> box{};
    glGetIntegerv(glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE ? GL_SCISSOR_BOX : GL_VIEWPORT, box.data());
    largestDrawnArea = std::max(largestDrawnArea, int64_t{box[2]} * box[3]);
    next(arguments...);
  });
  glblasHandle_t handle = create("gpu");
  float* middle = allocate(handle, size_t{1} << 24U) + 5'000'000;
  const float* x = upload(handle, {1, 2, 3, 4});
  OK(glblasScopy(4, x, 1, middle, 1));
  OK(glblasSaxpy(4, 1, x, 1, middle, 100));
  EXPECT(download(middle, 4) == Floats{2, 2, 3, 4});
  EXPECT_AT_MOST(largestDrawnArea, 256);
}

int64_t unflushedTargets = 0;
int64_t mostUnflushedTargets = 0;

/// Runs under zink's name. With more than ten render passes in a batch, that driver hangs now and then.
SCENARIO(zinkGetsShortBatches) {
  INTERCEPT(glViewport, [](auto next, auto... arguments) {
    mostUnflushedTargets = std::max(mostUnflushedTargets, ++unflushedTargets);
    next(arguments...);
  });
  INTERCEPT(glFlush, [](auto next) {
    unflushedTargets = 0;
    next();
  });
  constexpr int kOrder = 2000;
  glblasHandle_t handle = create();
  const float* diagonal = upload(handle, Floats(kOrder, 2));
  float* x = upload(handle, Floats(kOrder, 6));
  OK(glblasStbsv(GLBLAS_FILL_MODE_LOWER, GLBLAS_OP_N, GLBLAS_DIAG_NON_UNIT, kOrder, 0, diagonal, 1, x, 1));
  EXPECT(download(x, kOrder) == Floats(kOrder, 3));
  EXPECT(mostUnflushedTargets > 1);
  EXPECT_AT_MOST(mostUnflushedTargets, 9);
}

SCENARIO(reusedMailboxesAreOrdered) {
  watchLaunches();
  glblasHandle_t handle = create("hopper");
  // Each solve takes an eighth of the mailboxes, and depends on no other.
  constexpr int kSides = 128;
  constexpr int kOrder = 128;
  const float* a = allocate(handle, size_t{kOrder} * kOrder);
  std::vector<float*> sides(9);
  for (float*& b : sides) b = allocate(handle, size_t{kOrder} * kSides);
  std::vector<GLbitfield> barriers = launchesOf([&] {
    for (float* b : sides) {
      OK(glblasStrsm(GLBLAS_SIDE_LEFT, GLBLAS_FILL_MODE_LOWER, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, kOrder, kSides,
                     1, a, kOrder, b, kOrder));
    }
  });
  // On a driver that is not known, the first launch is the program's roll call, which has a barrier of its
  // own.
  if (barriers.size() > sides.size()) barriers.erase(barriers.begin());
  barriers.front() &= ~GLbitfield{GL_FRAMEBUFFER_BARRIER_BIT};
  std::vector<GLbitfield> expected(sides.size());
  expected.back() = kStores | GL_SHADER_STORAGE_BARRIER_BIT;
  EXPECT(barriers == expected);
  OK(glblasDestroy(handle));
}

/// Queues calls that each triple another part of `x`, and then `next`.
template <class Next>
void queueStreak(float* x, size_t calls, const Next& next) {
  isQueueing = true;
  for (size_t call = 0; call < calls; ++call) OK(glblasSscal(kPiece, 3, x + call * kPiece, 1));
  next();
  isQueueing = false;
}

SCENARIO(streaksShareLaunches) {
  watchLaunches();
  constexpr size_t kCalls = 60;
  glblasHandle_t handle = create("hopper");
  float* x = upload(handle, Floats(kCalls * kPiece, 1));
  EXPECT_AT_MOST(std::ssize(launchesOf([&] { queueStreak(x, kCalls, [] {}); })), kCalls / 2);
  EXPECT(download(x, kCalls * kPiece) == Floats(kCalls * kPiece, 3));
  OK(glblasDestroy(handle));
}

/// A free launches the held passes, and the allocation after it must not take their error for its own.
SCENARIO(failedSharedLaunchIsReported) {
  INTERCEPT(glDispatchCompute, [](auto next, GLuint x, GLuint sharers, GLuint z) {
    if (sharers > 1) pendingError = GL_OUT_OF_MEMORY;
    next(x, sharers, z);
  });
  reportPendingError();
  watchLaunches();
  constexpr size_t kCalls = 12;
  glblasHandle_t handle = create("hopper");
  float* x = allocate(handle, kCalls * kPiece);
  float* other = allocate(handle, kPiece);
  queueStreak(x, kCalls, [&] { OK(glblasFree(other)); });
  EXPECT(glblasMalloc(handle, 16) == nullptr);
  EXPECT_FAILS(glblasSyncHandle(handle), EXECUTION_FAILED, "launching a kernel");
}

}  // namespace
}  // namespace trust
