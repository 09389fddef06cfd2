#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "trial.h"

namespace bench {
namespace {

/// The child prints one byte when it has its result, and then checks it.
class ColdTrial final : public Trial {
 public:
  ColdTrial(const Settings& settings, const Case& coldCase)
      : words_{"/proc/self/exe", kColdFlag, coldCase.name, settings.module, settings.tuning} {}

  double time(int calls) override {
    double seconds = 0;
    for (int call = 0; call < calls; ++call) seconds += launch();
    return seconds / calls;
  }
  void check() override {}  // Every launch checks itself.

 private:
  double launch() {
    std::vector<char*> arguments(words_.size() + 1);
    for (size_t i = 0; i < words_.size(); ++i) arguments[i] = words_[i].data();
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe for a new process");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);

    const double start = secondsNow();
    pid_t child = 0;
    int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    close(ends[1]);
    char signal = 0;
    const bool hasResult = read(ends[0], &signal, 1) == 1;
    const double seconds = secondsNow() - start;

    if (status == 0) waitpid(child, &status, 0);
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    if (!hasResult || status != 0) throw std::runtime_error("the new process failed");
    return seconds;
  }

  std::vector<std::string> words_;
};

}  // namespace

std::unique_ptr<Trial> makeColdTrial(const Settings& settings, const Case& coldCase) {
  return std::make_unique<ColdTrial>(settings, coldCase);
}

void runColdProcess(char** arguments) {
  for (const Case& known : coldCases()) {
    if (known.name != arguments[0]) continue;
    const auto trial = makeWarmTrial(libraryFor({arguments[1], arguments[2]}), known.problem, true);
    trial->time(1);
    std::putchar('\n');
    std::fflush(stdout);
    trial->check();
  }
}

}  // namespace bench
