// Runs a few small programs again and again, with a fault at another point each time.
#pragma once

#include <functional>

namespace trust {

/// True once in a round: at the first call stack that has not had its fault yet.
bool isFaultDue();

/// Rounds go on until one meets no new point. In each, a call gives the right answer or a failure whose
/// sentence has `words`, and destroying the handle frees everything. `afterRound` follows each.
void injectAtEachPoint(const char* words, const std::function<void()>& afterRound = [] {});

}  // namespace trust
