// Calls that BLAS libraries get wrong or that the native routines refuse, with their right answers.
#include <dlfcn.h>
#include <sys/wait.h>

#include <cmath>
#include <csignal>
#include <limits>
#include <numeric>
#include <thread>

#include "fixture.h"

extern "C" void sscal_(const int* n, const float* alpha, float* x, const int* incx);

namespace glblas::dropin {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kInfinity = std::numeric_limits<float>::infinity();

/// c = a b + beta c, all n x n.
void multiplySquares(int n, const float* a, const float* b, float beta, float* c) {
  cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, a, n, b, n, beta, c, n);
}

Floats counting(size_t count) {
  Floats values(count);
  std::iota(values.begin(), values.end(), 1.F);
  return values;
}

Floats identity(size_t order) {
  Floats values(order * order);
  for (size_t index = 0; index < order; ++index) values[index * (order + 1)] = 1;
  return values;
}

bool multipliesRightly() {
  Floats c(81, 1);
  Floats expected = counting(81);
  multiplySquares(9, expected.data(), identity(9).data(), 2, c.data());
  for (float& value : expected) value += 2;
  return c == expected;
}

/// The child's status from waitpid.
template <class Body>
int statusOfChild(const Body& body) {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGABRT, SIG_DFL);
    alarm(30);
    _exit(body() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

/// Runs `call` on one array, on the host and then on the device.
template <class Call>
void expectChange(const Floats& before, const Floats& after, const Call& call) {
  for (const bool isOnDevice : {false, true}) {
    INFO("on the device: " << isOnDevice);
    Memory array(before, isOnDevice);
    expectGl([&] { call(array.data()); });
    CHECK(array.values() == after);
  }
}

TEST_CASE("operands that need not be read are not", "[cases]") {
  const Floats a{1, 2, 3, 4};
  const Floats b{5, 6, 7, 8};
  expectChange({kNan, kNan, kInfinity, kNan}, {23, 34, 31, 46},
               [&](float* c) { multiplySquares(2, a.data(), b.data(), 0, c); });
  expectChange({3}, {6}, [](float* c) {
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 0, nullptr, 1, nullptr, 1, 2, c, 1);
  });
  expectChange({kNan, 7, kNan}, {0, 7, 0}, [](float* y) {
    cblas_sgemv(CblasColMajor, CblasNoTrans, 2, 1, 0, nullptr, 2, nullptr, 1, 0, y, -2);
  });
  expectChange({3}, {3}, [](float* y) {
    cblas_sgemv(CblasColMajor, CblasNoTrans, 1, 0, 1, nullptr, 1, nullptr, 1, 2, y, 1);
  });
  const Floats triangle{kNan, 3, kNan, kNan};
  expectChange({2, 9}, {4, 6}, [&](float* x) {
    cblas_strsm(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasUnit, 2, 1, 2, triangle.data(), 2, x,
                2);
  });
}

TEST_CASE("special values get Netlib's answers, across tiles too", "[cases]") {
  Floats x{kNan, kInfinity, 1};
  expectGl([&] { cblas_sscal(3, 0, x.data(), 1); });
  CHECK((std::isnan(x[0]) && std::isnan(x[1]) && x[2] == 0));
  expectGl([&] {
    CHECK(cblas_snrm2(2, Floats{3, 4}.data(), -1) == 5);
    CHECK(cblas_sasum(2, Floats{3, 4}.data(), -1) == 0);
    CHECK(cblas_isamax(0, nullptr, 1) == 0);
    CHECK(cblas_sdsdot(0, 0.5, nullptr, 1, nullptr, 1) == 0.5);
    x.assign(100, 0);
    x[5] = 0x3p100;
    x[95] = -0x4p100;
    CHECK(cblas_snrm2(100, x.data(), 1) == 0x5p100);
    x[5] = 0x4p100;
    CHECK(cblas_isamax(100, x.data(), 1) == 5);
    x[5] = 1e8;
    x[50] = 1;
    x[95] = -1e8;
    CHECK(cblas_sdsdot(100, 0.5, x.data(), 1, &x[50], 0) == 1.5);
    x[5] = kInfinity;
    x[40] = x[90] = kNan;
    CHECK(cblas_isamax(100, x.data(), 1) == 40);
    CHECK(std::isnan(cblas_snrm2(100, x.data(), 1)));
  });
}

TEST_CASE("a zero increment on an output gives the sequential answer", "[cases]") {
  expectChange({1, 2, 3, 10}, {1, 2, 3, 22}, [](float* x) { cblas_saxpy(3, 2, x, 1, x + 3, 0); });
  // Each 1 is lost to rounding. Their sum would not be.
  expectChange({1, 1, 0x1p24}, {1, 1, 0x1p24}, [](float* x) { cblas_saxpy(2, 1, x, 1, x + 2, 0); });
  expectChange({1, 2, 3, 10}, {1, 2, 3, 3}, [](float* x) { cblas_scopy(3, x, 1, x + 3, 0); });
  expectChange({1, 2, 3, 10}, {1, 2, 3, 1}, [](float* x) { cblas_scopy(3, x, -1, x + 3, 0); });
  expectChange({1, 2, 3, 10}, {10, 1, 2, 3}, [](float* x) { cblas_sswap(3, x, 1, x + 3, 0); });
  expectChange({1, 2, 3, 10}, {10, 1, 2, 3}, [](float* x) { cblas_sswap(3, x + 3, 0, x, 1); });
  expectChange({1, 2}, {2, 1}, [](float* x) { cblas_sswap(3, x, 0, x + 1, 0); });
  expectChange({1, 2, 10}, {12, 23, 36}, [](float* x) { cblas_srot(2, x, 1, x + 2, 0, 2, 1); });
}

TEST_CASE("outputs that share elements are computed in order", "[cases]") {
  expectChange({1, 2, 3, 4}, {2, 3, 4, 1}, [](float* x) { cblas_sswap(3, x, 1, x + 1, 1); });
  expectChange({1, 2, 3}, {4, 9, 3}, [](float* x) { cblas_srot(2, x, 1, x + 1, 1, 2, 1); });
  expectChange({1, 2}, {1, 2}, [](float* x) { cblas_sswap(2, x, 1, x, 1); });
  expectChange({1, 2}, {3, 6}, [](float* x) { cblas_srot(2, x, 1, x, 1, 2, 1); });
}

TEST_CASE("an input that overlaps the output is read first", "[cases]") {
  const Floats values = counting(81);
  Floats shifted = values;
  std::copy_n(values.begin(), 80, shifted.begin() + 1);
  expectChange(values, shifted, [](float* x) { cblas_scopy(80, x, 1, x + 1, 1); });
  expectChange(values, {values.rbegin(), values.rend()}, [](float* x) { cblas_scopy(81, x, 1, x, -1); });
  expectChange({1, 2, 3}, {3, 6, 9}, [](float* x) { cblas_saxpy(3, 2, x, 1, x, 1); });
  Floats squared(81);
  expectGl([&] { multiplySquares(9, values.data(), values.data(), 0, squared.data()); });
  CHECK(squared[0] == 1 * 1 + 10 * 2 + 19 * 3 + 28 * 4 + 37 * 5 + 46 * 6 + 55 * 7 + 64 * 8 + 73 * 9);
  expectChange(values, squared, [](float* a) { multiplySquares(9, a, a, 0, a); });
  expectChange({1, 2, 3, 4}, {2, 4, 5, 8},
               [](float* a) { cblas_sger(CblasColMajor, 2, 2, 1, a, 1, a, 1, a, 2); });
}

TEST_CASE("a band that overlaps the output is read first", "[cases]") {
  Floats band(12, 1);
  Floats summed = band;
  std::ranges::copy(Floats{2, 3, 3, 2}, summed.begin() + 4);
  expectChange(band, summed, [](float* a) {
    cblas_sgbmv(CblasColMajor, CblasNoTrans, 4, 4, 1, 1, 1, a, 3, Floats(4, 1).data(), 1, 0, a + 4, 1);
  });
}

TEST_CASE("a device scalar beside host arrays has its own handle compute", "[cases]") {
  glblasHandle_t handle = newHandle();
  {
    Memory alpha({2}, true, handle);
    Floats x{3};
    const int one = 1;
    // After this the drop-in's own handle has a tile, so only a new handle allocates one.
    expectGl([&] { cblas_sscal(1, 2, x.data(), 1); });
    faults() = {.allocationsLeft = 5};
    expectGl([&] { sscal_(&one, alpha.data(), x.data(), &one); });
    CHECK(faults().allocationsLeft == 4);
    faults() = {};
    CHECK(x[0] == 12);
  }
  CHECK(glblasDestroy(handle) == GLBLAS_STATUS_SUCCESS);
}

TEST_CASE("scalars may be in device memory", "[cases][routing]") {
  for (const bool isOnDevice : {false, true, false}) {
    INFO("on the device: " << isOnDevice);
    Memory pair({0, 2, 9, 9}, isOnDevice);
    float sine = 0;
    cblas_srotg(pair.data(), pair.data() + 1, pair.data() + 2, &sine);
    CHECK(pair.values() == Floats{2, 1, 0, 9});
    CHECK(sine == 1);

    Memory given({1, 1, 2, 9, 9, 9, 9, 9}, isOnDevice);
    float* param = given.data() + 3;
    cblas_srotmg(given.data(), given.data() + 1, given.data() + 2, 1, param);
    CHECK(given.values() == Floats{0.8F, 0.8F, 2.5F, 0, 9, -0.5F, 0.5F, 9});
    Floats xy{2, 1};
    cblas_srotm(1, xy.data(), 1, &xy[1], 1, param);
    CHECK(xy == Floats{2.5F, 0});

    const int one = 1;
    sscal_(&one, pair.data(), xy.data(), &one);
    CHECK(xy[0] == 5);
  }
}

TEST_CASE("device operands are found among calls that are forwarded", "[routing]") {
  // A routine's first call finds the system's BLAS, and later ones take a shortcut to it.
  for (int round = 0; round < 2; ++round) {
    Floats onHost{1, 2};
    CHECK(cblas_sdot(2, onHost.data(), 1, onHost.data(), 1) == 5);
    Memory onDevice({3, 4}, true);
    CHECK(cblas_sdot(2, onHost.data(), 1, onDevice.data(), 1) == 11);
    CHECK(cblas_sdot(2, onDevice.data(), 1, onHost.data(), 1) == 11);
    const glblasAddressRange_t& range = *glblasGetDeviceAddressRange();
    CHECK(range.first <= reinterpret_cast<uintptr_t>(onDevice.data()));
    CHECK(range.end > reinterpret_cast<uintptr_t>(onDevice.data()));
  }
}

TEST_CASE("a host matrix may end at an inaccessible page", "[cases]") {
  const auto page = static_cast<size_t>(getpagesize());
  void* pages = mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  float* end = static_cast<float*>(pages) + page / sizeof(float);
  REQUIRE(mprotect(end, page, PROT_NONE) == 0);
  for (const int n : {2, 20}) {
    const Floats ones(20, 1);
    float* a = end - (5 * (n - 1) + 3);
    std::fill(a, end, 7);
    Floats y(3);
    expectGl([&] {
      cblas_sger(CblasColMajor, 3, n, 1, ones.data(), 1, ones.data(), 1, a, 5);
      cblas_sgemv(CblasColMajor, CblasNoTrans, 3, n, 1, a, 5, ones.data(), 1, 0, y.data(), 1);
    });
    CHECK(y == Floats(3, static_cast<float>(8 * n)));
    for (const float* element = a; element < end; ++element)
      REQUIRE(*element == ((element - a) % 5 < 3 ? 8 : 7));
    // A lower band's last column has one element.
    a = end - (3 * (n - 1) + 1);
    std::fill(a, end, 1);
    Floats x = ones;
    expectGl(
        [&] { cblas_stbmv(CblasColMajor, CblasLower, CblasNoTrans, CblasNonUnit, n, 2, a, 3, x.data(), 1); });
    CHECK(x[static_cast<size_t>(n - 1)] == static_cast<float>(std::min(n, 3)));
  }
  munmap(pages, 2 * page);
}

TEST_CASE("a host buffer is read afresh by every call", "[cases]") {
  for (Floats x{1, 2, 3}; x[0] < 4; ++x[0]) expectGl([&] { CHECK(cblas_sasum(3, x.data(), 1) == x[0] + 5); });
}

TEST_CASE("three tiles of device memory are enough", "[cases]") {
  glblasHandle_t handle = newHandle();
  const Floats values = counting(400);
  {
    Memory a(identity(20), true, handle);
    Floats c(400);
    faults() = {.allocationsLeft = 3};
    expectGl([&] { multiplySquares(20, a.data(), values.data(), 1, c.data()); });
    CHECK(faults().allocationsLeft == 0);
    faults() = {};
    CHECK(c == values);
  }
  CHECK(glblasDestroy(handle) == GLBLAS_STATUS_SUCCESS);
}

TEST_CASE("threads call at once", "[process]") {
  std::array<bool, 4> areRight{};
  expectGl([&] {
    std::vector<std::jthread> threads;
    threads.reserve(areRight.size());
    for (bool& isRight : areRight) threads.emplace_back([&isRight] { isRight = multipliesRightly(); });
  });
  CHECK(std::ranges::count(areRight, false) == 0);
}

TEST_CASE("a forked child gets the right answer from the system's BLAS", "[process]") {
  expectGl([] { CHECK(multipliesRightly()); });
  const std::string log = stderrOf([] { CHECK(statusOfChild(multipliesRightly) == 0); });
  CHECK(mentions(log, "on cpu: this process was forked"));
  expectGl([] { CHECK(multipliesRightly()); });
}

TEST_CASE("a call that nothing can compute says why and aborts", "[process]") {
  Memory x({1, 2}, true);
  int status = 0;
  const std::string log =
      stderrOf([&] { status = statusOfChild([&] { return cblas_sasum(2, x.data(), 1) > 0; }); });
  CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT));
  CHECK(mentions(log, "cblas_sasum n=2 cannot be computed"));
  CHECK(mentions(log, "forked"));
}

TEST_CASE("a bad argument reaches the program's handler with its position", "[errors]") {
  const Callable& gemm = *std::ranges::find(callables(), &kRoutine<indexOf("?gemm")>,
                                            [](const Callable& each) { return &each.routine; });
  const std::array<std::pair<Role, int>, 8> positions{
      {{kTransA, 1}, {kTransB, 2}, {kM, 3}, {kN, 4}, {kK, 5}, {kStepOfA, 8}, {kStepOfB, 10}, {kStepOfC, 13}}};
  Floats c(4, 7);
  for (const auto& [role, position] : positions) {
    NamedArguments named;
    named.integers.fill(2);
    named.integers[kTransA] = named.integers[kTransB] = CblasNoTrans;
    named.integers[role] = isSize(role) ? -1 : 1;
    named.arrays.fill(c.data());
    for (const int layout : {CblasColMajor, CblasRowMajor}) {
      named.layout = layout;
      lastBadArgument() = {};
      stderrOf([&] { gemm.cblas(dlsym(RTLD_DEFAULT, "cblas_sgemm"), named); });
      CHECK(lastBadArgument().first == "cblas_sgemm");
      CHECK(lastBadArgument().second == position + 1);
    }
    stderrOf([&] { gemm.fortran(dlsym(RTLD_DEFAULT, "sgemm_"), named); });
    CHECK(lastBadArgument().first.starts_with("SGEMM "));
    CHECK(lastBadArgument().second == position);
  }
  CHECK(c == Floats(4, 7));
}

}  // namespace
}  // namespace glblas::dropin
