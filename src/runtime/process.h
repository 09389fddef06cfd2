// Fork, exit and the dynamic loader: the times at which a GL driver cannot be used.
//
// Drivers and LLVM register exit handlers whenever they first need something, and crash if they are used
// after one has run. So glblas keeps its own handler newer than theirs: it runs first, finishes the queued
// work, and has every later call refused.
#pragma once

#include <glblas.h>

#include <functional>

namespace glblas {

/// Stands for one user of a driver, and says what an exit asks of it.
class ExitDuty {
 public:
  struct Steps {
    std::function<void()> catchUp;  ///< Waits until the driver has been given all queued work.
    std::function<void()> retire;   ///< Finishes that work, and never calls the driver again.
  };

  /// Fails where this process or thread cannot start a driver.
  explicit ExitDuty(Steps steps);
  ExitDuty(const ExitDuty&) = delete;
  ExitDuty& operator=(const ExitDuty&) = delete;
  ~ExitDuty();

 private:
  Steps steps_;
};

/// Call after a driver has done something new, for which it may have registered an exit handler.
void renewExitHandler();

/// Inside dlclose, which cannot wait for a worker, leaves `release(what)` to another thread and gives true.
bool defersPastLoader(glblasStatus_t (*release)(void*), void* what);

/// Fails once the drivers have been left, and in the child of a process that has used one.
void requireUsableProcess();
/// Call after queueing work. The next exit handler may be a driver's, so a call from one leaves none queued.
void catchUpIfThreadIsEnding();
bool isExiting();
[[noreturn]] void failAsExiting();

}  // namespace glblas
