#include "sweep.h"

#include <cblas.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace accuracy {
namespace {

using Counter = std::vector<Digit>;

/// Gives false when every combination has been seen.
bool advance(Counter& counter) {
  return std::ranges::any_of(counter, [](Digit& digit) {
    digit.value = (digit.value + 1) % digit.base;
    return digit.value != 0;
  });
}

/// One routine's trials in one type.
struct Series {
  const ElementType& type;
  uint64_t seed;
  /// Ordered so that a short run is still broad: the layouts take turns, and each quarter holds every
  /// combination of the other choices once.
  std::vector<Counter> combinations;

  Series(const ElementType& elementType, Counter counter, uint64_t salt);
  [[nodiscard]] std::string run(size_t count, size_t threads, const Body& body) const;
};

Series::Series(const ElementType& elementType, Counter counter, uint64_t salt)
    : type(elementType), seed(accuracy::seed() + salt) {
  counter.front().base = 1;  // The layout's digit stands still.
  std::vector<Counter> others{counter};
  while (advance(counter)) others.push_back(counter);
  Random random(seed);
  for (size_t index = 0; index < others.size(); ++index)
    std::swap(others[index], others[random.below(index + 1)]);

  const size_t firstLayout = salt == 0 ? 0 : random.below(kLayouts.size());
  for (size_t quarter = 0; quarter < kLayouts.size(); ++quarter) {
    for (size_t index = 0; index < others.size(); ++index)
      combinations.emplace_back(others[index]).front().value =
          (firstLayout + quarter + index) % kLayouts.size();
  }
}

std::string Series::run(size_t count, size_t threads, const Body& body) const {
  constexpr int kMostFailures = 3;
  constexpr size_t kMostEmptyTrials = 50;
  if (count == 0) return "";
  openblas_set_num_threads(1);
  const uint64_t firstSeed = Random(seed).next();
  std::atomic<int> failed = 0;
  std::atomic<bool> hasComputed = false;
  std::mutex mutex;
  std::string failures;
  const auto runTrial = [&](size_t index) {
    Counter counter = combinations[index % combinations.size()];
    try {
      Trial trial(type, Random(firstSeed + index).next(), counter, false);
      body(trial);
      if (trial.hasComputed) hasComputed = true;
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mutex);
      failures += std::string(error.what()) + "\n";
      ++failed;
    }
  };
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < count && failed < kMostFailures; index = next++) runTrial(index);
  };
  std::vector<std::thread> others;
  while (others.size() + 1 < std::min(threads, count)) others.emplace_back(work);
  work();
  for (std::thread& other : others) other.join();

  for (size_t index = count; !hasComputed && failed == 0; ++index) {
    if (index == count + kMostEmptyTrials)
      return std::string("no call had anything to compute in ") + type.name;
    runTrial(index);
  }
  return failures;
}

/// The series of each type that has the routine. With `isSalted` each routine has choices of its own, so that
/// short runs do not make the same few in all of them.
std::vector<Series> seriesOf(const ElementTypes& types, const Body& body, bool isSalted) {
  std::vector<Series> all;
  for (const ElementType& type : types) {
    Counter counter;
    Trial rehearsal(type, 0, counter, true);
    body(rehearsal);
    const Operation& operation = rehearsal.operation.value();
    if (!type.has(operation)) continue;
    // Two names for one real routine, such as syrk and herk, have one referee, and so share their shaders.
    const std::string name = type.letter + refereeOf(operation.name, type.isComplex()).onValues.name();
    uint64_t salt = 0;
    for (const char letter : isSalted ? name : "")
      salt = Random(salt + static_cast<unsigned char>(letter)).next();
    all.emplace_back(type, counter, salt);
  }
  return all;
}

/// The share that GLBLAS_TEST_ROUNDS leaves of each type's trials. The fractions add up to whole trials, and
/// at least one, which are dealt to the types from where the last deal ended.
std::vector<size_t> deal(const std::vector<double>& trials) {
  static uint64_t turn = seed();
  const double rounds = numberIn("GLBLAS_TEST_ROUNDS", 1);
  if (rounds <= 0) throw std::invalid_argument("GLBLAS_TEST_ROUNDS leaves no trial to run");
  std::vector<size_t> counts;
  double fractions = 0;
  for (const double all : trials) {
    double whole = 0;
    fractions += std::modf(all * rounds, &whole);
    counts.push_back(static_cast<size_t>(whole));
  }
  for (auto left = static_cast<int>(std::ceil(fractions)); left > 0; --left)
    ++counts[static_cast<size_t>(turn++ % counts.size())];
  return counts;
}

std::string sampleOf(const std::vector<Series>& all, int trials, const Body& body) {
  const std::vector<size_t> counts = deal(std::vector<double>(all.size(), trials));
  std::string failures;
  for (size_t index = 0; index < all.size(); ++index)
    failures += all[index].run(counts[index], std::thread::hardware_concurrency(), body);
  return failures;
}

}  // namespace

std::string sweep(double rounds, const Body& body, const ElementTypes& types) {
  const std::vector<Series> all = seriesOf(types, body, true);
  std::vector<double> trials;
  trials.reserve(all.size());
  for (const Series& series : all) trials.push_back(rounds * static_cast<double>(series.combinations.size()));
  const std::vector<size_t> counts = deal(trials);
  const auto least = static_cast<size_t>(numberIn("GLBLAS_TEST_LEAST", 1));
  std::string failures;
  for (size_t index = 0; index < all.size(); ++index)
    failures += all[index].run(std::max(counts[index], least), 1, body);
  return failures;
}

std::string sample(int trials, const Body& body, const ElementTypes& types) {
  return sampleOf(seriesOf(types, body, false), trials, body);
}

std::string startOfSweep(int trials, const Body& body) {
  return sampleOf(seriesOf(testedTypes(), body, true), trials, body);
}

ElementTypes typesInTurn(const ElementTypes& types) {
  const std::vector<size_t> counts = deal(std::vector<double>(types.size(), 1));
  ElementTypes dealt;
  for (size_t index = 0; index < types.size(); ++index) {
    if (counts[index] > 0) dealt.push_back(types[index]);
  }
  return dealt;
}

}  // namespace accuracy
