// Preloaded, it stands in for NVIDIA's driver, whose exit handler must not reach the device from a forked
// child.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace {

struct Connection {
  pid_t owner = getpid();
  int device = memfd_create("nvidiactl", MFD_CLOEXEC);

  ~Connection() {
    struct stat file {};
    if (getpid() != owner && fstat(device, &file) == 0 && S_ISREG(file.st_mode)) std::abort();
  }
};

const Connection kConnection;

}  // namespace

/// Gives the descriptor a device's name.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t readlink(const char* path, char* target, size_t size) noexcept {
  const ssize_t length = syscall(SYS_readlinkat, AT_FDCWD, path, target, size);
  if (length <= 0 || !std::string_view(target, static_cast<size_t>(length)).starts_with("/memfd:nvidiactl"))
    return length;
  return static_cast<ssize_t>(std::string_view("/dev/nvidiactl").copy(target, size));
}
