// Stands in for NVIDIA's EGL library, whose exit handler must not run in a forked child.
#include <unistd.h>

#include <cstdlib>

namespace {

struct TearDown {
  pid_t owner = getpid();
  ~TearDown() {
    if (getpid() != owner) std::abort();
  }
};

const TearDown kTearDown;

}  // namespace
