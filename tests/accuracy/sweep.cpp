#include "sweep.h"

#include <algorithm>
#include <atomic>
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

/// Shuffled, except that the layout, which is the fastest digit, still takes its values in turn.
std::vector<Counter> combinationsOf(const Body& body) {
  Counter counter;
  Trial rehearsal(0, counter, true);
  body(rehearsal);
  std::vector<Counter> all{counter};
  while (advance(counter)) all.push_back(counter);
  Random random(seed());
  const size_t period = kLayouts.size();
  for (size_t index = 0; index < all.size(); ++index)
    std::swap(all[index], all[index - period * random.below(index / period + 1)]);
  return all;
}

std::string run(const std::vector<Counter>& combinations, double trials, size_t threads, const Body& body) {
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
        Trial trial(Random(firstSeed + index).next(), counter, false);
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
  const std::vector<Counter> combinations = combinationsOf(body);
  return run(combinations, rounds * static_cast<double>(combinations.size()), 1, body);
}

std::string sample(int trials, const Body& body) {
  return run(combinationsOf(body), trials, std::thread::hardware_concurrency(), body);
}

}  // namespace accuracy
