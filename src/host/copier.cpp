#include "host/copier.h"

#include <algorithm>
#include <cstring>
#include <thread>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/error.h"

namespace glblas {
namespace {

constexpr int64_t kPartBytes = int64_t{1} << 18;
constexpr unsigned kMostThreads = 12;
/// A copy this large leaves the cache anyway.
constexpr int64_t kUncachedBytes = int64_t{1} << 22;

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

/// Makes each column one run of memory, and as long as it can be.
void arrangeInRuns(View& to, View& from) {
  const auto isSolid = [](const View& view) {
    return !view.isPacked() && view.stride[kRows] == 1 && view.stride[kCols] == view.rows();
  };
  if (to.cols() == 1 && (to.stride[kRows] != 1 || from.stride[kRows] != 1)) {
    to = to.transposed();
    from = from.transposed();
  } else if (!to.isBanded() && isSolid(to) && isSolid(from)) {
    for (View* view : {&to, &from}) *view = View::vector(view->type, view->cells()).in(nullptr, view->offset);
  }
}

}  // namespace

HostCopier::~HostCopier() {
  isClosing_ = true;
  work_.notify();
  for (Thread& thread : threads_) thread.join();
}

void HostCopier::copy(const HostView& to, const HostView& from) {
  to_ = to;
  from_ = from;
  View& shape = to_.view;
  arrangeInRuns(shape, from_.view);
  height_ = std::min(shape.rows(), shape.maxDiagonal - shape.minDiagonal + 1);
  places_ = height_ * shape.cols();
  partPlaces_ = kPartBytes / shape.type.bytes();
  const int64_t parts = ceilDiv(places_, partPlaces_);
  if (parts <= 2) {
    copyPlaces({0, places_ - 1});
    return;
  }
  if (threads_.empty()) startThreads();
  unfinishedParts_ = parts;
  untakenParts_ = parts;
  work_.notify();
  takeParts();
  done_.waitUntil([&] { return unfinishedParts_ == 0; });
}

void HostCopier::startThreads() try {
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
} catch (const Error&) {
  // The caller takes the parts that no other thread does.
}

void HostCopier::takeParts() {
  for (int64_t left = untakenParts_; left > 0;) {
    if (!untakenParts_.compare_exchange_weak(left, left - 1)) continue;
    copyPlaces({(left - 1) * partPlaces_, std::min(left * partPlaces_, places_) - 1});
    if (--unfinishedParts_ == 0) done_.notify();
    left = untakenParts_;
  }
}

void HostCopier::copyPlaces(Span places) const {
  const View& shape = to_.view;
  const int64_t bytes = shape.type.bytes();
  // Each run ends in a fence, which a short one does not repay.
  const bool skipsCache = places_ * bytes >= kUncachedBytes && height_ >= partPlaces_ / 32;
  int64_t place = places.first % height_;
  for (int64_t col = places.first / height_, left = places.count(); left > 0; place = 0, ++col) {
    const int64_t taken = std::min(left, height_ - place);
    left -= taken;
    const int64_t row = std::max<int64_t>(col + shape.minDiagonal, 0) + place;
    const int64_t run = std::min(taken, std::min(shape.rows(), col + shape.maxDiagonal + 1) - row);
    if (run <= 0) continue;
    char* to = to_.start + shape.addressOf(row, col) * bytes;
    const char* from = from_.start + from_.view.addressOf(row, col) * bytes;
    if (skipsCache) {
      copyPastCache(to, from, shape.type.bytesOf(run));
    } else {
      std::memcpy(to, from, shape.type.bytesOf(run));
    }
  }
}

}  // namespace glblas
