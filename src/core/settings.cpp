#include "core/settings.h"

#include <cstdlib>
#include <cstring>

#include "core/error.h"

namespace glblas {
namespace {

std::string text(const char* option, const char* name) {
  const std::string given = option == nullptr ? "" : normalized(option);
  return given.empty() ? normalized(environmentVariable(name)) : given;
}

/// An enumeration whose values are 0 (the default), 1 (`first`) and 2 (`second`).
template <class Enum>
Enum choice(const Enum& option, const char* field, const char* name, const char* first, const char* second) {
  int given = 0;  // A C caller can store any int, which C++ may not load as the enumeration.
  std::memcpy(&given, &option, sizeof given);
  if (given < 0 || given > 2) {
    refuse("options->", field, " is ", given, ", but must be 0 (default), 1 (", first, ") or 2 (", second,
           ")");
  }
  if (given != 0) return static_cast<Enum>(given);
  const std::string value = normalized(environmentVariable(name));
  if (value == first) return static_cast<Enum>(1);
  if (value == second) return static_cast<Enum>(2);
  if (!value.empty()) refuse(name, " is \"", value, "\", but must be ", first, " or ", second);
  return static_cast<Enum>(0);
}

bool logs(int option) {
  if (option < -1 || option > 1) refuse("options->log is ", option, ", but must be -1, 0 or 1");
  if (option != 0) return option == 1;
  const std::string value = normalized(environmentVariable("GLBLAS_LOG"));
  if (!value.empty() && value != "0" && value != "1")
    refuse("GLBLAS_LOG is \"", value, "\", but must be 0 or 1");
  return value == "1";
}

}  // namespace

std::string_view environmentVariable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the library never sets one
  return value == nullptr ? "" : value;
}

Settings readSettings(const glblasOptions_t& options) {
  return {.device = text(options.device, "GLBLAS_DEVICE"),
          .pipeline = choice(options.pipeline, "pipeline", "GLBLAS_PIPELINE", "fragment", "compute"),
          .api = choice(options.api, "api", "GLBLAS_API", "gl", "gles"),
          .log = logs(options.log),
          .tuning = text(options.tuning, "GLBLAS_TUNING")};
}

bool environmentLogs() {
  static const bool logging = normalized(environmentVariable("GLBLAS_LOG")) == "1";
  return logging;
}

}  // namespace glblas
