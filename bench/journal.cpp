#include "journal.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace bench {
namespace {

constexpr double kUnfinished = -1;

/// Gives the status from waitpid.
int runInChild(const std::function<int()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start a process");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::exit(work());
  }
  int status = 0;
  if (waitpid(child, &status, 0) != child) throw std::runtime_error("cannot wait for a process");
  return status;
}

std::string causeOf(int status) {
  if (WIFEXITED(status)) return "it ended the process with status " + std::to_string(WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGALRM) return "it ran past the timeout";
  return std::string("it crashed: ") + strsignal(WTERMSIG(status));
}

}  // namespace

Journal::Journal(int timeoutSeconds) : timeoutSeconds_(timeoutSeconds), file_(std::tmpfile(), std::fclose) {
  if (!file_) throw std::runtime_error("cannot make a temporary file");
}

int Journal::supervise(const std::function<int()>& work) {
  for (;;) {
    const int status = runInChild(work);
    const std::optional<Key> step = read();
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    const bool wasStopped = signal == SIGINT || signal == SIGTERM || signal == SIGHUP || signal == SIGPIPE;
    if (!step || wasStopped) {
      if (signal != 0) std::fprintf(stderr, "glblas-bench: %s\n", strsignal(signal));
      return signal != 0 ? 128 + signal : WEXITSTATUS(status);
    }
    const Outcome& outcome = earlier_[*step] = {0, causeOf(status)};
    std::fprintf(stderr, " %s: %s. A new process goes on.\n", step->second.c_str(), outcome.failure.c_str());
    note(step->first, step->second, outcome);
  }
}

std::optional<Outcome> Journal::find(const std::string& caseName, const std::string& entrant) const {
  const auto found = earlier_.find({caseName, entrant});
  return found == earlier_.end() ? std::nullopt : std::optional(found->second);
}

void Journal::begin(const std::string& caseName, const std::string& entrant) {
  note(caseName, entrant, {kUnfinished});
  alarm(static_cast<unsigned>(timeoutSeconds_));
}

void Journal::note(const std::string& caseName, const std::string& entrant, const Outcome& outcome) {
  alarm(0);
  std::ostringstream line;
  line << std::quoted(caseName) << std::quoted(entrant) << std::setprecision(17) << outcome.seconds
       << std::quoted(outcome.failure);
  dprintf(fileno(file_.get()), "%s\n", line.str().c_str());
}

std::optional<Journal::Key> Journal::read() {
  const int descriptor = fileno(file_.get());
  std::string text(static_cast<size_t>(lseek(descriptor, 0, SEEK_END)), ' ');
  if (pread(descriptor, text.data(), text.size(), 0) < 0)
    throw std::runtime_error("cannot read a temporary file");
  std::istringstream lines(text);
  std::optional<Key> unfinished;
  Key key;
  for (Outcome outcome; lines >> std::quoted(key.first) >> std::quoted(key.second) >> outcome.seconds >>
                        std::quoted(outcome.failure);) {
    unfinished = outcome.seconds == kUnfinished ? std::optional(key) : std::nullopt;
    if (!unfinished) earlier_[key] = outcome;
  }
  return unfinished;
}

}  // namespace bench
