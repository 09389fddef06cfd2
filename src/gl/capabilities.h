// What the current context's driver advertises, asked once.
#pragma once

#include <cstdint>
#include <string>

namespace glblas::gl {

/// Which spelling of glGetGraphicsResetStatus the driver has.
enum class ResetQuery { kNone, kCore, kArb, kExt };

struct Capabilities {
  std::string renderer;
  std::string vendor;
  std::string version;
  bool isGles = false;
  bool isSoftware = false;
  bool hasFloatTargets = false;
  bool hasCompute = false;
  bool hasTextureStorage = false;
  bool hasTextureBarrier = false;
  bool hasMappedBuffers = false;  ///< Persistent, coherent, and reachable from compute shaders.
  bool hasTimestamps = false;
  ResetQuery resetQuery = ResetQuery::kNone;
  int64_t textureSide = 0;
  int64_t drawBuffers = 0;
  int64_t images = 0;
  int64_t groupSize = 0;
  int64_t groupCount = 0;
  int64_t sharedBytes = 0;
  int64_t bufferAlignment = 0;
  int64_t videoBytes = 0;  ///< 0 where the driver does not say.
};

Capabilities queryCapabilities();

}  // namespace glblas::gl
