// Which barrier a compute pass needs, from the texels that earlier passes have read and written.
#pragma once

#include "gl/storage.h"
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
  Storage::Accesses& accessesOf(const Operand& operand) const;

  bool fetchBarrierOrdersUpdates_;
  uint64_t loadBarriers_ = 1;
  uint64_t storeBarriers_ = 1;
};

}  // namespace glblas::pipeline
