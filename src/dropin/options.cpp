#include "dropin/options.h"

#include <dlfcn.h>

#include "core/error.h"
#include "core/settings.h"

namespace glblas::dropin {
namespace {

Offload readOffload() {
  const std::string value = normalized(environmentVariable("GLBLAS_OFFLOAD"));
  if (value == "always") return Offload::kAlways;
  if (value == "never") return Offload::kNever;
  if (!value.empty() && value != "auto")
    refuse("GLBLAS_OFFLOAD is \"", value, "\", but must be auto, always or never");
  return Offload::kAuto;
}

int64_t readTileEdge() {
  constexpr int64_t kLargest = 16384;
  const std::string value = normalized(environmentVariable("GLBLAS_TILE"));
  const int64_t edge = value.empty() ? Options{}.tileEdge : parseInteger(value).value_or(0);
  if (edge < 1 || edge > kLargest)
    refuse("GLBLAS_TILE is \"", value, "\", but must be a whole number from 1 to ", kLargest);
  return edge;
}

std::string readCpuBlas() {
  std::string path(environmentVariable("GLBLAS_CPU_BLAS"));
  if (std::string word = normalized(path); word.empty() || word == Options::kNoCpuBlas) return word;
  if (dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL) == nullptr)
    refuse("GLBLAS_CPU_BLAS is \"", path, "\", but must be none or a library that loads: ", dlerror());
  return path;
}

}  // namespace

const Options& options() {
  // Never destroyed, so that calls from exit handlers find it.
  static const auto* const read =
      new Options{readOffload(), readSettings({}).log, readTileEdge(), readCpuBlas()};
  return *read;
}

}  // namespace glblas::dropin
