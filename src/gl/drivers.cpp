// A name is used only for what a check cannot find when the device opens: a race, a crash or a speed.
#include "gl/drivers.h"

#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/text.h"

namespace glblas::gl {
namespace {

constexpr int64_t kMebibyte = int64_t{1} << 20;

struct Entry {
  /// Alternatives between bars. Each is a shell pattern for "GL_RENDERER; GL_VERSION" in lower case.
  std::string_view patterns;
  void (*apply)(Driver&);
};

/// Every entry that matches applies, in this order.
constexpr std::array kEntries{
    Entry{"*; *mesa*",
          [](Driver& driver) {
            // The limit in Mesa's core, which only a few of its drivers raise.
            driver.glesTextureBytes = 1024 * kMebibyte;
            // Mesa 25's threaded context misjudges when a texture is idle, and lets glTexSubImage2D overtake
            // the draws that read it. Seen under zink, but the code is common to all its drivers.
            driver.overwritesBusyTextures = true;
          }},
    Entry{"*zink*",
          [](Driver& driver) {
            // In Mesa 22.3, a fence with no command since the last flush does not wait for that flush.
            driver.signalsIdleFencesEarly = true;
            // In Mesa 25, the list of a batch's render passes moves when it outgrows ten, while the driver's
            // thread may be reading it. That thread then crashes, or waits for ever.
            driver.targetsPerFlush = 8;
          }},
    Entry{"virgl*",
          [](Driver& driver) {
            // The host's side makes a texture for glReadPixels, and leaves a unit that is in use unbound.
            driver.readsUnbindSources = true;
          }},
    Entry{"*; *nvidia*",
          [](Driver& driver) {
            // Both hold in long runs of random calls on Hopper, where the barrier for images is the slower.
            driver.compilesAtLink = true;
            driver.fetchBarrierOrdersUpdates = true;
            // The accuracy tests find exact roots and quotients, and hiding values would lengthen every
            // solve.
            driver.refinesAsWritten = true;
          }},
    Entry{"*h100*|*h200*|*h800*", [](Driver& driver) { driver.tuningRow = "hopper"; }},

    // These also match a driver that is layered over one of them.
    Entry{"*llvmpipe*|*softpipe*|*swiftshader*|*software*|*basic render*",
          [](Driver& driver) {
            driver.isSoftware = true;
            driver.tuningRow = "software";
            // llvmpipe accepts a larger proxy, and then refuses a texture of 1536 MiB.
            driver.textureBytes = 1500 * kMebibyte;
            // llvmpipe takes both sides of a branch that is more than 80 deep, and our own code needs a few.
            driver.deepestBranches = 64;
          }},
    Entry{"*softpipe*",
          [](Driver& driver) {
            // It overruns a stack of 32.
            driver.deepestBranches = 24;
            // A clear waits in its cache until a flush, and then lands on what compute shaders have stored.
            driver.defersClears = true;
          }},
    Entry{"*swiftshader*",
          [](Driver& driver) {
            // A texture of 1 GiB loses the context.
            driver.textureBytes = 1000 * kMebibyte;
          }},
    Entry{"llvmpipe*",
          [](Driver& driver) {
            driver.glesTextureBytes = driver.textureBytes;
            // It has no registers to run out of, and finishes each launch and each upload before the next.
            driver.compilesAtLink = true;
            driver.fetchBarrierOrdersUpdates = true;
            driver.overwritesBusyTextures = false;
#ifdef __arm__
            // On 32-bit Arm, every shader with a barrier crashes.
            driver.crashesOnSharedMemory = true;
#endif
          }},

    // Families whose compilers have been run; see runtime/tuning.cpp.
    Entry{"*radeon*|amd *", [](Driver& driver) { driver.tuningRow = "amd"; }},
    Entry{"*navi3*|*phoenix*|*gfx11*", [](Driver& driver) { driver.tuningRow = "rdna3"; }},
    Entry{"amd * (drm 2.*",
          [](Driver& driver) {
            driver.tuningRow = "r600";
            // Its compiler crashes on shaders/solve/together.glsl.
            driver.crashesOnSharedMemory = true;
          }},
    Entry{"nv[0-9a-f]*; *mesa*", [](Driver& driver) { driver.tuningRow = "nouveau"; }},
    // Up to GK107 an invocation has 63 registers, and a shader that spills too many is not compiled.
    Entry{"nv[5-9a-d]?; *|nve[0-7]; *", [](Driver& driver) { driver.tuningRow = "fermi"; }},
    Entry{"*intel*", [](Driver& driver) { driver.tuningRow = "intel"; }},
    Entry{"*(ivb*|*(byt)*|*(hsw*|*(bdw*|*(chv)*|*(bsw)*",
          [](Driver& driver) { driver.tuningRow = "haswell"; }},
    Entry{"*mali*", [](Driver& driver) { driver.tuningRow = "mali"; }},
    Entry{"*mali-t[0-9]*", [](Driver& driver) { driver.tuningRow = "midgard"; }},
    Entry{"*(panfrost)*",
          [](Driver& driver) {
            // It admits a quarter of the memory, which must also hold a texture's padding.
            driver.glesTextureBytes =
                int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE) / 4 - 16 * kMebibyte;
          }},
    Entry{"*v3d*", [](Driver& driver) { driver.tuningRow = "videocore"; }},
    Entry{"*adreno*|fd[0-9]*", [](Driver& driver) { driver.tuningRow = "adreno"; }},

    // Intel from Ice Lake to Arc A, Adreno, Apple and most of r600's GPUs have no unit for doubles. For the
    // rest of those, its compiler fails on a solve of more than a few rows.
    Entry{"*(icl*|*(ehl*|*(jsl*|*(tgl*|*(rkl*|*(adl*|*(rpl*|*(dg[12]*|*iris(r) xe*|*arc(tm) a*|"
          "*adreno*|fd[0-9]*|*apple*|amd * (drm 2.*",
          [](Driver& driver) { driver.emulatesDoubles = true; }},
};

}  // namespace

Driver knownDriver(std::string_view renderer, std::string_view version) {
  const std::string name = normalized(concat(renderer, "; ", version));
  const auto matches = [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  };
  Driver driver;
  for (const Entry& entry : kEntries) {
    if (std::ranges::any_of(split(entry.patterns, "|"), matches)) entry.apply(driver);
  }
  return driver;
}

bool endsParentsContexts(std::string_view library) {
  // NVIDIA's handlers send commands down the parent's channel, and wait for ever if they are cut off from it.
  return std::ranges::any_of(std::array{"/libEGL_nvidia.so", "/libnvidia-eglcore.so", "/libnvidia-glsi.so"},
                             [&](const char* name) { return library.contains(name); });
}

}  // namespace glblas::gl
