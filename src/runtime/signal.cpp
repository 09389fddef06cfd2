#include "runtime/signal.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <climits>

namespace glblas {

void Signal::sleepWhile(uint32_t value) {
  syscall(SYS_futex, &word_, FUTEX_WAIT_PRIVATE, value, nullptr);
}

void Signal::wakeAll() {
  syscall(SYS_futex, &word_, FUTEX_WAKE_PRIVATE, INT_MAX);
}

}  // namespace glblas
