// The environment variables of the drop-in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace glblas::dropin {

enum class Offload { kAuto, kAlways, kNever };

struct Options {
  static constexpr std::string_view kNoCpuBlas = "none";

  Offload offload = Offload::kAuto;  ///< GLBLAS_OFFLOAD
  bool logs = false;                 ///< GLBLAS_LOG
  int64_t tileEdge = 2048;           ///< GLBLAS_TILE
  std::string cpuBlas;               ///< GLBLAS_CPU_BLAS: a library, kNoCpuBlas, or empty to search.
};

/// Read at the first call. Refuses unknown values.
const Options& options();

}  // namespace glblas::dropin
