#include "pipeline/hazards.h"

#include <algorithm>
#include <span>

namespace glblas::pipeline {
namespace {

/// Past this many ranges of one storage, a barrier is cheaper than the search.
constexpr size_t kMostRanges = 64;

Barrier barrierBefore(const Operand& operand, Span range, bool isTarget, bool followsOwnLoad,
                      const Storage::Accesses& earlier) {
  const auto meets = [&](std::span<const Span> others) {
    return std::ranges::any_of(others, [&](const Span& other) { return other.meets(range); });
  };
  if (earlier.reads.size() + earlier.writes.size() >= kMostRanges || (isTarget && meets(earlier.reads))) {
    return Barrier::kStores;
  }
  if (operand.view.storage->isBuffer() || (isTarget && !followsOwnLoad)) {
    return meets(earlier.writes) ? Barrier::kStores : Barrier::kNone;
  }
  // A store that follows its own load also follows the store that this load sees.
  return meets(std::span(earlier.writes).subspan(earlier.visibleWrites)) ? Barrier::kLoads : Barrier::kNone;
}

}  // namespace

Barrier Hazards::admit(const Pass& pass, Barrier least) {
  SmallList<Span, Pass::kMaxOperands> ranges;
  Barrier barrier = least;
  for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
    const Operand& operand = pass.operands[slot];
    ranges.add(operand.texels());
    // OpenGL orders a store after earlier ones only by the barrier for images.
    const bool followsOwnLoad = operand.isUpdated && fetchBarrierOrdersUpdates_;
    barrier = std::max(barrier, barrierBefore(operand, ranges[slot], slot < pass.targets, followsOwnLoad,
                                              accessesOf(operand)));
  }
  clear(barrier);
  for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
    Storage::Accesses& accesses = accessesOf(pass.operands[slot]);
    std::vector<Span>& list = slot < pass.targets ? accesses.writes : accesses.reads;
    if (list.empty() || list.back() != ranges[slot]) list.push_back(ranges[slot]);
    if (slot < pass.targets) accesses.visibleWrites = std::min(accesses.visibleWrites, list.size() - 1);
  }
  return barrier;
}

void Hazards::clear(Barrier barrier) {
  if (barrier >= Barrier::kLoads) ++loadBarriers_;
  if (barrier >= Barrier::kStores) ++storeBarriers_;
}

Storage::Accesses& Hazards::accessesOf(const Operand& operand) const {
  Storage::Accesses& accesses = operand.view.storage->accesses();
  if (std::exchange(accesses.storeBarriers, storeBarriers_) != storeBarriers_) {
    accesses.reads.clear();
    accesses.writes.clear();
  }
  if (std::exchange(accesses.loadBarriers, loadBarriers_) != loadBarriers_) {
    accesses.visibleWrites = accesses.writes.size();
  }
  return accesses;
}

}  // namespace glblas::pipeline
