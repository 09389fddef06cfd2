#include "runtime/host_copier.h"

#include <algorithm>
#include <cstring>
#include <thread>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace glblas {
namespace {

constexpr int64_t kPartFloats = int64_t{1} << 16;
constexpr unsigned kMostThreads = 12;
/// A copy this large leaves the cache anyway.
constexpr int64_t kUncachedFloats = int64_t{1} << 20;

/// An ordinary store first reads the line that it replaces, which is a third of a copy's traffic.
void copyPastCache(char* to, const char* from, size_t bytes) {
  size_t done = 0;
#ifdef __SSE2__
  constexpr size_t kLine = 64;
  done = std::min(bytes, -reinterpret_cast<uintptr_t>(to) % kLine);
  std::memcpy(to, from, done);
  for (const size_t end = bytes - (bytes - done) % kLine; done < end; done += sizeof(__m128i)) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(to + done),
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + done)));
  }
  _mm_sfence();
#endif
  std::memcpy(to + done, from + done, bytes - done);
}

}  // namespace

HostCopier::~HostCopier() {
  isClosing_ = true;
  work_.notify();
  for (Thread& thread : threads_) thread.join();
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
  static const unsigned withCaller =
      std::min((3 * std::thread::hardware_concurrency() + 2) / 4, kMostThreads);
  threads_.reserve(withCaller);
  while (threads_.size() + 1 < withCaller) {
    threads_.emplace_back("glblas-copy", [this] {
      while (!isClosing_) {
        takeParts();
        work_.waitUntil([&] { return untakenParts_ > 0 || isClosing_; });
      }
    });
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
  // Each run ends in a fence, which a short one does not repay.
  const bool skipsCache = elements_ >= kUncachedFloats && rows_ >= kPartFloats / 32;
  for (int64_t left = elements.count(); left > 0; row = 0, ++col) {
    const int64_t run = std::min(left, rows_ - row);
    char* to = destination_.from(row, col).data;
    const char* from = source_.from(row, col).data;
    if (skipsCache) {
      copyPastCache(to, from, bytesOf(run));
    } else {
      std::memcpy(to, from, bytesOf(run));
    }
    left -= run;
  }
}

}  // namespace glblas
