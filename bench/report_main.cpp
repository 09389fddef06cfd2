// glblas-bench-report: turns saved runs into the tables and the chart of the docs.
#include <json/json.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "report.h"

namespace bench {
namespace {

constexpr const char* kReportUsage = R"(Usage: glblas-bench-report [--chart=FILE.svg] RUN.json...

Prints the Markdown tables of runs that glblas-bench saved. A case in a later file replaces an earlier one.
)";

/// The members whose keys begin with `prefix`, by the rest of the key.
std::map<std::string, Json::Value> membersAfter(std::string_view prefix, const Json::Value& object) {
  std::map<std::string, Json::Value> members;
  for (const std::string& key : object.getMemberNames()) {
    if (key.starts_with(prefix)) members[key.substr(prefix.size())] = object[key];
  }
  return members;
}

/// A label is the goal's title, then a line such as "cublas: out of memory" for each failure.
Result resultOf(Case measured, const Json::Value& entry) {
  std::istringstream label(entry["label"].asString());
  std::string line;
  std::getline(label, line);
  if (line != measured.goal.title) measured.goal = line.empty() ? Goal{} : measured.softwareGoal;
  Result result{measured};
  for (const auto& [name, seconds] : membersAfter(kSecondsKey, entry))
    result.scores.push_back({{name}, seconds.asDouble()});
  while (std::getline(label, line)) {
    const size_t colon = line.find(": ");
    result.scores.push_back({{line.substr(0, colon)}, 0, line.substr(colon + 2)});
  }
  std::ranges::stable_sort(result.scores, {}, [](const Score& score) {
    return score.entrant.name == "glblas" ? -1
                                          : std::ranges::find(kPeers, score.entrant.name) - kPeers.begin();
  });
  return result;
}

struct SavedRuns {
  void read(const std::string& path) {
    std::ifstream file(path);
    Json::Value run;
    if (!Json::parseFromStream(Json::CharReaderBuilder(), file, &run, nullptr) || !run.isObject() ||
        !run["context"].isMember("seed")) {
      throw std::runtime_error("cannot read " + path + " as a run of glblas-bench");
    }
    for (const auto& [name, text] : membersAfter(kLibraryKey, run["context"]))
      libraries[name] = text.asString();
    const std::vector<Case> cases =
        allCases(static_cast<unsigned>(std::stoi(run["context"]["seed"].asString())));
    for (const Json::Value& entry : run["benchmarks"]) {
      const std::string name =
          entry["name"].asString().substr(0, entry["name"].asString().find("/iterations:"));
      const auto measured = std::ranges::find(cases, name, &Case::name);
      if (measured == cases.end()) throw std::runtime_error("this version has no case named " + name);
      const auto earlier =
          std::ranges::find_if(results, [&](const Result& one) { return one.measured.name == name; });
      if (earlier == results.end()) {
        results.push_back(resultOf(*measured, entry));
      } else {
        *earlier = resultOf(*measured, entry);
      }
    }
  }

  std::map<std::string, std::string> libraries;
  Results results;
};

int report(const std::vector<std::string>& words) {
  constexpr std::string_view kChartOption = "--chart=";
  SavedRuns runs;
  std::string chartPath;
  for (const std::string& word : words) {
    if (word.starts_with(kChartOption)) {
      chartPath = word.substr(kChartOption.size());
    } else if (word.starts_with("-")) {
      std::cerr << kReportUsage;
      return word == "--help" ? 0 : 2;
    } else {
      runs.read(word);
    }
  }
  if (runs.results.empty()) throw std::runtime_error("name a JSON file that glblas-bench wrote");
  for (const auto& [name, description] : runs.libraries)
    std::cout << "- " << name << ": " << description << '\n';
  std::cout << '\n' << reportOf(runs.results);
  if (!chartPath.empty()) {
    const std::string& description = runs.libraries["glblas"];
    const std::string svg = chartOf(runs.results, description.substr(0, description.find_first_of("/(,<&")));
    if (!(std::ofstream(chartPath) << svg << std::flush))
      throw std::runtime_error("cannot write " + chartPath);
  }
  return 0;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    return bench::report({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "glblas-bench-report: " << error.what() << '\n';
    return 2;
  }
}
