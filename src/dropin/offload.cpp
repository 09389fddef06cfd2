#include "dropin/offload.h"

#include <pthread.h>

#include <atomic>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "core/error.h"
#include "core/sizes.h"
#include "dropin/launch.h"
#include "dropin/stopwatch.h"
#include "dropin/tiles.h"
#include "dropin/workspace.h"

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

/// An operand moved to memory of its own, on the same side of the bus.
class Copy {
 public:
  Copy(const Operand& operand, glblasHandle_t handle) : operand_(operand) {
    if (operand.isOnDevice) {
      const auto bytes = bytesOf(operand.span());
      device_.reset(glblasMalloc(handle, bytes));
      if (!device_) require(GLBLAS_STATUS_ALLOC_FAILED);
      require(glblasMemcpy(device_.get(), operand.data(), bytes, glblasMemcpyDeviceToDevice));
      operand_.origin = static_cast<float*>(device_.get()) + (operand.origin - operand.data());
    } else if (!operand.empty()) {
      host_.resize(static_cast<size_t>(operand.compactFloats()));
      operand_ = operand.compactAt(host_.data());
      copyElements(operand_, operand);
    }
  }

  [[nodiscard]] const Operand& operand() const { return operand_; }

 private:
  Operand operand_;
  std::vector<float> host_;
  std::unique_ptr<void, decltype(&glblasFree)> device_{nullptr, glblasFree};
};

/// Adds a step's result to that of the steps before it.
double combined(const Task& task, const Task& step, double total, double part) {
  if (task.operation == kNrm2) return std::isnan(total + part) ? total + part : std::hypot(total, part);
  if (task.operation != kIamax) return total + part;
  // Only a vector on the host has several steps.
  if (total == 0) return part;
  const float* best = task.a.address(std::llround(total) - 1, 0);
  const float* candidate = step.a.address(std::llround(part) - 1, 0);
  const bool wins = !std::isnan(*best) && (std::isnan(*candidate) || std::abs(*candidate) > std::abs(*best));
  const int64_t index = (candidate - task.a.origin) / task.a.rowStep + 1;
  return wins ? static_cast<double>(index) : total;
}

void finishOnCpu(const Task& task, int64_t edge, int64_t stepsDone) {
  forEachStep(task, edge, [&](Task step) {
    if (stepsDone-- > 0) return;
    // BLAS has no name for a block of a packed matrix.
    const Operand output = step.c;
    const Copy a(step.a.storage == kPacked ? step.a : Operand{}, nullptr);
    const Copy c(output.storage == kPacked ? output : Operand{}, nullptr);
    if (!a.operand().empty()) step.a = a.operand();
    if (!c.operand().empty()) step.c = c.operand();
    launch(step, Backend::kCpu);
    if (step.c != output) copyElements(output, step.c);
  });
}

Outcome runInSteps(const Task& task, glblasHandle_t handle) {
  const std::shared_ptr<SharedWorkspace> shared = workspaceOf(handle);
  const std::scoped_lock lock(shared->mutex);
  Workspace& workspace = shared->workspace;
  Outcome outcome;
  workspace.begin();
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

Outcome runOnGl(const Task& task, glblasHandle_t handle) {
  if (task.operation == kNothing) return {};
  if (!task.touchesHost()) {
    try {
      return {launch(task, Backend::kGl)};
    } catch (const Error& error) {
      // What follows gives meaning to the overlaps and zero increments that the native routines refuse.
      if (error.status() != GLBLAS_STATUS_INVALID_VALUE || handle == nullptr) throw;
    }
  }
  if (handle == nullptr) handle = ownHandle();
  Task separated = task;
  std::array<std::optional<Copy>, 2> copies;
  if (!task.writesA() && !isSequential(task)) {
    if (mayShare(task.a, task.c)) separated.a = copies[0].emplace(task.a, handle).operand();
    if (mayShare(task.b, task.c)) separated.b = copies[1].emplace(task.b, handle).operand();
  }
  return runInSteps(separated, handle);
}

}  // namespace glblas::dropin
