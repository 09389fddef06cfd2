// Handles, waiting, errors and the version.
#include <cstdio>

#include "api/rules.h"
#include "core/settings.h"
#include "transfers/bit_check.h"

using namespace glblas;
using namespace glblas::api;

namespace {

std::shared_ptr<Handle> openExact(Settings settings) {
  auto handle = std::make_shared<Handle>(settings);
  if (transfers::keepsEveryBit(*handle)) return handle;
  const glblasDeviceInfo_t info = handle->info();
  const bool computes = info.pipeline == GLBLAS_PIPELINE_COMPUTE;
  if (settings.pipeline != GLBLAS_PIPELINE_DEFAULT || info.hasCompute == 0) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED, info.name, " changes the bits of subnormals or NaNs that its ",
         computes ? "compute" : "fragment",
         " shaders only copy, so it would lose data and give wrong results");
  }
  handle.reset();
  settings.pipeline = computes ? GLBLAS_PIPELINE_FRAGMENT : GLBLAS_PIPELINE_COMPUTE;
  return openExact(std::move(settings));
}

void create(Call& call, glblasHandle_t* handle, const glblasOptions_t* options) {
  requireHost(NAMED(handle));
  *handle = nullptr;
  if (options != nullptr) requireHost(NAMED(options));
  const auto created = openExact(readSettings(options == nullptr ? glblasOptions_t{} : *options));
  Registry::instance().add(created);
  *handle = call.use(created->token())->token();
  if (created->logs()) {
    const glblasDeviceInfo_t& info = created->info();
    std::fprintf(stderr, "glblas: device %d: %s, %s, %s pipeline\n", info.index, info.name, info.version,
                 info.pipeline == GLBLAS_PIPELINE_COMPUTE ? "compute" : "fragment");
  }
}

}  // namespace

glblasStatus_t glblasCreate(glblasHandle_t* handle, int width, int height) {
  return guard(__func__, [&](Call& call) {
    sizeOf(NAMED(width));
    sizeOf(NAMED(height));
    create(call, handle, nullptr);
  });
}

glblasStatus_t glblasCreateWithOptions(glblasHandle_t* handle, const glblasOptions_t* options) {
  return guard(__func__, [&](Call& call) { create(call, handle, options); });
}

glblasStatus_t glblasDestroy(glblasHandle_t handle) {
  return guardRelease(__func__, [&](Call& call) {
    const Handle& found = *call.use(handle);
    if (!defersPastLoader(glblasDestroy, handle)) Registry::instance().remove(found);
  });
}

glblasStatus_t glblasGetHandleInfo(glblasHandle_t handle, glblasDeviceInfo_t* info) {
  return guard(__func__, [&](Call& call) {
    requireHost(NAMED(info));
    *info = call.use(handle)->info();
  });
}

int glblasSupportsType(glblasHandle_t handle, glblasDataType_t type) {
  const auto check = [&](Call& call) { call.use(handle)->requireSupport(knownType(CODE(type).value)); };
  return guard(__func__, check) == GLBLAS_STATUS_SUCCESS ? 1 : 0;
}

glblasStatus_t glblasSync(void) {
  return guardWait(__func__, [&](Call&) {
    // One failed handle must not cut short the wait for the others.
    std::exception_ptr failure;
    for (const std::shared_ptr<Handle>& handle : Registry::instance().handles()) {
      try {
        handle->worker().finish();
      } catch (const Error&) {
        failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
  });
}

glblasStatus_t glblasSyncHandle(glblasHandle_t handle) {
  return guardWait(__func__, [&](Call& call) { call.use(handle)->worker().finish(); });
}

const char* glblasGetStatusString(glblasStatus_t status) {
  constexpr std::array kNames{"GLBLAS_STATUS_SUCCESS",          "GLBLAS_STATUS_ALLOC_FAILED",
                              "GLBLAS_STATUS_INVALID_VALUE",    "GLBLAS_STATUS_NOT_SUPPORTED",
                              "GLBLAS_STATUS_EXECUTION_FAILED", "GLBLAS_STATUS_DIMENSION_OVERFLOW",
                              "GLBLAS_STATUS_NO_DEVICE",        "GLBLAS_STATUS_COMPILE_FAILED"};
  const auto index = static_cast<size_t>(CODE(status).value);
  return index < kNames.size() ? kNames[index] : "unknown status";
}

int glblasGetVersion(void) {
  return GLBLAS_VERSION;
}

const char* glblasGetLastError(void) {
  return lastError();
}
