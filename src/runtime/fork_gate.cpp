#include "runtime/fork_gate.h"

#include <thread>

#include "host/signal.h"
#include "host/thread.h"

namespace glblas {
namespace {

std::atomic<int> forksInProgress{0};
std::atomic<int> threadsInsideDrivers{0};
thread_local bool isInsideDriver = false;
Signal forkEnded;

}  // namespace

InsideDriver::InsideDriver() {
  for (++threadsInsideDrivers; forksInProgress > 0; ++threadsInsideDrivers) {
    --threadsInsideDrivers;
    forkEnded.waitUntil([] { return forksInProgress == 0; });
  }
  isInsideDriver = true;
}

InsideDriver::~InsideDriver() {
  isInsideDriver = false;
  --threadsInsideDrivers;
}

void closeForkGate() {
  ++forksInProgress;
  // A driver that forks does so to run another program.
  if (isInsideDriver) return;
  const NoCancellation noCancellation;
  // The wait has an end, because the forking thread may hold a lock that a driver needs.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (threadsInsideDrivers > 0 && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::microseconds(100));
}

void openForkGate() {
  --forksInProgress;
  forkEnded.notify();
}

}  // namespace glblas
