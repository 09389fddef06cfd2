// Element-wise kernels: their results, and launches that are refused.
#include <algorithm>
#include <climits>

#include "fixture.h"

TEST_CASE("a stencil is right at every length and offset, inside one allocation") {
  const glblas::Handle& handle = handleFor(GENERATE(false, true));
  const glblas::Kernel stencil(
      handle, "float a, int reach, in x, inout y",
      "void element(int i) { y += a * x(i) + x(i - reach) + 2.0 * x(i + reach) + float(i); }");
  Floats expected = smallIntegers(10100);
  glblas::Vector memory(handle, expected);
  int reach = 0;
  for (const int n : {1, 2, 3, 4, 5, 7, 8, 63, 64, 257, 1023, 1025, 5001}) {
    for (const int offset : {0, 1, 2, 3}) {
      // y starts where x ends, so the two often share a texel.
      const int length = n + offset - 1;
      const float* x = expected.data() + offset;
      float* y = expected.data() + offset + length;
      reach = reach % 5 + 1;
      CAPTURE(n, offset, reach);
      stencil(n, 3.0F, reach, glblasArray(memory.data() + offset, length),
              glblasArray(memory.data() + offset + length, n));
      for (int i = 0; i < n; ++i) {
        y[i] += 3 * elementOrZero(x, length, i) + elementOrZero(x, length, i - reach) +
                2 * elementOrZero(x, length, i + reach) + static_cast<float>(i);
      }
      requireSameBits(memory.download(), expected);
      expected = smallIntegers(memory.size(), static_cast<unsigned>(n + offset));
      memory.upload(expected);
    }
  }
}

TEST_CASE("a gather reads any element, and 0 outside the array") {
  const glblas::Kernel gather(
      usualHandle(), "in table, int first, int step, out y",
      "void element(int i) { y += table(first + step * i) + float(100 * table_length); }");
  const glblas::Vector table(usualHandle(), Floats{9, 9, 9, 9, 1, 2, 3, 9, 9});
  const glblasArgument_t middle = glblasArray(table.data() + 4, 3);
  glblas::Vector y(usualHandle(), Floats(5, 7));
  gather(5, middle, 3, -1, y);
  REQUIRE(y.download() == Floats{300, 303, 302, 301, 300});
  gather(4, middle, INT_MIN, 1, y);
  gather(2, glblasArray(nullptr, 0), 0, 1, y);
  REQUIRE(y.download() == Floats{0, 0, 300, 300, 300});
  gather(5, middle, INT_MAX, -1, y);
  REQUIRE(y.download() == Floats(5, 300));
}

TEST_CASE("kernels run in order with BLAS calls, and read a scalar that Sdot left") {
  constexpr int kLength = 1001;
  const glblas::Kernel shift(usualHandle(), "in s, inout y", "void element(int i) { y -= s(0); }");
  Floats expected = smallIntegers(kLength);
  Floats picker(kLength);
  picker[17] = picker[1000] = 1;
  const glblas::Vector x(usualHandle(), picker);
  glblas::Vector y(usualHandle(), expected);
  glblas::Vector scalars(usualHandle(), 4);
  for (int round = 0; round < 20; ++round) {
    float* scalar = scalars.data() + round % 4;
    glblas::check(glblasSdot(kLength, scalar, x.data(), 1, y.data(), 1));
    shift(kLength, glblasArray(scalar, 1), y);
    glblas::axpy(1, x, y);
    const float product = expected[17] + expected[1000];
    for (size_t i = 0; i < expected.size(); ++i) expected[i] += picker[i] - product;
  }
  REQUIRE(y.download() == expected);
}

TEST_CASE("outputs see each other's old values, in any phase, and moves keep every bit") {
  const glblas::Handle& handle = handleFor(GENERATE(false, true));
  const glblas::Kernel exchange(handle, "inout a, inout b",
                                "void element(int i) { float old = a; a = b; b = old; }");
  constexpr int kLength = 2050;
  Floats expected = smallIntegers(2 * kLength + 8);
  // A subnormal, a NaN with a payload, and -0.
  std::ranges::transform(std::array{1U, 0x7fc12345U, 0x80000000U}, expected.begin() + 9,
                         [](uint32_t bits) { return std::bit_cast<float>(bits); });
  glblas::Vector memory(handle, expected);
  for (const int second : {kLength + 2, kLength + 1}) {
    exchange(kLength, glblasArray(memory.data(), kLength), glblasArray(memory.data() + second, kLength));
    std::swap_ranges(expected.begin(), expected.begin() + kLength, expected.begin() + second);
    requireSameBits(memory.download(), expected);
  }
}

TEST_CASE("a kernel may have the most parameters of every kind") {
  constexpr int kLength = 8;
  constexpr int kOutputs = GLBLAS_KERNEL_MAX_OUTPUTS;
  Floats expected = smallIntegers(GLBLAS_KERNEL_MAX_ARRAYS * kLength);
  glblas::Vector memory(usualHandle(), expected);
  std::string parameters;
  std::string body;
  std::vector<glblasArgument_t> arguments;
  for (int array = 0; array < GLBLAS_KERNEL_MAX_ARRAYS; ++array) {
    parameters += (array < kOutputs ? "inout a" : "in a") + std::to_string(array) + ",";
    arguments.push_back(glblasArray(memory.data() + ptrdiff_t{array} * kLength, kLength));
  }
  for (int scalar = 0; scalar < GLBLAS_KERNEL_MAX_SCALARS; ++scalar) {
    const int output = scalar % kOutputs;
    const int input = kOutputs + scalar % (GLBLAS_KERNEL_MAX_ARRAYS - kOutputs);
    parameters += "int s" + std::to_string(scalar) + ",";
    arguments.push_back(glblasInt(scalar + 1));
    body += "a" + std::to_string(output) + " += float(s" + std::to_string(scalar) + ") * a" +
            std::to_string(input) + "(i);";
    float* values = expected.data();
    for (int i = 0; i < kLength; ++i)
      values[output * kLength + i] += static_cast<float>(scalar + 1) * values[input * kLength + i];
  }
  const glblas::Kernel kernel(usualHandle(), parameters, "void element(int i) {" + body + "}");
  glblas::check(
      glblasKernelLaunch(kernel.get(), kLength, static_cast<int>(arguments.size()), arguments.data()));
  REQUIRE(memory.download() == expected);
}

TEST_CASE("what one element assigns never reaches another, and a destroyed kernel's launches finish") {
  glblas::Vector y(usualHandle(), 6);
  for (const char* step : {"1.0", "2.0"}) {
    const glblas::Kernel kernel(
        usualHandle(), "float a, inout y",
        std::string("void element(int i) { if (i == 2) return; a += ") + step + "; y += a; }");
    kernel(5, 10.0F, y);
  }
  REQUIRE(y.download() == Floats{23, 23, 0, 23, 23, 0});
}

TEST_CASE("a bad launch is refused by name and changes nothing", "[handles]") {
  const glblas::Kernel kernel(usualHandle(), "float a, in x, out y, out z",
                              "void element(int i) { y = z = a * x(i); }");
  const Floats before = smallIntegers(24);
  glblas::Vector memory(usualHandle(), before);
  const auto part = [&](int first, int length = 8) { return glblasArray(memory.data() + first, length); };
  const auto launch = [&](const auto&... arguments) { return statusOf([&] { kernel(8, arguments...); }); };

  requireFailure(launch(1.0F, part(0), part(0), part(16)), "y is written and overlaps x");
  requireFailure(launch(1.0F, part(0, 9), part(8), part(16)), "y is written and overlaps x");
  requireFailure(launch(1.0F, part(0), part(8), part(15)), "z is written and overlaps y");
  requireFailure(launch(1.0F, part(0), part(8, 7), part(16)), "the length of y is 7");
  requireFailure(launch(1.0F, part(0, -1), part(8), part(16)), "the length of x is -1");
  requireFailure(launch(1.0F, part(0), part(8), part(17)), "z (8) spans", GLBLAS_STATUS_DIMENSION_OVERFLOW);
  requireFailure(launch(1.0F, part(0, 25), part(8), part(16)), "x (25) spans",
                 GLBLAS_STATUS_DIMENSION_OVERFLOW);
  requireFailure(launch(1, part(0), part(8), part(16)), "the parameter a takes glblasFloat");
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): that is the mistake under test
  requireFailure(launch(1.0F, glblasArgument_t{}, part(8), part(16)), "arguments[1]");
  requireFailure(launch(1.0F, part(0), part(8)), "argumentCount is 3, but must be 4");
  requireFailure(launch(1.0F, glblasArray(before.data(), 8), part(8), part(16)), "x is the host address");
  requireFailure(launch(1.0F, glblas::Vector(crampedHandle(), 8), part(8), part(16)),
                 "x belongs to another handle");
  requireFailure(glblasKernelLaunch(kernel.get(), -1, 0, nullptr), "n is -1");
  requireFailure(glblasKernelLaunch(kernel.get(), 8, 4, nullptr), "arguments is NULL");
  requireFailure(glblasKernelLaunch(nullptr, 8, 0, nullptr), "must come from glblasKernelCreate");
  float result = 0;
  requireFailure(glblasReductionLaunch(kernel.get(), 8, &result, 0, nullptr),
                 "launched with glblasKernelLaunch");
  kernel(0, 1.0F, part(0), part(8), part(16));
  REQUIRE(memory.download() == before);
}

TEST_CASE("a kernel ends once, alone or with its handle", "[handles]") {
  glblasHandle_t handle = nullptr;
  glblas::check(glblasCreate(&handle, 0, 0));
  std::array<glblasKernel_t, 2> kernels{};
  for (glblasKernel_t& kernel : kernels)
    glblas::check(glblasKernelCreate(handle, &kernel, "out y", "void element(int i) {}"));
  glblas::check(glblasKernelDestroy(kernels[0]));
  requireFailure(glblasKernelDestroy(kernels[0]), "not have been destroyed");
  glblas::check(glblasDestroy(handle));
  requireFailure(glblasKernelLaunch(kernels[1], 0, 0, nullptr), "not have been destroyed");
  REQUIRE(glblasKernelDestroy(nullptr) == GLBLAS_STATUS_SUCCESS);
}
