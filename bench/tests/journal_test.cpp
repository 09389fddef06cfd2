// A run must go on after a step that crashes, exits or hangs, and repeat no step that finished.
#include "journal.h"

#include <unistd.h>

#include <csignal>

namespace {

int runSteps(bench::Journal& journal) {
  for (const std::string name : {"first", "crash", "exit", "hang", "last"}) {
    if (journal.find(name, "some library")) continue;
    journal.begin(name, "some library");
    std::printf("%s ", name.c_str());
    std::fflush(stdout);
    if (name == "crash") std::raise(SIGKILL);
    if (name == "exit") _exit(3);
    if (name == "hang" && alarm(0) > 0) std::raise(SIGALRM);  // As if the timeout had passed.
    journal.note(name, "some library", {0.25});
  }
  for (const char* name : {"first", "crash", "exit", "hang"}) {
    const bench::Outcome outcome = journal.find(name, "some library").value_or(bench::Outcome{});
    std::printf("/ %g %s", outcome.seconds, outcome.failure.c_str());
  }
  return 7;
}

}  // namespace

int main() {
  bench::Journal journal(600);
  if (std::freopen("/dev/null", "w", stderr) == nullptr) return 1;
  std::printf("/ status %d\n", journal.supervise([&] { return runSteps(journal); }));
}
