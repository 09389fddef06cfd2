// A handler cannot be taken back, and ending the child first would skip the application's. So the child's own
// view of such a library's code is covered with return instructions.
#include "runtime/forked_child.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

#include "gl/drivers.h"

namespace glblas {
namespace {

// Those libraries exist only for x86 and 64-bit Arm.
#ifdef __aarch64__
constexpr uint32_t kReturns = 0xd65f03c0;
#else
constexpr uint32_t kReturns = 0xc3c3c3c3;
#endif

void coverWithReturns(uintptr_t start, uintptr_t end) {
  constexpr size_t kCoverBytes = size_t{1} << 18U;
  const std::vector<uint32_t> returns(kCoverBytes / sizeof kReturns, kReturns);
  // A file, because a sandbox may forbid making other memory executable.
  const int cover = memfd_create("glblas", MFD_CLOEXEC);
  if (std::cmp_equal(write(cover, returns.data(), kCoverBytes), kCoverBytes)) {
    for (; start < end; start += kCoverBytes) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      std::ignore = mmap(reinterpret_cast<void*>(start), std::min(end - start, kCoverBytes),
                         PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_FIXED, cover, 0);
    }
  }
  close(cover);
}

}  // namespace

void disarmDriversInChild() noexcept try {
  std::stringstream mappings;
  mappings.imbue(std::locale::classic());
  mappings << std::ifstream("/proc/self/maps").rdbuf() << std::hex;
  uintptr_t start = 0;
  uintptr_t end = 0;
  char dash = 0;
  for (std::string access, rest; std::getline(mappings >> start >> dash >> end >> access, rest);) {
    if (access == "r-xp" && gl::endsParentsContexts(rest)) coverWithReturns(start, end);
  }
} catch (const std::bad_alloc&) {
  // Nothing more can be done.
}

}  // namespace glblas
