#include "dropin/offload.h"

#include <pthread.h>

#include <atomic>
#include <cmath>
#include <map>
#include <memory>
#include <mutex>

#include "core/error.h"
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

/// An array moved to memory of its own, on the same side of the bus.
class Copy {
 public:
  Copy(const Array& array, glblasHandle_t handle) : array_(array) {
    if (array.isOnDevice) {
      const Span span = extentOf(array);
      const size_t bytes = array.view.type.bytesOf(span.count());
      device_.reset(glblasMalloc(handle, bytes));
      if (!device_) require(GLBLAS_STATUS_ALLOC_FAILED);
      require(glblasMemcpy(device_.get(), array.address + array.view.type.bytesOf(span.first), bytes,
                           glblasMemcpyDeviceToDevice));
      array_.address = static_cast<char*>(device_.get());
      array_.view.offset -= span.first;
    } else if (!array.empty()) {
      host_.resize(static_cast<size_t>(compactBytes(array)));
      array_ = compactAt(array, host_.data());
      HostCopier().copy(onHost(array_), onHost(array));
    }
  }

  [[nodiscard]] const Array& array() const { return array_; }

 private:
  Array array_;
  std::vector<char> host_;
  std::unique_ptr<void, decltype(&glblasFree)> device_{nullptr, glblasFree};
};

/// Adds a step's result to that of the steps before it.
double combined(const Task& task, const Task& step, double total, double part) {
  if (task.operation == kNorm) return std::isnan(total + part) ? total + part : std::hypot(total, part);
  if (task.routine->result != Result::kIndex) return total + part;
  // Only a vector on the host has several steps.
  if (total == 0) return part;
  const View& whole = task.a.view;
  const int64_t earlier = (step.a.view.offset - whole.offset) / whole.stride[kRows];
  const double index = part + static_cast<double>(earlier);
  const auto rankAt = [&](double position) {
    const char* element = task.a.address + whole.type.bytesOf(whole.addressOf(std::llround(position) - 1, 0));
    return std::abs(Scalar::read(whole.type, element).real()) * (task.operation == kLargest ? 1 : -1);
  };
  return !std::isnan(rankAt(total)) && (std::isnan(rankAt(index)) || rankAt(index) > rankAt(total)) ? index
                                                                                                    : total;
}

void finishOnCpu(const Task& task, int64_t edge, int64_t stepsDone) {
  forEachStep(task, edge, [&](Task step) {
    if (stepsDone-- > 0) return;
    // BLAS has no name for a block of a packed matrix.
    const Array output = step.c;
    const Copy a(step.a.format == Format::kPacked ? step.a : Array{}, nullptr);
    const Copy c(output.format == Format::kPacked ? output : Array{}, nullptr);
    if (!a.array().empty()) step.a = a.array();
    if (!c.array().empty()) step.c = c.array();
    launch(step, Backend::kCpu);
    if (step.c != output) HostCopier().copy(onHost(output), onHost(step.c));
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
  if (!task.a.isOnHost() && !task.b.isOnHost() && !task.c.isOnHost()) {
    try {
      return {launch(task, Backend::kGl)};
    } catch (const Error& error) {
      // What follows gives meaning to the overlaps and zero increments that the native routines refuse.
      if (error.status() != GLBLAS_STATUS_INVALID_VALUE || handle == nullptr) throw;
    }
  }
  if (handle == nullptr) handle = ownHandle();
  std::array<std::optional<Copy>, 2> copies;
  if (!task.writesA() && !isSequential(task)) {
    if (share(task.a, task.c)) task.a = copies[0].emplace(task.a, handle).array();
    if (share(task.b, task.c)) task.b = copies[1].emplace(task.b, handle).array();
  }
  return runInSteps(task, handle);
}

}  // namespace glblas::dropin
