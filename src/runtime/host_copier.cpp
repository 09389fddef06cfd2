#include "runtime/host_copier.h"

#include <algorithm>
#include <cstring>

#include "runtime/thread.h"

namespace glblas {
namespace {

constexpr int64_t kPartFloats = int64_t{1} << 16;
constexpr unsigned kMostThreads = 8;

}  // namespace

HostCopier::~HostCopier() {
  isClosing_ = true;
  work_.notify();
  for (std::thread& thread : threads_) thread.join();
}

void HostCopier::copy(HostMatrix destination, HostMatrix source, int64_t rows, int64_t cols) {
  destination_ = destination;
  source_ = source;
  elements_ = rows * cols;
  rows_ = destination.leading == rows && source.leading == rows ? elements_ : rows;
  const int64_t parts = ceilDiv(elements_, kPartFloats);
  if (parts <= 2) {
    copyElements({0, elements_ - 1});
    return;
  }
  if (threads_.empty()) startThreads();
  unfinishedParts_ = parts;
  untakenParts_ = parts;
  work_.notify();
  takeParts();
  done_.waitUntil([&] { return unfinishedParts_ == 0; });
}

void HostCopier::startThreads() {
  static const unsigned withCaller = std::min(std::thread::hardware_concurrency() / 2 + 1, kMostThreads);
  threads_.reserve(withCaller);
  while (threads_.size() + 1 < withCaller) {
    threads_.push_back(startThread("glblas-copy", [this] {
      while (!isClosing_) {
        takeParts();
        work_.waitUntil([&] { return untakenParts_ > 0 || isClosing_; });
      }
    }));
  }
}

void HostCopier::takeParts() {
  for (int64_t left = untakenParts_; left > 0;) {
    if (!untakenParts_.compare_exchange_weak(left, left - 1)) continue;
    copyElements({(left - 1) * kPartFloats, std::min(left * kPartFloats, elements_) - 1});
    if (--unfinishedParts_ == 0) done_.notify();
    left = untakenParts_;
  }
}

void HostCopier::copyElements(Span elements) const {
  int64_t row = elements.first % rows_;
  int64_t col = elements.first / rows_;
  for (int64_t left = elements.count(); left > 0; row = 0, ++col) {
    const int64_t run = std::min(left, rows_ - row);
    std::memcpy(destination_.from(row, col).data, source_.from(row, col).data, bytesOf(run));
    left -= run;
  }
}

}  // namespace glblas
