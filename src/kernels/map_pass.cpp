#include "kernels/map_pass.h"

#include <algorithm>

namespace glblas::kernels {

using pipeline::Access;
using pipeline::Operand;
using pipeline::Pass;

namespace {

Operand beside(const View& view, const View& target) {
  Operand operand{view};
  const bool inPhase = isInPhase(view, target);
  // A single row has no stride of its own, so it takes the one that suits its access.
  int64_t& stride = operand.view.stride[kRows];
  if (view.rows() == 1) stride = inPhase ? 1 : 0;
  if (!inPhase)
    operand.access = stride == 1 ? Access::kShifted : stride == 0 ? Access::kBroadcast : Access::kGathered;
  return operand;
}

}  // namespace

bool straddles(const View& view) {
  if (view.type.lanes() == 1 || !hasManyColumns(view) || view.isAligned()) return false;
  if (view.isPacked() || !view.isNested()) return true;
  View padded = view;
  padded.size[kRows] += view.type.lanes() - 1;
  padded.stride[kRows] = 1;
  return !padded.isNested();
}

bool isInPhase(const View& view, const View& target) {
  const auto agrees = [&](Axis axis) {
    return view.size[axis] == 1 || (view.type.laneOf(view.stride[axis] - target.stride[axis]) == 0 &&
                                    view.curve[axis] == target.curve[axis]);
  };
  return (view.rows() == 1 || view.stride[kRows] == 1) &&
         view.type.laneOf(view.offset - target.offset) == 0 && agrees(kCols) && agrees(kBatches);
}

Pass emptyMapPass(const Device& device, NumberType type) {
  Pass pass(type);
  pass.itemsPerLaunch = device.tuning().launchTexels;
  pass.variant.groupSize = device.tuning().mapGroup;
  pass.variant.repeat = device.tuning().mapRepeat;
  pass.variant.sweeps = device.cooperates();
  return pass;
}

void addCalls(Pass& pass, const MapJob& job) {
  pass.variant.calls = job.calls;
  pass.define("VALUES", job.values.size());
  pass.define("OUTPUTS", job.outputs);
  pass.define("READS_OUTPUTS", job.readsOutputs);
  pass.addScalars("OPERATOR_SCALAR", job.scalars);
}

Operand operandOfValue(const MapJob& job, size_t index, const View& target, bool keepsOtherLanes) {
  Operand operand = beside(job.values[index], target);
  operand.isRead = index >= job.outputs || job.readsOutputs || keepsOtherLanes;
  operand.isUpdated = job.readsOutputs && !job.isUsers;
  if (index + 1 == job.values.size()) operand.extraTexels = (job.slices - 1) * job.sliceTexels;
  return operand;
}

void addJob(Pass& pass, const MapJob& job, const View& target, bool keepsOtherLanes) {
  pass.nameNextOperand("FIRST_VALUE");
  for (size_t index = 0; index < job.values.size(); ++index)
    pass.bind(operandOfValue(job, index, target, keepsOtherLanes));
  if (job.isUsers) {
    pass.nameNextOperand("FIRST_TABLE");
    for (const View& table : job.tables) pass.bind(beside(table, target));
    pass.addSigned("FIRST_ROW", job.firstRow);
  }
  constexpr int64_t kSlicesAtOnce = 4;
  if (job.slices > 1) {
    pass.define("SLICES_AT_ONCE", job.slices < kSlicesAtOnce ? 1 : kSlicesAtOnce);
    pass.addUnsigned("SLICES", job.slices);
    pass.addUnsigned("SLICE_STRIDE", job.sliceTexels * target.type.lanes());
  }
  if (job.loops) {
    constexpr int64_t kAssumedTurns = 64;
    pass.define("OPERATOR_LOOPS", true);
    pass.variant.repeat = 1;
    pass.itemsPerLaunch /= kAssumedTurns;
  }
  addCalls(pass, job);
}

void runMapPass(Device& device, Pass& pass, const MapJob& job) {
  const auto isOnHost = [](const View& view) { return view.storage->isBuffer(); };
  pass.mayShareLaunch =
      pass.items.count() <= std::min(device.tuning().sharedLaunchTexels, pass.itemsPerLaunch) &&
      !job.isUsers && std::ranges::none_of(job.values, isOnHost);
  device.run(pass);
}

}  // namespace glblas::kernels
