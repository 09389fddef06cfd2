#include "contest.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>

#include "referee.h"
#include "report.h"
#include "trial.h"

namespace bench {
namespace {

constexpr double kBatchSeconds = 4e-3;     // Some 200 times the wait that ends a batch.
constexpr double kLongCallSeconds = 0.03;  // Some 100 times the cost of switching the GPU to another entrant.
constexpr int kMostCalls = 20000;
constexpr double kSecondsPerEntrant = 0.15;  // A slow entrant stops early, after its least rounds.
constexpr size_t kLeastRounds = 3;

/// One entrant's part in one case. After a failure it does nothing more.
class Runner {
 public:
  Runner(Entrant entrant, size_t leastRounds, const Case& measured, Journal* journal)
      : score_{std::move(entrant)}, leastRounds_(leastRounds), measured_(measured), journal_(journal) {}

  void start(const Problem& problem) {
    const auto earlier =
        journal_ == nullptr ? std::nullopt : journal_->find(measured_.name, score_.entrant.name);
    if (earlier) {
      samples_ = {earlier->seconds};
      score_.failure = earlier->failure;
      return;
    }
    attempt([&] {
      const Settings& settings = score_.entrant.settings;
      trial_ = measured_.mode == Mode::cold
                   ? makeColdTrial(settings, measured_)
                   : makeWarmTrial(libraryFor(settings), problem, measured_.mode == Mode::copies);
      trial_->time(1);
      trial_->check();
    });
  }

  /// Returns the seconds for each call.
  double runRound() {
    const double spent = median() * static_cast<double>(samples_.size());
    if (trial_ && (samples_.size() < leastRounds_ || spent < kSecondsPerEntrant)) {
      attempt([&] { samples_.push_back(timeBatch()); });
    }
    return samples_.empty() ? 0 : samples_.back();
  }

  Score finish() {
    if (trial_) attempt([&] { trial_.reset(); });
    score_.seconds = median();
    if (journal_ != nullptr)
      journal_->note(measured_.name, score_.entrant.name, {score_.seconds, score_.failure});
    return score_;
  }

 private:
  double timeBatch() {
    // An untimed call takes the cost of waking threads, and of switching the GPU from the last entrant.
    if (median() < kLongCallSeconds) trial_->time(1);
    double seconds = trial_->time(calls_);
    while (samples_.empty() && seconds * calls_ < kBatchSeconds * 0.7 && calls_ < kMostCalls) {
      calls_ = static_cast<int>(std::min<double>(std::ceil(kBatchSeconds / seconds), kMostCalls));
      // The first long batch may compile something, and would then seem long enough too soon.
      trial_->time(calls_);
      seconds = trial_->time(calls_);
    }
    return seconds;
  }

  double median() const {
    if (samples_.empty()) return 0;
    std::vector<double> sorted = samples_;
    std::ranges::sort(sorted);
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
  }

  void attempt(const std::function<void()>& step) {
    if (journal_ != nullptr) journal_->begin(measured_.name, score_.entrant.name);
    try {
      step();
    } catch (const std::exception& error) {
      score_.failure = error.what();
      std::ranges::replace(score_.failure, '\n', ' ');
      samples_.clear();
      trial_.reset();
      // A failed device may refuse every later call, so the next case opens it again.
      if (dynamic_cast<const WrongResult*>(&error) == nullptr) forgetLibrary(score_.entrant.settings);
    }
  }

  Score score_;
  size_t leastRounds_;
  const Case& measured_;
  Journal* journal_;
  std::unique_ptr<Trial> trial_;
  int calls_ = 1;
  std::vector<double> samples_;
};

bool takes(const Entrant& peer, const Problem& problem) {
  try {
    return libraryFor(peer.settings)->takes(problem);
  } catch (const std::exception&) {
    return false;  // It failed in an earlier case, which says so, and cannot be opened again.
  }
}

/// glblas and its first peer get full attention. Later peers get fewer rounds when slow, and no cold runs.
std::vector<Runner> startRunners(const Contest& contest, const Case& measured) {
  std::vector<Runner> runners;
  int peers = 0;
  for (Entrant entrant : contest.entrants) {
    if (!entrant.isGlblas() && !takes(entrant, measured.problem)) continue;
    const bool isLatePeer = !entrant.isGlblas() && ++peers > 1;
    if (isLatePeer && measured.mode == Mode::cold) continue;
    entrant.settings.forcesFragment = entrant.isGlblas() && measured.mode == Mode::fragment;
    runners.emplace_back(entrant, isLatePeer ? 1 : kLeastRounds, measured, contest.journal)
        .start(measured.problem);
  }
  if (measured.plain) {
    const Entrant plain{measured.plain->routine == Routine::gemm ? kGemmRate : kPlain,
                        contest.entrants[0].settings};
    runners.emplace_back(plain, kLeastRounds, measured, contest.journal).start(*measured.plain);
  }
  return runners;
}

void record(benchmark::State& state, const Result& result) {
  const Goal& goal = result.measured.goal;
  std::string label = goal.title;
  for (const Score& score : result.scores) {
    if (score.failure.empty()) {
      state.counters[std::string(kSecondsKey) + score.entrant.name] = score.seconds;
    } else {
      label += "\n" + score.entrant.name + ": " + score.failure;
    }
  }
  state.SetLabel(label);
  state.counters["bytes"] = result.measured.problem.bytes();
  state.counters["flops"] = result.measured.problem.flops;
  if (goal.ratio > 0) state.counters["least_ratio:" + goal.peer] = goal.ratio;
  if (goal.meanRatio > 0) state.counters["least_mean_ratio:" + goal.meanPeer] = goal.meanRatio;
  if (goal.seconds > 0) state.counters["most_seconds"] = goal.seconds;
  if (goal.flopRate > 0) state.counters["least_flop_rate"] = goal.flopRate;
}

/// One iteration is one round, in which each entrant runs a batch.
Result measure(benchmark::State& state, const Contest& contest, const Case& measured) {
  std::vector<Runner> runners = startRunners(contest, measured);
  while (state.KeepRunning()) {
    state.SetIterationTime(runners[0].runRound());
    for (size_t i = 1; i < runners.size(); ++i) runners[i].runRound();
  }
  Result result{measured};
  for (Runner& runner : runners) result.scores.push_back(runner.finish());
  Score& last = result.scores.back();
  if (measured.plain && last.entrant.name == kGemmRate)
    last.seconds *= measured.problem.flops / measured.plain->flops;
  record(state, result);
  return result;
}

/// Whether an earlier process timed the case.
bool isKnown(const Contest& contest, const Case& measured) {
  if (contest.journal == nullptr) return false;
  return contest.journal->find(measured.name, contest.entrants[0].name).value_or(Outcome{}).seconds > 0;
}

/// Writes the closing brackets after each case, and the next case over them.
class DurableJson final : public benchmark::JSONReporter {
 public:
  explicit DurableJson(const std::string& path) : file_(path) {
    if (!file_) throw std::runtime_error("cannot write " + path);
    SetOutputStream(&file_);
  }
  void ReportRuns(const std::vector<Run>& runs) override {
    JSONReporter::ReportRuns(runs);
    const std::streampos end = file_.tellp();
    if (end < 0) return;  // A pipe cannot go back.
    JSONReporter::Finalize();
    file_.seekp(end);
  }

 private:
  std::ofstream file_;
};

}  // namespace

Results run(const Contest& contest, const std::vector<Case>& cases) {
  DurableJson json(contest.jsonPath);
  Results results;
  const double start = secondsNow();
  for (const Case& measured : cases) {
    const auto body = [&](benchmark::State& state) {
      const bool isNews = !isKnown(contest, measured);
      // The name comes first, so that a crash or a hang shows its case.
      if (isNews) {
        std::fprintf(stderr, "[%zu/%zu %.1fs] %s:", results.size() + 1, cases.size(), secondsNow() - start,
                     measured.name.c_str());
      }
      results.push_back(measure(state, contest, measured));
      if (isNews) std::fprintf(stderr, " %s\n", summaryOf(results.back()).c_str());
    };
    benchmark::RegisterBenchmark(measured.name.c_str(), body)->Iterations(contest.rounds)->UseManualTime();
  }
  benchmark::RunSpecifiedBenchmarks(&json, ".");
  benchmark::ClearRegisteredBenchmarks();
  return results;
}

}  // namespace bench
