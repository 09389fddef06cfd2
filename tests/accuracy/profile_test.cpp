// The other tests say something about a profile only if the driver really is what the profile claims.
#include <cstdio>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

TEST_CASE("the driver is what the profile claims", "[profile]") {
  const glblasDeviceInfo_t info = handleInfo();
  const std::string version = info.version;
  const bool isGles = info.api == GLBLAS_API_GLES;
  const bool computes = info.pipeline == GLBLAS_PIPELINE_COMPUTE;
  std::printf("%s, %s, %s pipeline\n", info.name, info.version, computes ? "compute" : "fragment");
  CHECK(isGles == version.starts_with("OpenGL ES "));

  const std::string profile = variable("GLBLAS_TEST_PROFILE");
  if (profile.empty()) return;
  CAPTURE(profile, version);
  CHECK(isGles == profile.starts_with("gles"));
  CHECK(computes == (profile == "gl43" || profile == "gles31"));

  // Only Mesa can pose as an older driver. CI must have it.
  if (!version.contains("Mesa") && variable("CI").empty()) return;
  const size_t major = version.find_first_of("0123456789");
  const std::string found{version.at(major), version.at(major + 2)};
  const std::string claimed = profile.substr(profile.size() - 2);
  CHECK((claimed >= "43" ? found >= claimed : found == claimed));
  CHECK((info.hasCompute == 1) == (computes || claimed >= "43"));
}
