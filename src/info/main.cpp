// glblas-info: lists the devices, marks the default, and checks each of their pipelines.
#include <glblas.hpp>

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "self_check.h"
#include "type_checks.h"

namespace {

constexpr const char* kUsage =
    "Usage: glblas-info\n"
    "Lists the devices that glblas can use and the types that each computes in, and runs a quick check\n"
    "of each. The one marked * is the default, which GLBLAS_DEVICE changes. The exit status is 1 if\n"
    "there is no device or a check fails.\n";

constexpr size_t kValueColumn = 24;

const char* nameOf(glblasPipeline_t pipeline) {
  return pipeline == GLBLAS_PIPELINE_COMPUTE ? "compute" : "fragment";
}

/// A line of the types that the handle computes in, and one for each other with the reason.
std::string describeTypes(const glblas::Handle& handle) {
  std::string present;
  std::string absent;
  for (const CheckedType& type : checkedTypes()) {
    if (handle.supports(type.code)) {
      present += std::string(present.empty() ? "" : ", ") + type.name;
      continue;
    }
    std::string label = std::string("    no ") + type.name;
    label.resize(kValueColumn, ' ');
    // The sentence starts with the function's name.
    const std::string sentence = glblasGetLastError();
    absent += label + sentence.substr(sentence.find(' ') + 1) + "\n";
  }
  return "    types               " + present + "\n" + absent;
}

/// Sets `types` if the pipeline opens.
bool checkPipeline(const glblasDeviceInfo_t& device, glblasPipeline_t pipeline, std::string& types) {
  std::printf("    %-8s pipeline   ", nameOf(pipeline));
  // A driver that crashes in the check leaves its name on the screen.
  std::fflush(stdout);
  try {
    const std::string index = std::to_string(device.index);
    const glblas::Handle handle({.device = index.c_str(), .pipeline = pipeline});
    types = describeTypes(handle);
    selfCheck(handle);
    std::printf("self-check passed%s\n", pipeline == device.pipeline ? " (preferred)" : "");
    return true;
  } catch (const std::runtime_error& error) {
    std::printf("self-check FAILED: %s\n", error.what());
    return false;
  }
}

bool showDevice(const glblasDeviceInfo_t& device, bool isDefault) {
  std::printf("%c %d: %s%s\n", isDefault ? '*' : ' ', device.index, device.name,
              isDefault ? " (default)" : "");
  std::printf("    vendor              %s\n", device.vendor);
  std::printf("    version             %s\n", device.version);
  std::printf("    kind                %s\n", device.isSoftware != 0 ? "software, on the CPU" : "hardware");
  std::printf("    largest allocation  %zu MiB\n", device.largestAllocation >> 20U);
  std::string types;
  const bool fragmentWorks = checkPipeline(device, GLBLAS_PIPELINE_FRAGMENT, types);
  const bool computeWorks = device.hasCompute == 0 || checkPipeline(device, GLBLAS_PIPELINE_COMPUTE, types);
  std::fputs(types.c_str(), stdout);
  return fragmentWorks && computeWorks;
}

/// Gives -1 for a bad setting, which must not hide the list that would help to mend it.
int findDefault() {
  try {
    return glblas::Handle().info().index;
  } catch (const glblas::Error& error) {
    std::fprintf(stderr, "glblas-info: %s\n", error.what());
    return -1;
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 1) {
    const bool wantsHelp = std::string_view(argv[1]) == "--help" || std::string_view(argv[1]) == "-h";
    std::fputs(kUsage, wantsHelp ? stdout : stderr);
    return wantsHelp ? EXIT_SUCCESS : 2;
  }
  const std::vector<glblasDeviceInfo_t> devices = glblas::devices();
  const int chosen = findDefault();
  bool isHealthy = chosen >= 0;
  for (const glblasDeviceInfo_t& device : devices)
    isHealthy = showDevice(device, device.index == chosen) && isHealthy;
  return isHealthy ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::fprintf(stderr, "glblas-info: %s\n", error.what());
  return EXIT_FAILURE;
}
