// Copies between host matrices, on several threads when they are large: one core cannot fill the bus.
#pragma once

#include <functional>
#include <vector>

#include "core/view.h"
#include "runtime/signal.h"
#include "runtime/thread.h"

namespace glblas {

/// A column-major matrix in host memory.
struct HostMatrix {
  char* data = nullptr;
  int64_t leading = 0;

  [[nodiscard]] HostMatrix from(int64_t row, int64_t col) const {
    return {data + (row + col * leading) * kFloatBytes, leading};
  }
};

/// One caller at a time.
class HostCopier {
 public:
  HostCopier() = default;
  HostCopier(const HostCopier&) = delete;
  HostCopier& operator=(const HostCopier&) = delete;
  ~HostCopier();

  void copy(HostMatrix destination, HostMatrix source, int64_t rows, int64_t cols);

 private:
  void startThreads();
  void takeParts();
  void copyElements(Span elements) const;

  HostMatrix destination_;
  HostMatrix source_;
  int64_t rows_ = 0;
  int64_t elements_ = 0;
  std::atomic<int64_t> untakenParts_{0};
  std::atomic<int64_t> unfinishedParts_{0};
  std::atomic<bool> isClosing_{false};
  Signal work_;
  Signal done_;
  std::vector<Thread> threads_;
};

}  // namespace glblas
