// Memory, objects, threads, compiles and the length of a submission all stay bounded.
#include <malloc.h>

#include <chrono>
#include <functional>
#include <thread>

#include "scenario.h"
#include "spy.h"

namespace trust {
namespace {

constexpr auto kAsStored = GLBLAS_OP_N;

int64_t heapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<int64_t>(heap.uordblks + heap.hblkhd);
}

/// Runs `step` a tenth as often to warm up, and then `count` times.
void expectFlat(int64_t count, int64_t heapSlack, const std::function<void()>& step) {
  const Census& live = census();
  const auto repeat = [&](int64_t times) {
    for (int64_t done = 0; done < times; ++done) step();
    OK(glblasSync());
  };
  repeat(count / 10 + 1);
  const int64_t objects = live.objects;
  const int64_t threads = threadCount();
  const int64_t heap = heapBytes();
  repeat(count);
  EXPECT_AT_MOST(live.objects, objects);
  EXPECT_AT_MOST(heapBytes() - heap, heapSlack);
  // A thread that has been joined may be listed a moment longer.
  for (int tries = 0; tries < 1000 && threadCount() > threads; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  EXPECT_AT_MOST(threadCount(), threads);
}

SCENARIO(flatOverHandles) {
  expectFlat(setting("GLBLAS_TEST_CYCLES", 1000), 128 << 10, [] {
    glblasHandle_t handle = create();
    allocate(handle, 4096);
    EXPECT(glblasMallocHost(handle, 4096) != nullptr);
    glblasEvent_t event = nullptr;
    OK(glblasEventCreate(handle, &event));
    OK(glblasEventRecord(event));
    OK(glblasDestroy(handle));
  });
  EXPECT(census().objects == 0 && census().bytes == 0);
}

SCENARIO(flatOverCalls) {
  census();
  // Small slots, so that the warm-up visits all of staging.
  glblasHandle_t handle = create("staging_floats=1024");
  float* total = allocate(handle, 4);
  float rounds = 0;
  constexpr int kCallsInStep = 20;
  expectFlat(100'000 / kCallsInStep, 256 << 10, [&] {
    float* x = upload(handle, {1, 1, 1, 1});
    for (int call = 0; call < kCallsInStep - 4; ++call) OK(glblasSaxpy(4, 1, x, 1, total, 1));
    OK(glblasFree(x));
    float sum = 0;
    OK(glblasSasum(4, &sum, total, 1));
    EXPECT(sum == ++rounds * 4 * (kCallsInStep - 4));
  });
}

SCENARIO(largestAllocationIsReal) {
  glblasHandle_t handle = create();
  const size_t bytes = infoOf(handle).largestAllocation;
  EXPECT(bytes >= size_t{256} << 20U);
  EXPECT(glblasMalloc(handle, bytes + 16) == nullptr && lastErrorSays(std::to_string(bytes).c_str()));
  auto* memory = static_cast<float*>(glblasMalloc(handle, bytes));
  // On a GPU the limit may be all of its memory, which others use too.
  if (memory == nullptr && infoOf(handle).isSoftware == 0) return;
  EXPECT(memory != nullptr);
  float* last = memory + bytes / sizeof(float) - 4;
  OK(glblasScopy(4, upload(handle, {1, 2, 3, 4}), 1, last, 1));
  EXPECT(download(last, 4) == Floats{1, 2, 3, 4});
}

std::atomic<bool> isDeviceStalled{false};
std::atomic<bool> hasMetStall{false};

SCENARIO(backPressure) {
  INTERCEPT(glClientWaitSync, [](auto next, auto... arguments) {
    hasMetStall = isDeviceStalled.load();
    hasMetStall.notify_all();
    isDeviceStalled.wait(true);
    return next(arguments...);
  });
  glblasHandle_t handle = create();
  const float* ones = upload(handle, {1, 1, 1, 1});
  float* total = allocate(handle, 4);
  constexpr int kMostInFlight = 10'000;
  constexpr int kCalls = kMostInFlight + 2000;
  std::atomic<int> accepted{0};
  isDeviceStalled = true;
  std::thread producer([&] {
    for (; accepted < kCalls; ++accepted) OK(glblasSaxpy(4, 1, ones, 1, total, 1));
  });
  hasMetStall.wait(false);
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  EXPECT_AT_MOST(accepted, kMostInFlight);
  isDeviceStalled = false;
  isDeviceStalled.notify_all();
  producer.join();
  EXPECT(download(total, 4) == Floats(4, kCalls));
}

/// One call of each kernel family on square matrices, with the least work that it can take.
struct Task {
  const char* name;
  int64_t floatsMoved;
  int64_t multiplies;
  std::function<glblasStatus_t()> call;
};

std::vector<Task> tasksOn(glblasHandle_t handle, int n) {
  const int cells = n * n;
  float* a = allocate(handle, static_cast<size_t>(cells));
  float* b = allocate(handle, static_cast<size_t>(cells));
  float* c = allocate(handle, static_cast<size_t>(cells));
  const int64_t cube = int64_t{cells} * n;
  return {
      {"axpy", cells, 0, [=] { return glblasSaxpy(cells, 2, a, 1, b, 1); }},
      {"dot", cells, 0, [=] { return glblasSdot(cells, c, a, 1, b, 1); }},
      {"gemv", cells, 0, [=] { return glblasSgemv(kAsStored, n, n, 1, a, n, b, 1, 0, c, 1); }},
      {"gemm", 0, cube, [=] { return glblasSgemm(kAsStored, kAsStored, n, n, n, 1, a, n, b, n, 0, c, n); }},
      {"trsm", 0, cube / 4, [=] {
         return glblasStrsm(GLBLAS_SIDE_LEFT, GLBLAS_FILL_MODE_LOWER, kAsStored, GLBLAS_DIAG_UNIT, n, n, 1, a,
                            n, b, n);
       }}};
}

SCENARIO(boundedWorkspace) {
  Census& live = census();
  glblasHandle_t handle = create("scratch_floats=4096, staging_floats=1024, mail=0");
  constexpr int kSide = 384;
  constexpr size_t kFloats = size_t{kSide} * kSide;
  const std::vector<Task> tasks = tasksOn(handle, kSide);
  float* x = allocate(handle, kFloats + 4);
  const int64_t operandBytes = live.peakBytes = live.bytes.load();
  const auto bound = static_cast<int64_t>(infoOf(handle).workspaceBytes);
  EXPECT_AT_MOST(bound, kFloats * sizeof(float) / 2);  // So that a copy of one operand would break it.
  for (const Task& task : tasks) OK(task.call());
  const Floats ones(kFloats, 1);
  OK(glblasMemcpy(x, ones.data(), kFloats * sizeof(float), glblasMemcpyInfer));
  OK(glblasMemcpy(x + 4, x, kFloats * sizeof(float), glblasMemcpyInfer));
  EXPECT(download(x + 4, kFloats) == ones);
  EXPECT(live.peakBytes > operandBytes);
  EXPECT_AT_MOST(live.peakBytes - operandBytes, bound);
  OK(glblasDestroy(handle));
}

/// A watchdog times submissions, so their number must grow with the work.
SCENARIO(shortSubmissions) {
  const Census& live = census();
  constexpr int64_t kLaunchFloats = int64_t{4} * 16384;
  constexpr int64_t kLaunchMultiplies = 1 << 25;
  glblasHandle_t handle = create("launch_texels=16384, launch_multiplies=33554432");
  for (const Task& task : tasksOn(handle, 1024)) {
    const int64_t before = live.submissions;
    OK(task.call());
    OK(glblasSync());
    const int64_t sent = live.submissions - before;
    if (sent < task.floatsMoved / kLaunchFloats + task.multiplies / kLaunchMultiplies)
      FAIL(task.name + (" took only " + std::to_string(sent)) + " submissions");
  }
  OK(glblasDestroy(handle));
}

SCENARIO(noCompilePerSize) {
  const Census& live = census();
  glblasHandle_t handle = create();
  const auto programsAfter = [&](int side) {
    for (const Task& task : tasksOn(handle, side)) OK(task.call());
    OK(glblasSync());
    return live.programsLinked.load();
  };
  const int64_t programs = programsAfter(416);
  EXPECT(programs > 0);
  EXPECT_AT_MOST(programsAfter(480), programs);
  OK(glblasDestroy(handle));
}

/// For scenarios that allocate much and compute nothing.
void keepTexturesSmall() {
  INTERCEPT(glTexStorage2D,
            [](auto next, GLenum target, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
              next(target, levels, format, std::min(width, 64), std::min(height, 64));
            });
}

/// A freed address is not soon given out again, even once the addresses span several arenas.
SCENARIO(staleAddress) {
  keepTexturesSmall();
  glblasHandle_t handle = create();
  float* freed = allocate(handle, 4);
  allocate(handle, size_t{1} << 28);
  for (int round = 0; round < 3; ++round) {
    OK(glblasFree(freed));
    float* next = allocate(handle, 4);
    EXPECT_FAILS(glblasSscal(4, 2, freed, 1), INVALID_VALUE, "has been freed");
    freed = next;
  }
  OK(glblasDestroy(handle));
}

SCENARIO(mallocOverhead) {
  keepTexturesSmall();
  const Census& live = census();  // On top, so that it sees the true size.
  for (const char* row : {"software", "gpu", "hopper"}) {
    glblasHandle_t handle = create(row);
    const auto largest = static_cast<int64_t>(infoOf(handle).largestAllocation);
    for (int64_t bytes = (1 << 20) + 4; bytes <= largest; bytes += bytes / 61) {
      const int64_t before = live.bytes;
      void* memory = glblasMalloc(handle, static_cast<size_t>(bytes));
      EXPECT(memory != nullptr && live.bytes - before >= bytes);
      EXPECT_AT_MOST(live.bytes - before, bytes + bytes / 20);
      OK(glblasFree(memory));
      OK(glblasSync());
    }
    OK(glblasDestroy(handle));
  }
}

}  // namespace
}  // namespace trust
