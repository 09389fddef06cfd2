// A sweep starts at the end where the last one over its largest operand stopped, which is still in cache.
#pragma once

#include <unordered_set>

#include "pipeline/pass.h"

namespace glblas::pipeline {

class Sweeps {
 public:
  /// Also notes where the pass will end.
  bool startsAtTop(const Pass& pass) {
    constexpr int64_t kAlwaysCachedBytes = int64_t{1} << 24;
    // Freed storage is never taken off the list, and a cache holds far less than this.
    constexpr size_t kMostRemembered = 1024;
    const auto bytesOf = [](const Operand& operand) { return operand.view.bytes(); };
    const Operand& largest = *std::ranges::max_element(pass.operands(), {}, bytesOf);
    if (bytesOf(largest) < kAlwaysCachedBytes) return false;
    if (endedAtTop_.size() > kMostRemembered) endedAtTop_.clear();
    const bool atTop = endedAtTop_.contains(largest.view.storage->serial());
    for (const Operand& operand : pass.operands()) {
      if (atTop) {
        endedAtTop_.erase(operand.view.storage->serial());
      } else {
        endedAtTop_.insert(operand.view.storage->serial());
      }
    }
    return atTop;
  }

 private:
  std::unordered_set<uint64_t> endedAtTop_;
};

}  // namespace glblas::pipeline
