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

/// Every combination, ordered so that a short run is still broad: the layouts take turns, and each quarter
/// holds every combination of the other choices once.
std::vector<Counter> combinationsOf(const ElementType& type, const Body& body) {
  Counter counter;
  Trial rehearsal(type, 0, counter, true);
  body(rehearsal);
  counter.front().base = 1;  // The layout's digit stands still.
  std::vector<Counter> others{counter};
  while (advance(counter)) others.push_back(counter);
  Random random(seed());
  for (size_t index = 0; index < others.size(); ++index)
    std::swap(others[index], others[random.below(index + 1)]);

  std::vector<Counter> all;
  for (size_t quarter = 0; quarter < kLayouts.size(); ++quarter) {
    for (size_t index = 0; index < others.size(); ++index)
      all.emplace_back(others[index]).front().value = (quarter + index) % kLayouts.size();
  }
  return all;
}

std::string run(const ElementType& type, const std::vector<Counter>& combinations, double trials,
                size_t threads, const Body& body) {
  constexpr int kMostFailures = 3;
  const auto count = static_cast<size_t>(std::ceil(trials * numberIn("GLBLAS_TEST_ROUNDS", 1)));
  if (count == 0) return "GLBLAS_TEST_ROUNDS leaves no trial to run";
  openblas_set_num_threads(1);
  const uint64_t firstSeed = Random(seed()).next();
  std::atomic<size_t> next = 0;
  std::atomic<int> failed = 0;
  std::mutex mutex;
  std::string failures;
  const auto work = [&] {
    for (size_t index = next++; index < count && failed < kMostFailures; index = next++) {
      Counter counter = combinations[index % combinations.size()];
      try {
        Trial trial(type, Random(firstSeed + index).next(), counter, false);
        body(trial);
      } catch (const std::exception& error) {
        const std::scoped_lock lock(mutex);
        failures += std::string(error.what()) + "\n";
        ++failed;
      }
    }
  };
  std::vector<std::thread> others;
  while (others.size() + 1 < std::min(threads, count)) others.emplace_back(work);
  work();
  for (std::thread& other : others) other.join();
  return failures;
}

}  // namespace

std::string sweep(double rounds, const Body& body) {
  std::string failures;
  for (const ElementType& type : elementTypes()) {
    const std::vector<Counter> combinations = combinationsOf(type, body);
    failures += run(type, combinations, rounds * static_cast<double>(combinations.size()), 1, body);
  }
  return failures;
}

std::string sample(int trials, const Body& body) {
  std::string failures;
  for (const ElementType& type : elementTypes())
    failures += run(type, combinationsOf(type, body), trials, std::thread::hardware_concurrency(), body);
  return failures;
}

}  // namespace accuracy
