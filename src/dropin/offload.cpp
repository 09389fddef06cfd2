#include "dropin/offload.h"

#include <pthread.h>

#include <atomic>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "core/error.h"
#include "dropin/copy.h"
#include "dropin/launch.h"
#include "dropin/stopwatch.h"
#include "dropin/tiles.h"
#include "dropin/workspace.h"
#include "routines/table.h"

namespace glblas::dropin {
namespace {

/// Call before taking any lock: in a forked child, the thread that held it is gone.
void requireUnforked() {
  static std::atomic<bool> isChild{false};
  [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { isChild = true; });
  if (isChild) fail(GLBLAS_STATUS_NOT_SUPPORTED, "this process was forked from one that had started OpenGL");
}

struct SharedWorkspace {
  std::mutex mutex;
  Workspace workspace;

  explicit SharedWorkspace(glblasHandle_t handle) : workspace(handle) {}
};

std::shared_ptr<SharedWorkspace> workspaceOf(glblasHandle_t handle) {
  requireUnforked();
  static std::mutex mutex;
  // Never destroyed, so that calls from exit handlers find it.
  static auto& workspaces = *new std::map<glblasHandle_t, std::shared_ptr<SharedWorkspace>>;
  const std::scoped_lock lock(mutex);
  if (!workspaces.contains(handle)) {
    std::erase_if(workspaces, [](const auto& entry) { return !entry.second->workspace.isLive(); });
    workspaces.emplace(handle, std::make_shared<SharedWorkspace>(handle));
  }
  return workspaces.at(handle);
}

/// |re| + |im| as the element's own precision rounds it, and then what orders two sums that overflow.
std::pair<double, double> magnitudeAt(NumberType type, const void* address) {
  const Number element = numberAt(type, address);
  const auto sumTimes = [&](double scale) {
    const double sum = std::abs(element.real()) * scale + std::abs(element.imag()) * scale;
    return type.real() == kFloat ? static_cast<float>(sum) : sum;
  };
  return {sumTimes(1), std::isinf(sumTimes(1)) ? sumTimes(0.5) : 0};
}

/// Of the index that the earlier steps found and the one that this step did. Both count from 1.
double betterIndex(const Task& task, const Task& step, double best, double inStep) {
  // Only a vector on the host has several steps.
  if (best == 0) return inStep;
  const View& whole = task.a.view;
  const int64_t earlier = (step.a.view.offset - whole.offset) / whole.stride[kRows];
  const double index = inStep + static_cast<double>(earlier);
  const auto at = [&](double position) {
    return magnitudeAt(whole.type,
                       task.a.address + whole.type.bytesOf(whole.addressOf(std::llround(position) - 1, 0)));
  };
  if (std::isnan(at(best).first)) return best;
  const bool wins = task.operation == kLargest ? at(index) > at(best) : at(index) < at(best);
  return wins || std::isnan(at(index).first) ? index : best;
}

/// Adds a step's result to that of the steps before it.
Number combined(const Task& task, const Task& step, Number total, Number part) {
  if (task.routine->result == Result::kIndex) return betterIndex(task, step, total.real(), part.real());
  const Number sum = total + part;
  return task.operation != kNorm || std::isnan(sum.real()) ? sum : std::hypot(total.real(), part.real());
}

void finishOnCpu(const Task& task, int64_t edge, int64_t stepsDone) {
  forEachStep(task, edge, [&](Task step) {
    if (stepsDone-- > 0) return;
    // BLAS has no name for a block of a packed matrix.
    const Role matrix = step.c.format == Format::kPacked ? kC : kA;
    std::optional<Copy> block;
    if (step[matrix].format == Format::kPacked && !step[matrix].empty())
      step[matrix] = block.emplace(step[matrix]).array();
    launch(step, Backend::kCpu);
    if (matrix == kC) block->writeBack();
  });
}

Outcome runInSteps(const Task& task, glblasHandle_t handle) {
  const std::shared_ptr<SharedWorkspace> shared = workspaceOf(handle);
  const std::scoped_lock lock(shared->mutex);
  Workspace& workspace = shared->workspace;
  Outcome outcome;
  workspace.begin(task.type);
  try {
    forEachStep(task, workspace.tileEdge(), [&](const Task& step) {
      outcome.result = combined(task, step, outcome.result, workspace.run(step));
    });
    workspace.finish();
    return outcome;
  } catch (const std::exception& error) {
    if (workspace.stepsDone() == 0 || task.a.isOnDevice || task.b.isOnDevice || task.c.isOnDevice) throw;
    outcome.failure = error.what();
  }
  try {
    finishOnCpu(task, workspace.tileEdge(), workspace.stepsDone());
  } catch (const std::exception& error) {
    throw Unrecoverable{concat(*outcome.failure, "; and ", error.what())};
  }
  return outcome;
}

}  // namespace

glblasHandle_t ownHandle() {
  requireUnforked();
  static std::mutex mutex;
  static glblasHandle_t handle = nullptr;
  static const std::string* failure = nullptr;
  const std::scoped_lock lock(mutex);
  if (failure != nullptr) fail(GLBLAS_STATUS_NO_DEVICE, *failure);
  if (handle != nullptr) return handle;
  // The drop-in logs each call itself, as one line.
  const glblasOptions_t quiet{.log = -1};
  glblasStatus_t status = GLBLAS_STATUS_SUCCESS;
  const double seconds = secondsFor([&] { status = glblasCreateWithOptions(&handle, &quiet); });
  // A refusal that came before any driver was tried, as inside a library's constructor, may not last.
  const bool mayPass = status == GLBLAS_STATUS_NOT_SUPPORTED && seconds < 0.01;
  if (handle == nullptr && !mayPass) failure = new std::string(glblasGetLastError());
  require(status);
  return handle;
}

void requireType(glblasHandle_t handle, NumberType type) {
  if (glblasSupportsType(handle, type.code()) == 0) require(GLBLAS_STATUS_NOT_SUPPORTED);
}

Outcome runOnGl(Task task, glblasHandle_t handle) {
  // sdsdot is dsdot until its last addition, so that no step is rounded to float.
  if (task.routine == &kRoutine<indexOf("sdsdot")>) {
    task.routine = &kRoutine<indexOf("dsdot")>;
    return {task.alpha.real() + runOnGl(task, handle).result};
  }
  if (task.isIdle) return {};
  // Of many assignments to one element, the last one stays.
  if (task.operation == kElementwise && !task.readsC() && task.c.view.stride[kRows] == 0) {
    const int64_t last = task.c.view.rows() - 1;
    for (const Role array : kArrays) task[array] = blockOf(task[array], {last, last}, {0, 0});
  }
  // On copies of misaligned arrays, the native routines would not see an overlap.
  const auto isInPlace = [&](Role array) { return !task[array].isOnHost() && !isMisaligned(task[array]); };
  if (std::ranges::all_of(kArrays, isInPlace)) {
    try {
      return {launch(task, Backend::kGl)};
    } catch (const Error& error) {
      // What follows gives meaning to the overlaps and zero increments that the native routines refuse.
      if (error.status() != GLBLAS_STATUS_INVALID_VALUE || handle == nullptr) throw;
    }
  }
  if (handle == nullptr) handle = ownHandle();
  requireType(handle, task.type);
  std::array<std::optional<Copy>, 2> copies;
  if (!task.writesA() && !isSequential(task)) {
    if (share(task.a, task.c)) task.a = copies[0].emplace(task.a).array();
    if (share(task.b, task.c)) task.b = copies[1].emplace(task.b).array();
  }
  return runInSteps(task, handle);
}

}  // namespace glblas::dropin
