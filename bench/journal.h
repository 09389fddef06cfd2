// Lets a run outlive a library that crashes or hangs.
#pragma once

#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace bench {

struct Outcome {
  double seconds = 0;  ///< For one call, or 0 after a failure.
  std::string failure;
};

/// What each entrant has done in each case, in a file that successive processes share.
class Journal {
 public:
  explicit Journal(int timeoutSeconds);

  /// Runs `work` in a child process, and gives its exit status. If the child dies in a step, that is noted as
  /// the entrant's failure and `work` starts again in a new child. No driver may be open yet.
  int supervise(const std::function<int()>& work);

  /// Whether an earlier process began the work.
  bool resumes() const { return !earlier_.empty(); }
  /// What an earlier process noted.
  std::optional<Outcome> find(const std::string& caseName, const std::string& entrant) const;
  /// Starts a step, which lasts until the next call of this or of `note`, and at most for the timeout.
  void begin(const std::string& caseName, const std::string& entrant);
  void note(const std::string& caseName, const std::string& entrant, const Outcome& outcome);

 private:
  using Key = std::pair<std::string, std::string>;

  /// Gives the step that was left unfinished, if any.
  std::optional<Key> read();

  int timeoutSeconds_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::map<Key, Outcome> earlier_;
};

}  // namespace bench
