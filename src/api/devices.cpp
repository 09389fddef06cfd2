// Listing devices.
#include <future>

#include "api/rules.h"
#include "gl/context.h"
#include "gl/displays.h"
#include "host/thread.h"
#include "runtime/fork_gate.h"

using namespace glblas;
using namespace glblas::api;

namespace {

/// On a thread of its own, because trying a device replaces the current context.
int countDevices(glblasApi_t api) {
  std::packaged_task<int()> task([api] { return gl::Context::countDevices(api); });
  const std::shared_future<int> counted = task.get_future();
  const auto wait = [counted] { counted.wait(); };
  const ExitDuty duty({.catchUp = wait, .retire = wait});
  try {
    Thread("glblas", [&] {
      const InsideDriver inside;
      task();
      renewExitHandler();
    }).join();
  } catch (...) {
    task = {};  // Ends the wait of an exit.
    throw;
  }
  const int count = counted.get();
  if (count == 0) gl::failWithoutDriver("no driver offers a usable context without a display");
  return count;
}

}  // namespace

glblasStatus_t glblasGetDeviceCount(int* count) {
  return guard(__func__, [&](Call&) {
    requireHost(NAMED(count));
    *count = 0;
    *count = countDevices(readSettings({}).api);
  });
}

glblasStatus_t glblasGetDeviceInfo(int index, glblasDeviceInfo_t* info) {
  return guard(__func__, [&](Call&) {
    requireHost(NAMED(info));
    const Settings settings{.device = concat(sizeOf(NAMED(index))), .api = readSettings({}).api};
    try {
      *info = Handle(settings).info();
    } catch (const Error& error) {
      if (error.status() != GLBLAS_STATUS_INVALID_VALUE) throw;
      refuse("index is ", index, ", but must be less than the number of devices, ",
             countDevices(settings.api));
    }
  });
}
