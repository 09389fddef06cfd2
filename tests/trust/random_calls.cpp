// Random sequences of calls on overlapping parts of a few allocations, against a model on the host.
// GLBLAS_TEST_CALLS and GLBLAS_TEST_SEED choose the sequence. GLBLAS_TEST_STRETCH is the most steps between
// two checks: with 1, a wrong routine is the last one named. GLBLAS_TEST_SECONDS ends the sequence early.
#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "model.h"
#include "spy.h"

namespace trust {
namespace {

// The largest inputs that keep every partial result below 2^24.
constexpr float kAnyValue = 1 << 24;
constexpr float kSummand = 1 << 21;
constexpr float kLongSummand = 1 << 12;
constexpr float kFactor = 200;
constexpr float kLongFactor = 64;

size_t bytesOf(const Region& region) {
  return static_cast<size_t>(region.cols) * sizeof(float);
}

glblasOperation_t operation(bool transposed) {
  return transposed ? GLBLAS_OP_T : GLBLAS_OP_N;
}

glblasFillMode_t fillMode(bool lower) {
  return lower ? GLBLAS_FILL_MODE_LOWER : GLBLAS_FILL_MODE_UPPER;
}

template <class Term>
float sumOf(int terms, const Term& term) {
  float sum = 0;
  for (int index = 0; index < terms; ++index) sum += term(index);
  return sum;
}

void stepUpload(Model& model) {
  model.uploadInto(model.vector(model.length(), kAnyValue));
}

void stepMemset(Model& model) {
  const Region x = model.contiguous(model.between(1, 12), kAnyValue);
  COUNTED(model, glblasMemset, x.device(), 0, bytesOf(x));
  std::fill_n(&x[0], x.cols, 0.0F);
}

void stepMemmove(Model& model) {
  const Region from = model.contiguous(model.length(), kAnyValue);
  model.begin();  // The two may overlap.
  const Region to = model.contiguous(from.cols, kAnyValue);
  COUNTED(model, glblasMemcpy, to.device(), from.device(), bytesOf(to), glblasMemcpyInfer);
  std::ranges::copy(Floats(&from[0], &from[0] + from.cols), &to[0]);
}

void stepRecord(Model& model) {
  const Region from = model.latest();
  const Region to = model.record(std::min(from.span(), 64));
  COUNTED(model, glblasMemcpy, to.device(), from.device(), bytesOf(to), glblasMemcpyInfer);
  std::copy_n(from.mirror->host.begin() + from.offset, to.cols, &to[0]);
}

void stepScal(Model& model) {
  const Region x = model.vector(model.length(), kSummand);
  COUNTED(model, glblasSscal, x.cols, -2, x.device(), std::abs(x.leading));
  for (int i = 0; i < x.cols; ++i) x[i] *= -2;
}

void stepCopy(Model& model) {
  const Region x = model.vector(model.length(), kAnyValue);
  const Region y = model.vector(x.cols, kAnyValue);
  COUNTED(model, glblasScopy, x.cols, x.device(), x.leading, y.device(), y.leading);
  for (int i = 0; i < x.cols; ++i) y[i] = x[i];
}

void stepAxpy(Model& model) {
  const Region x = model.vector(model.length(), kSummand);
  const Region y = model.vector(x.cols, kSummand);
  const float alpha = model.oneIn(2) ? 1 : -1;
  COUNTED(model, glblasSaxpy, x.cols, alpha, x.device(), x.leading, y.device(), y.leading);
  for (int i = 0; i < x.cols; ++i) y[i] += alpha * x[i];
}

/// Calls of one kind, most of them independent, which may share a launch on a GPU.
void stepStreak(Model& model) {
  for (int left = model.oneIn(16) ? model.between(9, 40) : 0; left > 0; --left) {
    model.begin();
    const Region x = model.contiguous(model.between(2, 40), kSummand);
    COUNTED(model, glblasSscal, x.cols, -1, x.device(), 1);
    for (int i = 0; i < x.cols; ++i) x[i] = -x[i];
  }
}

void stepSwap(Model& model) {
  const Region x = model.vector(model.length(), kAnyValue);
  const Region y = model.vector(x.cols, kAnyValue);
  COUNTED(model, glblasSswap, x.cols, x.device(), x.leading, y.device(), y.leading);
  for (int i = 0; i < x.cols; ++i) std::swap(x[i], y[i]);
}

void stepDot(Model& model) {
  const Region x = model.contiguous(model.length(), kLongFactor);
  const Region y = model.contiguous(x.cols, kLongFactor);
  const Region result = model.contiguous(1, kAnyValue);
  COUNTED(model, glblasSdot, x.cols, result.device(), x.device(), 1, y.device(), 1);
  result[0] = sumOf(x.cols, [&](int i) { return x[i] * y[i]; });
}

/// The one step that waits, so it comes only at the end of a stretch.
void stepAsumToHost(Model& model) {
  const Region x = model.contiguous(model.length(), kLongSummand);
  float result = -1;
  COUNTED(model, glblasSasum, x.cols, &result, x.device(), 1);
  model.expectEqual(result, sumOf(x.cols, [&](int i) { return std::abs(x[i]); }), "asum");
}

void stepGemv(Model& model) {
  const bool transposed = model.oneIn(2);
  const Region x = model.contiguous(model.side(), kFactor);
  const int length = model.side();
  const Region a = model.matrix(length, x.cols, kFactor, transposed);
  const Region y = model.contiguous(length, kSummand);
  COUNTED(model, glblasSgemv, operation(transposed), a.rows, a.cols, 2, a.device(), a.leading, x.device(), 1,
          -1, y.device(), 1);
  for (int i = 0; i < length; ++i)
    y[i] = 2 * sumOf(x.cols, [&](int j) { return a.at(i, j, transposed) * x[j]; }) - y[i];
}

void stepGer(Model& model) {
  const Region x = model.contiguous(model.side(), kFactor);
  const Region y = model.contiguous(model.side(), kFactor);
  const Region a = model.matrix(x.cols, y.cols, kSummand);
  COUNTED(model, glblasSger, a.rows, a.cols, -1, x.device(), 1, y.device(), 1, a.device(), a.leading);
  a.forEach([&](int i, int j) { a.at(i, j) -= x[i] * y[j]; });
}

void stepGemm(Model& model) {
  const bool transposed = model.oneIn(2);
  const int depth = model.side();
  const int cols = model.side();
  const Region a = model.matrix(model.side(), depth, kFactor);
  const Region b = model.matrix(depth, cols, kFactor, transposed);
  const Region c = model.matrix(a.rows, cols, kSummand);
  COUNTED(model, glblasSgemm, GLBLAS_OP_N, operation(transposed), c.rows, cols, depth, -1, a.device(),
          a.leading, b.device(), b.leading, 2, c.device(), c.leading);
  c.forEach([&](int i, int j) {
    c.at(i, j) = 2 * c.at(i, j) - sumOf(depth, [&](int k) { return a.at(i, k) * b.at(k, j, transposed); });
  });
}

/// A solve is exact only where its answer is known to be small, so it undoes a product.
void stepTrmmThenTrsm(Model& model) {
  const glblasFillMode_t fill = fillMode(model.oneIn(2));
  const int order = model.side();
  const Region a = model.matrix(order, order, kFactor);
  const Region b = model.matrix(order, model.side(), kFactor);
  COUNTED(model, glblasStrmm, GLBLAS_SIDE_LEFT, fill, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, order, b.cols, 2,
          a.device(), a.leading, b.device(), b.leading);
  COUNTED(model, glblasStrsm, GLBLAS_SIDE_LEFT, fill, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, order, b.cols, -1,
          a.device(), a.leading, b.device(), b.leading);
  b.forEach([&](int i, int j) { b.at(i, j) *= -2; });
}

void stepReallocate(Model& model) {
  if (model.oneIn(32)) model.reallocate();
}

// The cheap steps come more often, and are the likeliest to overlap on a GPU.
constexpr std::array kSteps{
    stepUpload, stepMemset, stepMemmove,      stepMemmove,    stepRecord, stepRecord, stepRecord,
    stepRecord, stepScal,   stepScal,         stepScal,       stepCopy,   stepCopy,   stepAxpy,
    stepAxpy,   stepAxpy,   stepAxpy,         stepSwap,       stepDot,    stepDot,    stepGemv,
    stepGer,    stepGemm,   stepTrmmThenTrsm, stepReallocate, stepStreak};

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
  const auto goesOn = [&] { return model.calls() < calls && std::chrono::steady_clock::now() < deadline; };
  while (goesOn()) {
    for (int left = model.between(1, longestStretch); left > 0 && goesOn(); --left) {
      model.begin();
      kSteps[static_cast<size_t>(model.between(0, kSteps.size() - 1))](model);
    }
    model.begin();
    stepAsumToHost(model);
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
