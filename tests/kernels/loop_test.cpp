// llvmpipe silently ends an invocation's loops after 65,535 iterations. A launch must be right or say so.
#include <functional>

#include "fixture.h"

namespace {

/// count(n) is n, by a loop that no compiler can remove.
const std::string kCount = R"(
    float count(int turns) {
      float total = 0.0;
      for (int turn = 0; turn < turns; ++turn) total = max(total + 1.0, float(turn));
      return total;
    })";

/// Bisects to the very turn at which the driver gives up, where a check is likeliest to miss it.
/// `launchAndVerify` throws if the launch fails.
void probeLoopLimit(const std::function<void(int)>& launchAndVerify) {
  const auto succeeds = [&](int turns) {
    CAPTURE(turns);
    const glblasStatus_t status = statusOf([&] { launchAndVerify(turns); });
    if (status == GLBLAS_STATUS_SUCCESS) return true;
    requireFailure(status, "cut the kernel's loops short", GLBLAS_STATUS_NOT_SUPPORTED);
    REQUIRE(usualHandle().info().isSoftware == 1);
    return false;
  };
  int good = 0;
  int bad = 70000;
  if (succeeds(bad)) return;
  while (bad - good > 1) {
    const int middle = (good + bad) / 2;
    (succeeds(middle) ? good : bad) = middle;
  }
  REQUIRE(good > 50000);
  for (int turns = good - 8; turns <= good; ++turns) REQUIRE(succeeds(turns));
}

}  // namespace

TEST_CASE("an element's long loop gives the right outputs or a failure") {
  // With many arrays in one pass, a compiler is least willing to unroll the library's own loops.
  const int pairs = usualHandle().info().pipeline == GLBLAS_PIPELINE_COMPUTE ? GLBLAS_KERNEL_MAX_OUTPUTS : 2;
  std::string parameters = "int turns";
  std::string body = "float total = count(i == 1 ? turns : 1);";
  for (int pair = 0; pair < pairs; ++pair) {
    parameters += ", in x" + std::to_string(pair) + ", out y" + std::to_string(pair);
    body += "y" + std::to_string(pair) + " = total + x" + std::to_string(pair) + "(i);";
  }
  const glblas::Kernel kernel(usualHandle(), parameters, kCount + "void element(int i) {" + body + "}");
  constexpr int kLength = 4100;
  const glblas::Vector zeros(usualHandle(), kLength);
  probeLoopLimit([&](int turns) {
    std::vector<glblas::Vector> outputs;
    std::vector arguments{glblasInt(turns)};
    for (int pair = 0; pair < pairs; ++pair) {
      arguments.push_back(glblasArray(zeros.data(), kLength));
      arguments.push_back(glblasArray(outputs.emplace_back(usualHandle(), kLength).data(), kLength));
    }
    glblas::check(glblasKernelLaunch(kernel.get(), kLength, 1 + 2 * pairs, arguments.data()));
    Floats expected(kLength, 1);
    expected[1] = static_cast<float>(turns);
    for (const glblas::Vector& output : outputs) requireSameBits(output.download(), expected);
  });
}

TEST_CASE("a term's long loop gives the right result or a failure") {
  const glblas::Reduction sum(
      handleFor(GENERATE(false, true)), "int turns",
      kCount + "float term(int i) { return count(i == 1 ? turns : 1); }" + kSumFunctions);
  constexpr int kLength = 20001;
  probeLoopLimit([&](int turns) {
    const float total = sum(kLength, turns);
    REQUIRE(total == static_cast<float>(turns + kLength - 1));
  });
}

TEST_CASE("every element and every term may loop thousands of times") {
  constexpr int kLength = 301;
  glblas::Vector y(usualHandle(), kLength);
  const glblas::Kernel fill(usualHandle(), "out y", kCount + "void element(int i) { y = count(10000); }");
  fill(kLength, y);
  REQUIRE(y.download() == Floats(kLength, 10000));
  const glblas::Reduction sum(usualHandle(), "in y",
                              kCount + "float term(int i) { return count(int(y(i))); }" + kSumFunctions);
  REQUIRE(sum(kLength, y) == kLength * 10000);
}

TEST_CASE("a loop never runs on values that are not the launch's") {
  // It would not end for y = 0, which is what lies around the output and what compiling sees.
  const glblas::Kernel grow(usualHandle(), "inout y", "void element(int i) { while (y < 100.0) y *= 2.0; }");
  glblas::Vector y(usualHandle(), Floats{0, 1, 3, 5, 7, 100, 0, 0});
  grow(5, glblasArray(y.data() + 1, 5));
  REQUIRE(y.download() == Floats{0, 128, 192, 160, 112, 100, 0, 0});
}

TEST_CASE("a software driver reports a loop that can never end") {
  // On a GPU it would run until the device is reset.
  if (usualHandle().info().isSoftware == 0) return;
  const std::string loop =
      GENERATE("while (true) {}", "for (;;) total += 1.0;", "do total += 1.0; while (true);",
               "int k = 0; while (k < 10) total += 1.0;", "for (int k = 0; k < 10;) { total += 1.0; }",
               "while (i >= 0) {}", "\n#define FOREVER for (;;)\nif (i == 2) FOREVER {}");
  CAPTURE(loop);
  const std::string run = "float run(int i) { float total = 0.0; " + loop + " return total; }\n";
  glblas::Vector y(usualHandle(), 5);
  const glblas::Kernel kernel(usualHandle(), "out y", run + "void element(int i) { y = run(i); }");
  requireFailure(statusOf([&] { kernel(5, y); }), "loops short", GLBLAS_STATUS_NOT_SUPPORTED);
  const glblas::Reduction sum(usualHandle(), "",
                              run + "float term(int i) { return run(i); }" + kSumFunctions);
  requireFailure(statusOf([&] { sum(5); }), "loops short", GLBLAS_STATUS_NOT_SUPPORTED);
}

TEST_CASE("every form of loop keeps its meaning") {
  const glblas::Kernel kernel(usualHandle(), "out y", R"(
      #define UNTIL(done) while (!(done))
      #define TIMES(count) for (int k = 0; k < (count); ++k)
      void element(int i) {
        int n = 0;
        do ++n; UNTIL(n == 3);
        if (i == 0) TIMES(2) n += 10; else n += 100;
        TIMES(5) if (k == 1) continue; else if (k == 3) break; else n += 1000;
        int left = 2;
        while (bool more = left-- > 0) n += 10000;
        while (++left < 4 || false);
        y = float(n + 100000 * left);
      })");
  glblas::Vector y(usualHandle(), 2);
  kernel(2, y);
  REQUIRE(y.download() == Floats{422023, 422103});
}
