// Long streaks of small, independent calls, which share launches on a GPU.
#include <functional>

#include "device.h"
#include "support/catch.h"

using namespace accuracy;

namespace {

constexpr int kCalls = 37;
constexpr int kLongest = 1100;

/// The call with this number in a streak, on vectors of its own.
using Call = std::function<glblasStatus_t(int number, float* x, float* y)>;

int lengthOf(int number) {
  return kLongest - number * 29;
}

/// Everything in the vectors after the streak.
Floats afterStreakWith(const char* tuning, const Call& call) {
  const Handle tuned({.tuning = tuning});
  Random random(seed());
  std::vector<Array> vectors;
  Floats values(kLongest);
  for (int index = 0; index < 2 * kCalls; ++index) {
    for (float& value : values) value = random.real();
    vectors.emplace_back(values);
  }
  must(glblasSync());
  for (size_t number = 0; number < kCalls; ++number) {
    must(call(static_cast<int>(number), vectors[2 * number], vectors[2 * number + 1]));
  }
  Floats all;
  for (const Array& vector : vectors) std::ranges::copy(vector.read(), std::back_inserter(all));
  return all;
}

void checkAgainstLoneLaunches(const Call& call) {
  CHECK(bitDifference(afterStreakWith("hopper", call),
                      afterStreakWith("hopper, shared_launch_texels=0", call)) == "");
}

glblasStatus_t scaleAndAdd(int number, float* x, float* y) {
  return glblasSaxpby(lengthOf(number), 0.1F * static_cast<float>(number + 1), x, 1, 0.3F, y, 1);
}

}  // namespace

TEST_CASE("calls that share a launch give the bits that they give alone", "[.streaks]") {
  checkAgainstLoneLaunches(scaleAndAdd);
  checkAgainstLoneLaunches(
      [](int number, float* x, float* y) { return glblasSrot(lengthOf(number), x, 1, y, 1, 0.6F, 0.8F); });
  checkAgainstLoneLaunches([](int number, float* x, float* y) {
    return glblasSger(lengthOf(number) / 32, 24, 0.7F, x, 1, x + 100, 1, y, 40);
  });
  checkAgainstLoneLaunches([](int number, float* x, float* y) {
    return glblasSsyr2(GLBLAS_FILL_MODE_LOWER, 20 + number % 8, 0.7F, x, 1, x + 100, 1, y, 32);
  });
  checkAgainstLoneLaunches([](int number, float* x, float* y) {
    return glblasSgeam(GLBLAS_OP_N, GLBLAS_OP_N, lengthOf(number) / 2, 1, 0.7F, x, 600, 0.3F, x + 500, 600, y,
                       600);
  });
}

TEST_CASE("a streak keeps its order with calls that depend on it", "[.streaks]") {
  checkAgainstLoneLaunches([](int number, float* x, float* y) {
    if (number % 13 == 12) must(scaleAndAdd(number, y, x));
    return scaleAndAdd(number, x, y);
  });
}

TEST_CASE("an operand may be freed while its call waits for others", "[.streaks]") {
  const Handle hopper({.tuning = "hopper"});
  const Array sums(size_t{kCalls} * kLongest);
  std::vector<Array> terms;
  Floats expected;
  for (int number = 0; number < kCalls; ++number) {
    terms.emplace_back(Floats(kLongest, static_cast<float>(kCalls - number)));
    expected.insert(expected.end(), kLongest, static_cast<float>(number + 1));
  }
  for (size_t number = 0; number < kCalls; ++number) {
    must(glblasSaxpy(kLongest, 1, terms.back(), 1, sums + number * kLongest, 1));
    terms.pop_back();
  }
  CHECK(bitDifference(sums.read(), expected) == "");
}
