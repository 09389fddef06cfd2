// Events.
#include <chrono>
#include <thread>

#include "fixture.h"

TEST_CASE("events bracket work, within the time that the host saw") {
  glblas::Vector x(usualHandle(), 1 << 18);
  glblas::Vector y(usualHandle(), 1 << 18);
  const glblas::Event start(usualHandle());
  const glblas::Event middle(usualHandle());
  const glblas::Event end(usualHandle());
  for (int round = 0; round < 3; ++round) {
    const auto before = std::chrono::steady_clock::now();
    start.record();
    glblas::axpy(1, x, y);
    middle.record();
    glblas::axpy(1, x, y);
    end.record();
    const float whole = end.millisecondsSince(start);
    const std::chrono::duration<float, std::milli> onHost = std::chrono::steady_clock::now() - before;
    REQUIRE(middle.millisecondsSince(start) > 0);
    REQUIRE(middle.millisecondsSince(start) < whole);
    REQUIRE(whole <= onHost.count());
    REQUIRE(start.millisecondsSince(end) == -whole);
    REQUIRE(start.millisecondsSince(start) == 0);
  }
}

TEST_CASE("an event that is done, by any way of waiting, has the copies before it behind it") {
  constexpr int kLength = 5003;
  glblas::Vector x(usualHandle(), Floats(kLength, 1));
  glblas::Vector y(usualHandle(), kLength);
  glblas::HostVector host(usualHandle(), kLength);
  const glblas::Event event(usualHandle());
  REQUIRE(event.isDone());
  event.wait();
  for (int round = 1; round <= 60; ++round) {
    glblas::axpy(1, x, y);
    y.downloadAsync(host.span());
    event.record();
    glblas::axpy(1, y, x);
    glblas::axpy(-1, y, x);
    if (round % 3 == 0) event.wait();
    if (round % 3 == 1) usualHandle().sync();
    while (round % 3 == 2 && !event.isDone()) std::this_thread::yield();
    REQUIRE(event.isDone());
    requireSameBits(host.span(), Floats(kLength, static_cast<float>(round)));
  }
}

TEST_CASE("misuse of an event is refused", "[handles]") {
  const glblas::Event recorded(usualHandle());
  const glblas::Event foreign(crampedHandle());
  recorded.record();
  foreign.record();
  glblasEvent_t event = nullptr;
  glblas::check(glblasEventCreate(usualHandle().get(), &event));
  float time = -1;
  requireFailure(glblasEventElapsedTime(&time, recorded.get(), event), "end has never been recorded");
  requireFailure(glblasEventElapsedTime(&time, recorded.get(), foreign.get()), "another handle");
  requireFailure(glblasEventElapsedTime(nullptr, recorded.get(), recorded.get()), "milliseconds is NULL");
  REQUIRE(time == -1);
  requireFailure(glblasEventQuery(event, nullptr), "isDone is NULL");
  requireFailure(glblasEventCreate(usualHandle().get(), nullptr), "event is NULL");
  requireFailure(glblasKernelDestroy(reinterpret_cast<glblasKernel_t>(event)),
                 "must come from glblasKernelCreate");
  glblas::check(glblasEventRecord(event));
  glblas::check(glblasEventDestroy(event));
  requireFailure(glblasEventRecord(event), "not have been destroyed");
  requireFailure(glblasEventDestroy(event), "not have been destroyed");
  REQUIRE(glblasEventDestroy(nullptr) == GLBLAS_STATUS_SUCCESS);
}
