// Copies between views of host memory, on several threads when they are large: one core cannot fill the bus.
#pragma once

#include <vector>

#include "core/view.h"
#include "host/signal.h"
#include "host/thread.h"

namespace glblas {

/// A view whose addresses count from `start`.
struct HostView {
  char* start = nullptr;
  View view;

  [[nodiscard]] HostView block(int64_t row, int64_t col, int64_t rows, int64_t cols) const {
    return {start, view.block(row, col, rows, cols)};
  }
};

/// One caller at a time.
class HostCopier {
 public:
  HostCopier() = default;
  HostCopier(const HostCopier&) = delete;
  HostCopier& operator=(const HostCopier&) = delete;
  ~HostCopier();

  /// Touches only the elements of `to`. Both are one vector, or one matrix with contiguous columns.
  void copy(const HostView& to, const HostView& from);

 private:
  void startThreads();
  void takeParts();
  void copyPlaces(Span places) const;

  HostView to_;
  HostView from_;
  /// Work is dealt out in places, of which every column has this many, whether or not they hold elements.
  int64_t height_ = 0;
  int64_t places_ = 0;
  int64_t partPlaces_ = 0;
  std::atomic<int64_t> untakenParts_{0};
  std::atomic<int64_t> unfinishedParts_{0};
  std::atomic<bool> isClosing_{false};
  Signal work_;
  Signal done_;
  std::vector<Thread> threads_;
};

}  // namespace glblas
