#include "options.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <stdexcept>

namespace bench {

const char* const kUsage = R"(Usage: glblas-bench [options]

Times glblas beside other BLAS libraries, and checks each result. Progress goes to stderr and tables to stdout.

  --filter=REGEX   run only the cases whose names match
  --types=LIST     run only these of the types s, d, c, z (default: all four)
  --targets        run only the cases that have a target
  --list           print the names of the cases and stop
  --peers=LIST     any of cublas, clblast, openblas; or none (default: all three)
  --tuning=TEXT    add glblas with this GLBLAS_TUNING as a peer; may be repeated
  --seed=N         choose other shapes for the cases named .../random (default: 1)
  --rounds=N       timed batches for each median (default: 5)
  --timeout=N      seconds after which a library that hangs fails its case (default: 60)
  --json=FILE      where the JSON goes (default: glblas-bench.json)
  --sweep[=LIST]   find the best tuning for this device; LIST is like map_group,gemm_panel=4/8/16
  --help           print this text
)";

namespace {

int parsePositive(const std::string& name, const std::string& text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || *end != '\0' || value < 1) {
    throw std::runtime_error(name + " needs a whole number from 1 up, but got \"" + text + "\"");
  }
  return value;
}

std::vector<std::string> parsePeers(const std::string& text) {
  std::vector<std::string> peers;
  for (const std::string& peer : splitWords(text, ",")) {
    if (peer == "none" || std::ranges::count(peers, peer) > 0) continue;
    if (std::ranges::count(kPeers, peer) == 0) {
      throw std::runtime_error("--peers names \"" + peer +
                               "\", but the peers are cublas, clblast and openblas");
    }
    peers.push_back(peer);
  }
  return peers;
}

std::string parseTypes(const std::string& text) {
  std::string letters;
  for (const std::string& word : splitWords(text, ",")) letters += word;
  const auto isType = [](char letter) {
    return std::ranges::count(kTypes, letter, &ElementType::letter) > 0;
  };
  if (letters.empty() || !std::ranges::all_of(letters, isType)) {
    throw std::runtime_error("--types needs some of s, d, c and z, but got \"" + text + "\"");
  }
  return letters;
}

}  // namespace

std::vector<std::string> splitWords(const std::string& text, const std::string& separators) {
  std::vector<std::string> words(1);
  for (const char letter : text) {
    if (separators.contains(letter)) {
      words.emplace_back();
    } else if (letter != ' ') {
      words.back() += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
  }
  std::erase(words, "");
  return words;
}

Options parseOptions(std::span<char*> words) {
  Options options;
  for (size_t next = 0; next < words.size();) {
    const std::string word = words[next++];
    const std::string name = word.substr(0, word.find('='));
    const auto value = [&]() -> std::string {
      if (name != word) return word.substr(name.size() + 1);
      if (next == words.size()) throw std::runtime_error(name + " needs a value");
      return words[next++];
    };
    if (name == "--filter") {
      options.filter = value();
    } else if (name == "--types") {
      options.types = parseTypes(value());
    } else if (name == "--peers") {
      options.peers = parsePeers(value());
    } else if (name == "--tuning") {
      options.tunings.push_back(value());
    } else if (name == "--seed") {
      options.seed = parsePositive(name, value());
    } else if (name == "--rounds") {
      options.rounds = parsePositive(name, value());
    } else if (name == "--timeout") {
      options.timeout = parsePositive(name, value());
    } else if (name == "--json") {
      options.jsonPath = value();
    } else if (name == "--sweep") {
      options.sweeps = true;
      if (name != word) options.sweptFields = splitWords(value(), ",");
    } else if (word == "--targets") {
      options.targetsOnly = true;
    } else if (word == "--list") {
      options.lists = true;
    } else if (word == "--help" || word == "-h") {
      options.helps = true;
    } else {
      throw std::runtime_error("\"" + word + "\" is not an option; --help lists them");
    }
  }
  return options;
}

}  // namespace bench
