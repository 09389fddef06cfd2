// What the current context's driver advertises, asked once.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gl/drivers.h"
#include "gl/entry_points.h"

namespace glblas::gl {

using ResetQuery = unsigned (*)();

enum class Doubles { kAbsent, kByExtension, kInCore };

struct Capabilities {
  std::string renderer;
  std::string vendor;
  std::string version;
  Driver driver;
  bool isGles = false;
  bool hasCompute = false;
  Doubles doubles = Doubles::kAbsent;
  bool hasTextureStorage = false;
  bool hasTextureBarrier = false;
  bool hasMappedBuffers = false;  ///< Persistent, coherent, and reachable from compute shaders.
  bool hasTimestamps = false;
  ResetQuery resetQuery = nullptr;  ///< The driver's spelling of glGetGraphicsResetStatus, if it has one.
  int64_t textureSide = 0;
  int64_t drawBuffers = 0;
  int64_t images = 0;
  int64_t groupSize = 0;
  int64_t groupCount = 0;
  int64_t sharedBytes = 0;
  int64_t bufferAlignment = 0;
  int64_t videoBytes = 0;  ///< 0 where the driver does not say.
};

/// Also binds every function that these allow. Nothing if the context lacks what every pipeline needs.
std::optional<Capabilities> queryCapabilities(const EntryPoints& library, bool isGles);

}  // namespace glblas::gl
