#include "kernels/map_pass.h"

#include <algorithm>

#include "core/overlap.h"
#include "embedded_shaders.h"
#include "kernels/operand.h"

namespace glblas::kernels {
namespace {

using pipeline::Access;
using pipeline::Operand;
using pipeline::Pass;

/// The argument that tells unstage.glsl and pairs.glsl which part of the job a pass is.
constexpr size_t kPartArgument = 7;

bool hasManyColumns(const View& view) {
  return view.cols() > 1 || view.batches() > 1;
}

/// Whether some texel may hold elements of two columns.
bool straddles(const View& view) {
  if (!hasManyColumns(view) || view.isAligned()) return false;
  if (view.isPacked() || !view.isNested()) return true;
  View padded = view;
  padded.size[kRows] += kLanes - 1;
  padded.stride[kRows] = 1;
  return !padded.isNested();
}

/// Whether each element of `view` is in the same lane as the same element of `target`.
bool isInPhase(const View& view, const View& target) {
  const auto agrees = [&](Axis axis) {
    return view.size[axis] == 1 || ((view.stride[axis] - target.stride[axis]) % kLanes == 0 &&
                                    view.curve[axis] == target.curve[axis]);
  };
  return (view.rows() == 1 || view.stride[kRows] == 1) && (view.offset - target.offset) % kLanes == 0 &&
         agrees(kCols) && agrees(kBatches);
}

Operand& bindBeside(Pass& pass, const View& view, const View& target) {
  Operand& operand = pass.operands.add({view});
  const bool inPhase = isInPhase(view, target);
  // A single row has no stride of its own, so it takes the one that suits its access.
  int64_t& stride = operand.view.stride[kRows];
  if (view.rows() == 1) stride = inPhase ? 1 : 0;
  if (!inPhase)
    operand.access = stride == 1 ? Access::kShifted : stride == 0 ? Access::kBroadcast : Access::kGathered;
  return operand;
}

bool isTransposed(const View& view) {
  return view.stride[kRows] > 1 && view.stride[kCols] == 1;
}

/// How items find the texels of the target; see shaders/map/placement.glsl.
struct Placement {
  Span addresses;
  int64_t items = 0;
  bool byColumn = false;
  int64_t texelsPerColumn = 0;
  int64_t columnTile = 1;
};

bool hasTransposedInput(const Device& device, const MapJob& job, const View& target) {
  return device.cooperates() && target.rows() > 1 && std::ranges::any_of(job.values, [&](const View& view) {
           return isTransposed(view) && view.cols() >= device.tuning().transposeColumns;
         });
}

Placement place(const Device& device, const MapJob& job, const View& target) {
  const Span addresses = (target.isPacked() ? target : target.withDiagonalsOf(View{})).span();
  const Placement covering{.addresses = addresses, .items = addresses.texels().count()};
  if (!hasManyColumns(target) || target.isPacked()) return covering;

  const bool transposes = hasTransposedInput(device, job, target);
  Placement walking{.addresses = addresses,
                    .byColumn = true,
                    .texelsPerColumn = quadsIn(target.rows() + (target.isAligned() ? 0 : kLanes - 1)),
                    .columnTile = transposes ? device.tuning().transposeColumns : 1};
  walking.items = walking.texelsPerColumn * roundUp(target.cols() * target.batches(), walking.columnTile);
  // A point costs as much as many discarded fragments.
  const int64_t cost = device.computes() ? 1 : 16;
  return transposes || walking.items * cost < covering.items ? walking : covering;
}

/// A pass with the placement of `target`, which will be operand `slot`.
Pass placedPass(const Device& device, const Placement& placement, const View& target, int64_t slot) {
  Pass pass;
  pass.defines.add({"PLACED", slot});
  pass.defines.add({"BY_COLUMN", placement.byColumn ? 1 : 0});
  pass.defines.add({"MANY_COLUMNS", target.cols() > 1 ? 1 : 0});
  pass.defines.add({"BATCHED", target.batches() > 1 ? 1 : 0});
  pass.defines.add({"STRADDLES", straddles(target) ? 1 : 0});
  pass.addArgument(placement.addresses.first);
  pass.addArgument(placement.addresses.last);
  pass.addArgument(placement.texelsPerColumn);
  pass.addArgument(log2Of(placement.columnTile));
  pass.items = {0, placement.items - 1};
  pass.itemsPerLaunch = device.tuning().launchTexels;
  pass.groupSize = device.tuning().mapGroup;
  pass.repeat = device.tuning().mapRepeat;
  pass.sweeps = device.cooperates();
  if (slot == 0 && !device.computes()) {
    pass.texelBias = placement.addresses.texels().first;
    if (placement.byColumn) pass.placement = &shaders::map_placement;
  }
  return pass;
}

/// Appends the job's views after any operands that the pass already has.
void addJob(Pass& pass, const MapJob& job, const View& target, size_t firstResult, bool keepsOtherLanes) {
  pass.files = {&shaders::map_placement, &shaders::map_locate, &shaders::map_values, job.op,
                &shaders::map_evaluate,  &shaders::map_map};
  pass.defines.add({"FIRST_VALUE", static_cast<int64_t>(pass.operands.size())});
  pass.defines.add({"FIRST_RESULT", static_cast<int64_t>(firstResult)});
  pass.defines.add({"VALUES", static_cast<int64_t>(job.values.size())});
  pass.defines.add({"OUTPUTS", static_cast<int64_t>(job.outputs)});
  pass.defines.add({"READS_OUTPUTS", job.readsOutputs ? 1 : 0});
  pass.defines.add({"KEEPS_OTHER_LANES", keepsOtherLanes ? 1 : 0});
  pass.defines.add({"SUMS_SLICES", job.slices == 1 ? 0 : job.slices < kLanes ? 1 : kLanes});
  pass.defines.add({"PACKED", job.values[0].isPacked() ? 1 : 0});
  for (size_t index = 0; index < job.values.size(); ++index) {
    Operand& operand = bindBeside(pass, job.values[index], target);
    operand.isRead = index >= job.outputs || job.readsOutputs || keepsOtherLanes;
    operand.isUpdated = job.readsOutputs && !job.isUsers;
    if (index + 1 == job.values.size()) operand.extraTexels = (job.slices - 1) * job.sliceStride / kLanes;
  }
  for (const View& table : job.tables) bindBeside(pass, table, target);
  for (const int64_t argument : {job.firstRow, job.slices, job.sliceStride, int64_t{0}})
    pass.addArgument(argument);
  for (const float scalar : job.scalars) pass.addScalar(scalar);
  if (job.loops) {
    constexpr int64_t kAssumedTurns = 64;
    pass.defines.add({"OPERATOR_LOOPS", 1});
    pass.repeat = 1;
    pass.itemsPerLaunch /= kAssumedTurns;
  }
}

/// Renders finished texels to a stage and then moves them, so that no pass samples its own target.
void runStaged(Device& device, const MapJob& job, const Placement& placement) {
  const View& target = job.values[0];
  const int64_t stageTexels = std::min(placement.items, quadsIn(device.tuning().scratchFloats));
  const ScratchPool::Lease stage = device.scratch().borrow(stageTexels * kLanes);

  Pass render = placedPass(device, placement, target, 1);
  render.operands.add(scratchTarget(stage.storage(), stageTexels));
  addJob(render, job, target, 0, true);

  Pass move = placedPass(device, placement, target, 0);
  move.files = {&shaders::map_unstage};
  move.operands = {{.view = render.operands[1].view, .isRead = false}, {.view = render.operands[0].view}};
  while (move.arguments.size() <= kPartArgument) move.addArgument(0);

  for (int64_t first = 0; first < placement.items; first += stageTexels) {
    render.items = move.items = {first, std::min(first + stageTexels, placement.items) - 1};
    render.texelBias = -first;
    move.arguments[kPartArgument] = static_cast<uint32_t>(first);
    device.run(render);
    device.run(move);
  }
}

/// Turns a pass that places texels into one that places blocks; see shaders/map/blocks.glsl.
void takeInBlocks(Pass& pass, const MapJob& job, const Placement& placement) {
  pass.files = {&shaders::common_block, &shaders::map_values, job.op, &shaders::map_blocks};
  int64_t flipped = 0;
  for (size_t index = 1; index < job.values.size(); ++index) {
    if (!isTransposed(job.values[index])) continue;
    pass.operands[index] = inputOperand(job.values[index].transposed());
    flipped |= int64_t{1} << index;
  }
  pass.defines.add({"FLIPPED_VALUES", flipped});
  pass.operands[0].isRead = true;
  const View& target = job.values[0];
  const int64_t columnQuads = roundUp(quadsIn(target.cols()), placement.columnTile);
  pass.items = {0, quadsIn(target.rows()) * columnQuads * target.batches() - 1};
  pass.itemsPerLaunch /= kLanes;
}

/// Whether the outputs are two contiguous vectors in different lanes; see shaders/map/pairs.glsl.
bool isShiftedPair(const Device& device, const MapJob& job) {
  const auto isContiguous = [](const View& view) {
    return view.rows() > 1 && !hasManyColumns(view) && view.stride[kRows] == 1;
  };
  return device.cooperates() && job.outputs == 2 && !job.loops && isContiguous(job.values[0]) &&
         isContiguous(job.values[1]) && !isInPhase(job.values[1], job.values[0]);
}

/// Whether the outputs are two vectors with at most one element in any texel.
bool hasLoneElements(const Device& device, const MapJob& job) {
  const auto isSparse = [](const View& view) {
    return view.cells() == view.cols() && view.cols() > 1 && std::abs(view.stride[kCols]) >= kLanes;
  };
  return device.computes() && job.outputs == 2 && isSparse(job.values[0]) && isSparse(job.values[1]);
}

/// Whether the job is two vectors and nothing else; see shaders/map/strided_pairs.glsl.
bool isVectorPair(const Device& device, const MapJob& job) {
  const View& first = job.values[0];
  return device.cooperates() && job.outputs == 2 && job.values.size() == 2 && !job.isUsers &&
         first.cells() == std::max(first.rows(), first.cols());
}

/// Whether each texel of the first output has one of every other output with the same elements.
bool texelsPairUp(const MapJob& job) {
  const View& first = job.values[0];
  return std::all_of(job.values.begin(), job.values.begin() + job.outputs, [&](const View& output) {
    return isInPhase(output, first) &&
           (output.stride == first.stride || !(straddles(output) || straddles(first)));
  });
}

/// A group takes each run. Neighbouring runs share texels, so the even ones go first.
void runInTurns(Device& device, Pass& pass, int64_t runs) {
  pass.cooperates = true;
  pass.repeat = 1;
  for (const uint32_t isOdd : {0U, 1U}) {
    pass.arguments[kPartArgument] = isOdd;
    pass.items = {0, (runs + 1 - isOdd) / 2 * pass.groupSize - 1};
    if (pass.items.count() > 0) device.run(pass);
  }
}

void runShiftedPair(Device& device, Pass& pass, const MapJob& job) {
  pass.files = {&shaders::map_placement, &shaders::map_values, job.op, &shaders::map_evaluate,
                &shaders::map_pairs};
  runInTurns(device, pass, ceilDiv(pass.items.count(), pass.groupSize - 1));
}

void runStridedPair(Device& device, Pass& pass, const MapJob& job) {
  pass.files = {&shaders::map_values, job.op, &shaders::map_strided_pairs};
  for (size_t slot = 0; slot < 2; ++slot)
    pass.operands[slot].view = job.values[slot].transposedIf(job.values[slot].rows() > 1);
  runInTurns(device, pass, ceilDiv(job.values[0].cells(), pass.groupSize));
}

bool samplesTarget(const MapJob& job) {
  const View& target = job.values[0];
  const auto sharesStorage = [&](const View& view) {
    return &view != &target && view.storage == target.storage;
  };
  const bool fillsTexels = target.isAligned() && target.rows() % kLanes == 0 && !target.isBanded();
  return job.readsOutputs || !(job.ownsPadding || fillsTexels) ||
         std::ranges::any_of(job.values, sharesStorage) || std::ranges::any_of(job.tables, sharesStorage);
}

}  // namespace

bool outputsInterleave(const Device& device, const MapJob& job) {
  if (job.values.size() != 2 || job.tables.size() != 0 || !hasLoneElements(device, job)) return false;
  const View& first = job.values[0];
  const View& second = job.values[1];
  return first.storage == second.storage && first.stride[kCols] == second.stride[kCols] &&
         std::abs(first.offset - second.offset) + kLanes <= first.stride[kCols];
}

bool canWriteTogether(const Device& device, const MapJob& job) {
  if (isShiftedPair(device, job) || hasLoneElements(device, job) || isVectorPair(device, job)) return true;
  return device.computes() && static_cast<int64_t>(job.outputs) <= device.capabilities().images &&
         texelsPairUp(job);
}

void runMap(Device& device, const MapJob& job, size_t count) {
  const View& target = job.values[0];
  const Placement placement = place(device, job, target);
  if (!device.updatesInPlace() && samplesTarget(job)) {
    runStaged(device, job, placement);
    return;
  }
  Pass pass = placedPass(device, placement, target, 0);
  pass.targets = count;
  addJob(pass, job, target, 0, device.updatesInPlace() && !job.ownsPadding);
  if (count == 2 && isShiftedPair(device, job)) {
    runShiftedPair(device, pass, job);
    return;
  }
  if (count == 2 && hasLoneElements(device, job)) {
    pass.defines.add({"LONE_ELEMENTS", 1});
    pass.defines.add({"OUTPUTS_INTERLEAVE", outputsInterleave(device, job) ? 1 : 0});
  } else if (count == 2 && !texelsPairUp(job)) {
    runStridedPair(device, pass, job);
    return;
  }
  if (job.outputs == 1 && job.slices == 1 && target.isAligned() && hasTransposedInput(device, job, target)) {
    takeInBlocks(pass, job, placement);
  }
  const auto isOnHost = [](const View& view) { return view.storage->isBuffer(); };
  pass.mayShareLaunch =
      pass.items.count() <= std::min(device.tuning().sharedLaunchTexels, pass.itemsPerLaunch) &&
      !job.isUsers && std::ranges::none_of(job.values, isOnHost);
  device.run(pass);
}

void runMapInto(Device& device, const MapJob& job, size_t output, const View& scratch) {
  Pass pass = placedPass(device, place(device, job, scratch), scratch, 0);
  pass.operands.add({.view = scratch, .isRead = false});
  addJob(pass, job, scratch, output, false);
  device.run(pass);
}

}  // namespace glblas::kernels
