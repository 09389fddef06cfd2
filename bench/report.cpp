#include "report.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>

namespace bench {
namespace {

using Row = std::vector<std::string>;

std::string threeDigits(double value) {
  const int places = value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 4) : 0;
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f", places, value);
  return text.data();
}

std::string timeText(double seconds) {
  return seconds < 1e-3 ? threeDigits(seconds * 1e6) + " us" : threeDigits(seconds * 1e3) + " ms";
}

std::string rateText(const Result& result) {
  const Problem& problem = result.measured.problem;
  if (result.measured.mode == Mode::cold) return "";
  const double billions = 1e-9 / result.seconds();
  return problem.flops > 0 ? threeDigits(problem.flops * billions) + " GFLOP/s"
                           : threeDigits(problem.bytes() * billions) + " GB/s";
}

std::string joined(const Row& parts, const char* separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

std::string flopRateText(double rate) {
  return threeDigits(rate * 1e-12) + " TFLOP/s";
}

/// One of the things that a goal asks of each of its cases.
struct Limit {
  bool isMissedBy(const Result& result) const {
    const double value = measure(result);
    return result.seconds() == 0 || (value > 0 && (isLeast ? value < bound : value > bound));
  }
  /// Whether glblas failed, or the run had what the limit is measured against.
  bool judges(const Result& result) const { return result.seconds() == 0 || measure(result) > 0; }

  std::string target;
  double bound;
  bool isLeast;
  std::string (*text)(double);
  std::function<double(const Result&)> measure;  ///< 0 if there is nothing to measure.
};

std::string ratioTargetText(double ratio, const std::string& peer) {
  return threeDigits(ratio) + "x " + peer;
}

std::vector<Limit> limitsOf(const Goal& goal) {
  const auto ratio = [peer = goal.peer](const Result& result) { return result.ratioTo(peer); };
  const auto rate = [](const Result& result) {
    return result.seconds() > 0 ? result.measured.problem.flops / result.seconds() : 0;
  };
  std::vector<Limit> limits{{flopRateText(goal.flopRate), goal.flopRate, true, flopRateText, rate},
                            {ratioTargetText(goal.ratio, goal.peer), goal.ratio, true, ratioText, ratio},
                            {timeText(goal.seconds), goal.seconds, false, timeText, &Result::seconds}};
  std::erase_if(limits, [](const Limit& limit) { return limit.bound == 0; });
  return limits;
}

std::string targetText(const Result& result) {
  Row parts;
  for (const Limit& limit : limitsOf(result.measured.goal)) {
    if (limit.judges(result)) parts.push_back(limit.target + (limit.isMissedBy(result) ? " MISSED" : ""));
  }
  return joined(parts, ", ");
}

std::string table(const std::string& title, std::vector<Row> rows) {
  if (rows.size() < 2) return "";
  std::vector<size_t> widths(rows[0].size(), 3);
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  Row rule;
  for (const size_t width : widths) rule.emplace_back(width, '-');
  rows.insert(rows.begin() + 1, rule);
  std::string text = "### " + title + "\n\n";
  for (Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) row[i].resize(widths[i], ' ');
    text += "| " + joined(row, " | ") + " |\n";
  }
  return text + "\n";
}

/// The entrants other than the first, in their order.
Row rivalsIn(const Results& results) {
  Row names;
  for (const Result& result : results) {
    for (size_t i = 1; i < result.scores.size(); ++i) {
      const std::string& name = result.scores[i].entrant.name;
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

/// The ratio to the first rival that ran the case. A failure sorts first, and a case with no rival last.
double rank(const Result& result) {
  if (result.seconds() == 0) return 0;
  for (size_t i = 1; i < result.scores.size(); ++i) {
    if (result.scores[i].seconds > 0) return result.scores[i].seconds / result.seconds();
  }
  return HUGE_VAL;
}

std::string caseTable(const std::string& title, Results results, Mode mode) {
  std::erase_if(results, [&](const Result& result) { return result.measured.mode != mode; });
  std::ranges::stable_sort(results, {}, rank);
  const Row rivals = rivalsIn(results);
  std::vector<Row> rows{{"case", "glblas", "rate"}};
  for (const std::string& rival : rivals) rows[0].push_back("x " + rival);
  rows[0].emplace_back("target");
  for (const Result& result : results) {
    const bool ran = result.seconds() > 0;
    Row& row = rows.emplace_back(
        Row{result.measured.name, ran ? timeText(result.seconds()) : "FAILED", ran ? rateText(result) : ""});
    for (const std::string& rival : rivals) row.push_back(ratioText(result.ratioTo(rival)));
    row.push_back(targetText(result));
  }
  if (results.size() > 1 && !rivals.empty()) {
    Row& means = rows.emplace_back(Row{"geometric mean", "", ""});
    for (const std::string& rival : rivals) means.push_back(ratioText(meanRatio(results, rival)));
    means.emplace_back();
  }
  return table(title, rows);
}

Row verdictOf(const Limit& limit, const Results& results) {
  std::vector<double> values;
  for (const Result& result : results) {
    if (limit.measure(result) > 0) values.push_back(limit.measure(result));
  }
  std::ranges::sort(values);
  std::string range = values.empty() ? "" : limit.text(values.front());
  if (values.size() > 1) range += " to " + limit.text(values.back());
  const auto missed =
      std::ranges::count_if(results, [&](const Result& one) { return limit.isMissedBy(one); });
  const auto judged = std::ranges::count_if(results, [&](const Result& one) { return limit.judges(one); });
  return {results[0].measured.goal.title, limit.target, range,
          missed == 0 ? "met" : "MISSED in " + std::to_string(missed) + " of " + std::to_string(judged)};
}

/// The rows of one goal: each of its limits, and the mean of its cases if it names one.
void addGoalRows(std::vector<Row>& rows, const Results& results) {
  const Goal& goal = results[0].measured.goal;
  for (const Limit& limit : limitsOf(goal)) {
    if (std::ranges::any_of(results, [&](const Result& one) { return limit.judges(one); }))
      rows.push_back(verdictOf(limit, results));
  }
  const double mean = meanRatio(results, goal.meanPeer);
  if (goal.meanRatio > 0 && mean > 0) {
    rows.push_back({goal.title + ": geometric mean", ratioTargetText(goal.meanRatio, goal.meanPeer),
                    ratioText(mean), mean < goal.meanRatio ? "MISSED" : "met"});
  }
}

std::string goalTable(const Results& results) {
  std::vector<Row> rows{{"cases", "target", "measured", "verdict"}};
  for (const Results& group : groupByGoal(results)) addGoalRows(rows, group);
  return table("Targets", rows);
}

std::string failureTable(const Results& results) {
  std::vector<Row> rows{{"case", "library", "failure"}};
  for (const Result& result : results) {
    for (const Score& score : result.scores) {
      if (!score.failure.empty()) rows.push_back({result.measured.name, score.entrant.name, score.failure});
    }
  }
  return table("Failures", rows);
}

}  // namespace

std::string ratioText(double ratio) {
  return ratio > 0 ? threeDigits(ratio) : "";
}

std::string summaryOf(const Result& result) {
  Row parts;
  if (result.seconds() > 0) parts = {timeText(result.seconds()), rateText(result)};
  for (const Score& score : result.scores) {
    const std::string& name = score.entrant.name;
    if (!score.failure.empty()) {
      parts.push_back(name + " FAILED: " + score.failure);
    } else if (&score != result.scores.data() && result.seconds() > 0) {
      parts.push_back(ratioText(result.ratioTo(name)) + "x " + name);
    }
  }
  return joined(parts, ", ");
}

std::string reportOf(const Results& results) {
  return caseTable("Data on the device", results, Mode::resident) +
         caseTable("Data on the device, fragment pipeline", results, Mode::fragment) +
         caseTable("With copies from and to the host", results, Mode::copies) +
         caseTable("A cold process", results, Mode::cold) + goalTable(results) + failureTable(results);
}

}  // namespace bench
