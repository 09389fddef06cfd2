#include "host/thread.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cfenv>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <memory>
#include <system_error>

#include "core/error.h"

namespace glblas {
namespace {

/// Blocks every signal but those that a thread brings on itself.
class BlockedSignals {
 public:
  BlockedSignals() {
    sigset_t blocked;
    sigfillset(&blocked);
    for (const int own : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGABRT, SIGPROF})
      sigdelset(&blocked, own);
    pthread_sigmask(SIG_BLOCK, &blocked, &before_);
  }
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

// From ioprio_set(2).
constexpr int kOneThread = 1;
constexpr long kBestEffort = 2 << 13;

/// A driver's threads take other names and signal masks, but inherit their priority for disk access. So an
/// unusual one marks them, and costs nothing.
long ownPriority() {
  static const long mark =
      kBestEffort | (syscall(SYS_ioprio_get, kOneThread, 0) == (kBestEffort | 6) ? 5 : 6);
  return mark;
}

/// A field of a file such as /proc/self/status, or nothing if the thread is gone.
std::string statusOf(const std::string& thread, std::string_view field) {
  std::ifstream status("/proc/self/task/" + thread + "/status");
  std::string word;
  while (status >> word && word != field) {
  }
  return status >> word ? word : "";
}

bool isOwnOrEnded(const std::string& thread) {
  // The first thread stays listed until the process ends.
  if (statusOf(thread, "State:") == "Z") return true;
  const uint64_t blocked = std::strtoull(statusOf(thread, "SigBlk:").c_str(), nullptr, 16);
  const auto isBlocked = [&](int signal) { return (blocked >> (signal - 1) & 1U) != 0; };
  return std::ranges::all_of(std::array{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCHLD, SIGCONT, SIGURG, SIGWINCH},
                             isBlocked) &&
         syscall(SYS_ioprio_get, kOneThread, std::stoi(thread)) == ownPriority();
}

std::vector<std::string> listThreads() {
  std::vector<std::string> threads;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/task"))
    threads.push_back(entry.path().filename());
  return threads;
}

}  // namespace

Thread::Thread(const char* name, std::function<void()> body, size_t leastStackBytes) {
  auto life =
      std::make_unique<std::function<void()>>([name, priority = ownPriority(), body = std::move(body)] {
        std::fesetenv(FE_DFL_ENV);
        pthread_setname_np(pthread_self(), name);
        syscall(SYS_ioprio_set, kOneThread, 0, priority);
        body();
      });
  const auto run = [](void* function) -> void* {
    (*std::unique_ptr<std::function<void()>>(static_cast<std::function<void()>*>(function)))();
    return nullptr;
  };
  // The thread inherits the mask, so there is no moment at which it could take a signal.
  const BlockedSignals blocked;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  size_t usualBytes = 0;
  pthread_attr_getstacksize(&attributes, &usualBytes);
  pthread_attr_setstacksize(&attributes, std::max(leastStackBytes, usualBytes));
  const int error = pthread_create(&thread_.emplace(), &attributes, run, life.get());
  pthread_attr_destroy(&attributes);
  if (error != 0) {
    fail(GLBLAS_STATUS_ALLOC_FAILED,
         "the process could not start a thread: ", std::generic_category().message(error));
  }
  std::ignore = life.release();
}

Thread::~Thread() {
  if (thread_) pthread_detach(*thread_);
}

void Thread::join() {
  // Destructors join, and a cancellation may not unwind one.
  const NoCancellation noCancellation;
  if (thread_) pthread_join(*std::exchange(thread_, std::nullopt), nullptr);
}

bool areOnlyOwnThreadsLeft() try {
  const std::vector<std::string> threads = listThreads();
  // A list that was read while threads came and went may lack one.
  return std::ranges::all_of(threads, isOwnOrEnded) && threads == listThreads();
} catch (const std::exception&) {
  return false;
}

}  // namespace glblas
