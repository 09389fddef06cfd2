// What a handle is asked to be, from the caller's options and the environment.
#pragma once

#include <glblas/handle.h>

#include <string>
#include <string_view>

namespace glblas {

struct Settings {
  std::string device;
  glblasPipeline_t pipeline = GLBLAS_PIPELINE_DEFAULT;
  glblasApi_t api = GLBLAS_API_DEFAULT;
  bool log = false;
  std::string tuning;
};

/// An environment variable as it was typed. Empty if it is not set.
std::string_view environmentVariable(const char* name);

/// Fills the fields that `options` leaves at zero from the environment. Refuses unknown values.
Settings readSettings(const glblasOptions_t& options);

/// Whether GLBLAS_LOG asks for logging, for calls that name no handle.
bool environmentLogs();

}  // namespace glblas
