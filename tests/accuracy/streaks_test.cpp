// Long streaks of small, independent calls, which share launches on a GPU.
#include <functional>

#include "support/catch.h"
#include "sweep.h"

using namespace accuracy;

namespace {

constexpr int kCalls = 37;
constexpr int kLongest = 1100;

/// One call of a streak, on vectors of its own.
struct Step {
  glblasDataType_t type;
  int number;
  const Buffer& x;
  const Buffer& y;
  const void* alpha;
  const void* beta;

  [[nodiscard]] int length() const { return kLongest - number * 29; }
};

using Call = std::function<glblasStatus_t(const Step&)>;

/// Every vector after a streak in which the types take turns.
std::vector<Image> afterStreakWith(const char* tuning, const ElementTypes& types, const Call& call) {
  const Handle tuned({.tuning = tuning});
  Random random(seed());
  const auto typeOf = [&](size_t number) -> const ElementType& { return types[number % types.size()]; };
  std::vector<Buffer> vectors;
  Numbers values(kLongest);
  for (size_t index = 0; index < size_t{2} * kCalls; ++index) {
    for (Number& value : values) value = {random.fraction(), random.fraction()};
    vectors.push_back(typeOf(index / 2).onDevice(values));
  }
  must(glblasSync());
  for (size_t number = 0; number < kCalls; ++number) {
    const ElementType& type = typeOf(number);
    Image scalars = type.onHost({{0.1 * static_cast<double>(number + 1), 0.7}, {0.3, -0.6}});
    must(call({type.id, static_cast<int>(number), vectors[2 * number], vectors[2 * number + 1], scalars.at(0),
               scalars.at(1)}));
  }
  std::vector<Image> all;
  all.reserve(vectors.size());
  for (const Buffer& vector : vectors) all.push_back(vector.read());
  return all;
}

void checkAgainstLoneLaunches(const ElementTypes& types, const Call& call) {
  const std::vector<Image> shared = afterStreakWith("hopper", types, call);
  const std::vector<Image> alone = afterStreakWith("hopper, shared_launch_texels=0", types, call);
  for (size_t index = 0; index < shared.size(); ++index) {
    CAPTURE(index, types[index / 2 % types.size()].get().name);
    REQUIRE(bitDifference(shared[index], alone[index]) == "");
  }
}

void checkInEachType(const Call& call) {
  for (const ElementType& type : typesInTurn()) checkAgainstLoneLaunches({type}, call);
}

glblasStatus_t scaleAndAdd(const Step& step) {
  return glblasAxpbyEx(step.type, step.length(), step.alpha, step.x.at(0), 1, step.beta, step.y.at(0), 1);
}

}  // namespace

TEST_CASE("calls that share a launch give the bits that they give alone", "[.streaks]") {
  checkInEachType(scaleAndAdd);
  checkInEachType([](const Step& on) {
    return glblasRotEx(on.type, on.length(), on.x.at(0), 1, on.y.at(0), 1, on.alpha, on.beta);
  });
  checkInEachType([](const Step& on) {
    return glblasGercEx(on.type, on.length() / 32, 24, on.alpha, on.x.at(0), 1, on.x.at(100), 1, on.y.at(0),
                        40);
  });
  checkInEachType([](const Step& on) {
    return glblasHer2Ex(on.type, GLBLAS_FILL_MODE_LOWER, 20 + on.number % 8, on.alpha, on.x.at(0), 1,
                        on.x.at(100), 1, on.y.at(0), 32);
  });
  checkInEachType([](const Step& on) {
    return glblasGeamEx(on.type, GLBLAS_OP_N, GLBLAS_OP_N, on.length() / 2, 1, on.alpha, on.x.at(0), 600,
                        on.beta, on.x.at(500), 600, on.y.at(0), 600);
  });
}

TEST_CASE("calls in different types keep their own programs in a streak", "[.streaks]") {
  checkAgainstLoneLaunches(testedTypes(), scaleAndAdd);
}

TEST_CASE("a streak keeps its order with calls that depend on it", "[.streaks]") {
  checkInEachType([](const Step& on) {
    if (on.number % 13 == 12) must(scaleAndAdd({on.type, on.number, on.y, on.x, on.alpha, on.beta}));
    return scaleAndAdd(on);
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
