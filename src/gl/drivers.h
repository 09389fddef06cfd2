// What is known about a driver that it does not advertise. drivers.cpp has every entry, with its reason.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace glblas::gl {

/// The defaults are for an unknown driver, which is trusted only as far as the specifications go.
struct Driver {
  std::string_view tuningRow = "gpu";
  /// It runs on the CPU, may cut loops short, and fetches uniforms slowly.
  bool isSoftware = false;
  /// A bound on one texture that the driver does not admit to.
  int64_t textureBytes = std::numeric_limits<int64_t>::max();
  /// The bound that a proxy texture would tell, if OpenGL ES had them.
  int64_t glesTextureBytes = std::numeric_limits<int64_t>::max();

  /// The most branches inside one another that a user's kernel may have.
  int64_t deepestBranches = 512;
  /// How often the framebuffer's targets may change between two flushes.
  int64_t targetsPerFlush = std::numeric_limits<int64_t>::max();

  /// A program that links is sure to run.
  bool compilesAtLink = false;
  /// After the barrier for texture fetches, a store that follows its own load also follows earlier stores.
  bool fetchBarrierOrdersUpdates = false;
  /// The compiler keeps a Newton step, and fuses its multiplications. Mesa's simplifies it away.
  bool refinesAsWritten = false;

  /// Each operation on doubles compiles to hundreds of instructions.
  bool emulatesDoubles = false;

  bool signalsIdleFencesEarly = false;
  bool overwritesBusyTextures = false;
  bool readsUnbindSources = false;
  bool defersClears = false;
  bool crashesOnSharedMemory = false;
};

Driver knownDriver(std::string_view renderer, std::string_view version);

/// Whether the exit handlers of the library at this path, in a forked child, would end the parent's contexts.
bool endsParentsContexts(std::string_view library);

}  // namespace glblas::gl
