// glblasMallocHost, glblasMemcpyAsync, and large copies from ordinary memory.
#include <algorithm>
#include <numeric>

#include "fixture.h"

TEST_CASE("queued copies in both directions keep their order and touch only their own floats") {
  const glblas::Handle& handle = handleFor(GENERATE(false, true));
  constexpr int kLength = 1501;
  Floats onHost(kLength);
  Floats onDevice(kLength);
  std::iota(onHost.begin(), onHost.end(), 0.0F);
  std::iota(onDevice.begin(), onDevice.end(), 2000.0F);
  glblas::HostVector host(handle, kLength);
  std::ranges::copy(onHost, host.span().begin());
  glblas::Vector device(handle, onDevice);
  std::minstd_rand generator(7);
  for (int copy = 1; copy <= 120; ++copy) {
    const size_t count = generator() % (copy % 3 == 0 ? 700 : 10);
    const size_t hostStart = generator() % (kLength - count + 1);
    const size_t deviceStart = generator() % (kLength - count + 1);
    float* hostPart = host.span().data() + hostStart;
    float* devicePart = device.data() + deviceStart;
    if (generator() % 2 == 0) {
      glblas::check(glblasMemcpyAsync(devicePart, hostPart, count * sizeof(float), glblasMemcpyInfer));
      std::copy_n(onHost.data() + hostStart, count, onDevice.data() + deviceStart);
    } else {
      glblas::check(glblasMemcpyAsync(hostPart, devicePart, count * sizeof(float), glblasMemcpyInfer));
      std::copy_n(onDevice.data() + deviceStart, count, onHost.data() + hostStart);
    }
    if (copy % 20 != 0) continue;
    handle.sync();
    requireSameBits(host.span(), onHost);
    requireSameBits(device.download(), onDevice);
  }
}

TEST_CASE("a copy that may not be left queued is done on return", "[handles]") {
  constexpr int kLength = 4096;
  glblas::Vector device(usualHandle(), kLength);
  glblas::HostVector own(usualHandle(), kLength);
  glblas::HostVector foreign(crampedHandle(), kLength);
  Floats ordinary(kLength);
  unsigned seed = 0;
  for (const std::span<float> host : {own.span(), foreign.span(), std::span(ordinary)}) {
    const auto copy = host.data() == own.span().data() ? glblasMemcpy : glblasMemcpyAsync;
    const Floats values = smallIntegers(kLength, ++seed);
    std::ranges::copy(values, host.begin());
    glblas::check(copy(device.data(), host.data(), host.size_bytes(), glblasMemcpyHostToDevice));
    std::ranges::fill(host, -1.0F);
    glblas::check(copy(host.data(), device.data(), host.size_bytes(), glblasMemcpyDeviceToHost));
    requireSameBits(host, values);
  }
}

TEST_CASE("host memory may be read by a strided copy, or freed, while a copy is queued") {
  const glblas::Vector source(usualHandle(), Floats{1, 2, 3, 4, 5, 6, 7, 8});
  glblas::Vector target(usualHandle(), 8);
  {
    glblas::HostVector host(usualHandle(), 8);
    source.downloadAsync(host.span());
    glblas::check(glblasSetVector(4, sizeof(float), host.span().data(), 2, target.data(), 1));
    glblas::check(glblasMemcpyAsync(target.data() + 4, host.span().data() + 4, 16, glblasMemcpyInfer));
  }
  REQUIRE(target.download() == Floats{1, 3, 5, 7, 5, 6, 7, 8});
}

TEST_CASE("a copy large enough for several threads and slots arrives whole") {
  Floats values((5 << 20) + 3);
  std::iota(values.begin(), values.end(), 0.0F);
  const glblas::Vector device(usualHandle(), values);
  REQUIRE(std::memcmp(device.download().data(), values.data(), values.size() * sizeof(float)) == 0);
  glblas::HostVector host(usualHandle(), device.size());
  device.download(host.span());
  REQUIRE(std::memcmp(host.span().data(), values.data(), host.span().size_bytes()) == 0);
}

TEST_CASE("misuse of host memory is refused") {
  glblas::Vector device(usualHandle(), 16);
  auto* host = static_cast<float*>(glblasMallocHost(usualHandle().get(), 32));
  REQUIRE(host != nullptr);
  requireFailure(glblasMemcpyAsync(host + 1, device.data(), 32, glblasMemcpyInfer), "dst spans 8 floats",
                 GLBLAS_STATUS_DIMENSION_OVERFLOW);
  requireFailure(glblasMemcpyAsync(device.data(), host, 6, glblasMemcpyInfer), "bytes is 6");
  requireFailure(glblasSscal(8, 2, host, 1), "host address");
  requireFailure(glblasFree(host), "host address");
  requireFailure(glblasFreeHost(host + 1), "glblasMallocHost gave");
  requireFailure(glblasFreeHost(device.data()), "glblasMallocHost gave");
  glblas::check(glblasFreeHost(host));
  requireFailure(glblasFreeHost(host), "has not been freed");
  REQUIRE(glblasFreeHost(nullptr) == GLBLAS_STATUS_SUCCESS);
  REQUIRE(glblasMallocHost(nullptr, 4) == nullptr);
  REQUIRE(glblasMallocHost(usualHandle().get(), SIZE_MAX) == nullptr);
  REQUIRE(std::strstr(glblasGetLastError(), "largest allocation") != nullptr);
}
