// The command line.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "result.h"

namespace bench {

extern const char* const kUsage;

struct Options {
  std::string filter = ".";
  std::string types;  ///< Their letters, or nothing for all.
  std::vector<std::string> peers{kPeers.begin(), kPeers.end()};
  std::vector<std::string> tunings;
  std::vector<std::string> sweptFields;
  std::string jsonPath = "glblas-bench.json";
  int seed = 1;
  int rounds = 5;
  int timeout = 60;
  bool targetsOnly = false;
  bool sweeps = false;
  bool lists = false;
  bool helps = false;
};

/// Throws a sentence for a word that it does not know.
Options parseOptions(std::span<char*> words);

/// The pieces between separators, in lower case and without spaces. Empty pieces are dropped.
std::vector<std::string> splitWords(const std::string& text, const std::string& separators);

}  // namespace bench
