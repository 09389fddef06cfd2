#include "pipeline/hazards.h"

#include <algorithm>
#include <span>
#include <utility>

namespace glblas::pipeline {
namespace {

/// Past this many ranges of one storage, a barrier is cheaper than the search.
constexpr size_t kMostRanges = 64;

/// Freed storage stays on record, so past this many a barrier lets all be forgotten.
constexpr size_t kMostStorages = 512;

}  // namespace

Barrier Hazards::barrierBefore(const Operand& operand, Span range, bool isTarget,
                               const Accesses& earlier) const {
  // OpenGL orders a store after earlier ones only by the barrier for images.
  const bool followsOwnLoad = operand.isUpdated && fetchBarrierOrdersUpdates_;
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

Barrier Hazards::admit(const Pass& pass, Barrier least) {
  struct Use {
    Span range;
    Accesses* accesses;
  };
  Barrier barrier = least;
  if (accesses_.size() > kMostStorages) {
    accesses_.clear();
    barrier = Barrier::kStores;
  }
  SmallList<Use, Pass::kMaxOperands> uses;
  for (const Operand& operand : pass.operands()) {
    const bool isTarget = uses.size() < pass.variant.targets;
    const Use& use = uses.add({operand.texels(), &accesses_[operand.view.storage->serial()]});
    barrier = std::max(barrier, barrierBefore(operand, use.range, isTarget, upToDate(*use.accesses)));
  }
  clear(barrier);
  for (size_t slot = 0; slot < uses.size(); ++slot) {
    const bool isTarget = slot < pass.variant.targets;
    Accesses& accesses = upToDate(*uses[slot].accesses);
    std::vector<Span>& list = isTarget ? accesses.writes : accesses.reads;
    if (list.empty() || list.back() != uses[slot].range) list.push_back(uses[slot].range);
    if (isTarget) accesses.visibleWrites = std::min(accesses.visibleWrites, list.size() - 1);
  }
  return barrier;
}

void Hazards::clear(Barrier barrier) {
  if (barrier >= Barrier::kLoads) ++loadBarriers_;
  if (barrier >= Barrier::kStores) ++storeBarriers_;
}

Hazards::Accesses& Hazards::upToDate(Accesses& accesses) const {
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
