// The other tests say something about a profile only if the driver really is what the profile claims.
#include <cstdio>

#include "support/catch.h"
#include "types.h"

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
  // Otherwise the double types would be skipped in silence.
  const bool hasDoubles = !isGles && profile != "single_gl33";
  CHECK(glblasSupportsType(handle(), GLBLAS_R_64F) == (hasDoubles ? 1 : 0));
}

TEST_CASE("a device has the types that its version of OpenGL promises", "[types]") {
  const glblasDeviceInfo_t info = handleInfo();
  const bool isGles = info.api == GLBLAS_API_GLES;
  // Before version 4 it depends on an extension.
  const bool hasDoubles =
      !isGles && (info.version[0] >= '4' || glblasSupportsType(handle(), GLBLAS_R_64F) == 1);
  for (const ElementType& type : elementTypes()) {
    CAPTURE(type.name);
    const bool isPromised = hasDoubles || !type.hasDoubles();
    CHECK(glblasSupportsType(handle(), type.id) == (isPromised ? 1 : 0));
    if (!isPromised) CHECK(std::string(glblasGetLastError()).contains("double"));
  }
  CHECK(glblasSupportsType(nullptr, GLBLAS_R_32F) == 0);
}
