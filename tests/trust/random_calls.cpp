// Random sequences of calls in every type on overlapping parts of a few allocations, against a host model.
// GLBLAS_TEST_CALLS and GLBLAS_TEST_SEED choose the sequence. GLBLAS_TEST_STRETCH is the most steps between
// two checks: with 1, a wrong routine is the last one named. GLBLAS_TEST_SECONDS ends the sequence early.
#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "spy.h"
#include "steps.h"

namespace trust {
namespace {

/// Until then each step keeps to one type, since compiling is nearly all that a short run costs.
constexpr int64_t kCallsInFewPrograms = 5000;

/// Draws steps, each in a type that the device has.
class Stepper {
 public:
  explicit Stepper(Model& model) : model_(model), hasDoubles_(model.supports(kD)) {}

  void step() {
    // Arithmetic cannot take what the other precision has left, and the upload between them brings barriers
    // of its own. So it changes precision in runs, while the steps that move bits change it freely.
    if (model_.oneIn(32)) computesInDouble_ = hasDoubles_ && !computesInDouble_;
    for (;;) {
      const Step& step = model_.pick(steps());
      const Type type = typeOf(step);
      if (step.computes && type.isDouble() != computesInDouble_) continue;
      model_.begin(type);
      return step.run(model_);
    }
  }

  void endStretch() {
    model_.begin(typeOf(kAsumToHost));
    kAsumToHost.run(model_);
  }

 private:
  Type typeOf(const Step& step) {
    const Type type = model_.calls() < kCallsInFewPrograms ? step.firstType : model_.pick(kTypes);
    return hasDoubles_ ? type : type.isComplex() ? kC : kS;
  }

  static constexpr Step kAsumToHost{stepAsumToHost, kC};

  Model& model_;
  bool hasDoubles_;
  bool computesInDouble_ = false;
};

std::atomic<int64_t> matchedCalls{0};

void reportMatches(int64_t seed) {
  std::printf("%" PRId64 " calls with seed %" PRId64 " matched the model, using %" PRId64 " programs\n",
              matchedCalls.load(), seed, census().programsLinked.load());
  std::fflush(stdout);
}

/// A long run that is terminated still says how far it got, even if a call hangs.
void reportMatchesOnTermination(int64_t seed) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([=] {
    int taken = 0;
    sigwait(&signals, &taken);
    reportMatches(seed);
    std::_Exit(EXIT_FAILURE);
  }).detach();
}

SCENARIO(randomCalls) {
  const int64_t calls = setting("GLBLAS_TEST_CALLS", 3000);
  const int64_t seed = setting("GLBLAS_TEST_SEED", 1);
  const auto longestStretch =
      static_cast<int>(std::clamp<int64_t>(setting("GLBLAS_TEST_STRETCH", 1000), 1, calls + 1));
  const auto deadline =
      std::chrono::steady_clock::now() + std::chrono::seconds(setting("GLBLAS_TEST_SECONDS", INT32_MAX));
  census();
  reportMatchesOnTermination(seed);
  Model model(static_cast<uint64_t>(seed));
  Stepper stepper(model);
  const auto goesOn = [&] { return model.calls() < calls && std::chrono::steady_clock::now() < deadline; };
  while (goesOn()) {
    for (int left = model.between(1, longestStretch); left > 0 && goesOn(); --left) stepper.step();
    stepper.endStretch();
    model.check();
    matchedCalls = model.calls();
  }
  reportMatches(seed);
}

/// Not a test: it should fail on a GPU, which shows that the sequence above would notice a missing barrier.
SCENARIO(randomCallsWithoutBarriers) {
  INTERCEPT(glMemoryBarrier, [](auto next, GLbitfield uses) {
    const GLbitfield byHost = GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT;
    if ((uses & byHost) != 0) next(uses);
  });
  randomCalls();
}

}  // namespace
}  // namespace trust
