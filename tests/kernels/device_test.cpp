// Listing devices.
#include "fixture.h"

TEST_CASE("every listed device opens by its index, and all work side by side", "[handles]") {
  std::vector<glblas::Vector> vectors;
  for (const glblasDeviceInfo_t& listed : glblas::devices()) {
    REQUIRE(listed.index == std::ssize(vectors));
    const std::string index = std::to_string(listed.index);
    const glblas::Handle handle({.device = index.c_str(), .pipeline = listed.pipeline});
    const glblasDeviceInfo_t opened = handle.info();
    REQUIRE(std::strlen(listed.name) * std::strlen(listed.vendor) * std::strlen(listed.version) > 0);
    REQUIRE(std::string(opened.name) == listed.name);
    REQUIRE(opened.largestAllocation == listed.largestAllocation);
    vectors.emplace_back(handle, Floats{1, 2, 3, 4});
  }
  REQUIRE(usualHandle().info().index < std::ssize(vectors));
  vectors.emplace_back(usualHandle(), Floats{1, 2, 3, 4});
  for (glblas::Vector& vector : vectors) glblas::check(glblasSscal(4, 2, vector.data(), 1));
  for (const glblas::Vector& vector : vectors) REQUIRE(vector.download() == Floats{2, 4, 6, 8});
}

TEST_CASE("a bad question about devices is refused", "[handles]") {
  int count = 0;
  glblas::check(glblasGetDeviceCount(&count));
  glblasDeviceInfo_t info{};
  requireFailure(glblasGetDeviceInfo(count, &info),
                 "less than the number of devices, " + std::to_string(count));
  requireFailure(glblasGetDeviceInfo(-1, &info), "index is -1");
  requireFailure(glblasGetDeviceInfo(0, nullptr), "info is NULL");
  requireFailure(glblasGetDeviceCount(nullptr), "count is NULL");
}
