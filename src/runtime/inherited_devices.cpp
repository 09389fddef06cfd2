#include "runtime/inherited_devices.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "core/text.h"

namespace glblas {

void disownInheritedDevices() {
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
    const std::string target = std::filesystem::read_symlink(file, ignored);
    if (target.starts_with("/dev/nvidia") || target.starts_with("/dev/dri/")) {
      dup2(nothing, static_cast<int>(parseInteger(file.path().filename().native()).value_or(nothing)));
    }
  }
  close(nothing);
}

}  // namespace glblas
