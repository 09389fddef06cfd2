// Which barrier a compute pass needs, from the texels that earlier passes have read and written.
#pragma once

#include <unordered_map>
#include <vector>

#include "pipeline/pass.h"

namespace glblas::pipeline {

/// Each includes the one before. On NVIDIA, ordering stores takes a third longer than ordering loads.
enum class Barrier { kNone, kLoads, kStores };

class Hazards {
 public:
  explicit Hazards(bool fetchBarrierOrdersUpdates) : fetchBarrierOrdersUpdates_(fetchBarrierOrdersUpdates) {}

  /// Notes the pass's accesses, and returns the barrier that must precede it, which is at least `least`.
  Barrier admit(const Pass& pass, Barrier least);
  /// Notes a barrier between passes.
  void clear(Barrier barrier);

 private:
  /// The texels of one storage that passes have read and written since the last barrier for stores.
  struct Accesses {
    // The counts of barriers when it was last brought up to date.
    uint64_t loadBarriers = 0;
    uint64_t storeBarriers = 0;
    std::vector<Span> reads;
    std::vector<Span> writes;
    size_t visibleWrites = 0;  ///< Those before the last barrier for loads.
  };

  [[nodiscard]] Barrier barrierBefore(const Operand& operand, Span range, bool isTarget,
                                      const Accesses& earlier) const;
  Accesses& upToDate(Accesses& accesses) const;

  bool fetchBarrierOrdersUpdates_;
  uint64_t loadBarriers_ = 1;
  uint64_t storeBarriers_ = 1;
  /// By the storage's serial. Entries outlive barriers, so that a call allocates nothing.
  std::unordered_map<uint64_t, Accesses> accesses_;
};

}  // namespace glblas::pipeline
