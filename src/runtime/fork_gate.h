// A forked child runs the drivers' exit handlers, which hang on any lock that was held when it was copied.
// So a fork waits until no thread of glblas is inside a driver, and keeps them out until it is done.
#pragma once

namespace glblas {

/// Lives for as long as its thread may call a driver. Making one waits for any fork in progress.
class InsideDriver {
 public:
  InsideDriver();
  InsideDriver(const InsideDriver&) = delete;
  InsideDriver& operator=(const InsideDriver&) = delete;
  ~InsideDriver();
};

/// The handlers for before a fork and, in the parent, after it.
void closeForkGate();
void openForkGate();

}  // namespace glblas
