#include "kernels/map_texels.h"

#include <algorithm>
#include <utility>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/map_blocks.h"
#include "kernels/map_pass.h"

namespace glblas::kernels {
namespace {

using pipeline::Pass;

/// How items find the texels of the target; see shaders/map/placement.glsl.
struct Placement {
  Span addresses;
  int64_t items = 0;
  bool byColumn = false;
  int64_t texelsPerColumn = 0;
  int64_t columnTile = 1;
};

Placement place(const Device& device, const MapJob& job, const View& target) {
  const NumberType type = target.type;
  const Span addresses = target.isPacked() ? target.span() : target.wholeRectangle().span();
  const Placement covering{.addresses = addresses, .items = addresses.texels(type).count()};
  if (!hasManyColumns(target) || target.isPacked()) return covering;

  const bool transposes = hasTransposedInput(device, job, target);
  Placement walking{
      .addresses = addresses,
      .byColumn = true,
      .texelsPerColumn = type.packetsIn(target.rows() + (target.isAligned() ? 0 : type.lanes() - 1)),
      .columnTile = transposes ? device.tuning().transposeColumns : 1};
  walking.items = walking.texelsPerColumn * roundUp(target.cols() * target.batches(), walking.columnTile);
  // A point costs as much as many discarded fragments.
  const int64_t cost = device.computes() ? 1 : 16;
  return transposes || walking.items * cost < covering.items ? walking : covering;
}

/// The next operand that the pass binds must be `target`.
void addPlacement(Pass& pass, const Device& device, const Placement& placement, const View& target) {
  pass.nameNextOperand("PLACED");
  pass.define("BY_COLUMN", placement.byColumn);
  pass.define("MANY_COLUMNS", target.cols() > 1);
  pass.define("BATCHED", target.batches() > 1);
  pass.define("STRADDLES", straddles(target));
  pass.addUnsigned("FIRST_ADDRESS", placement.addresses.first);
  pass.addUnsigned("LAST_ADDRESS", placement.addresses.last);
  if (placement.byColumn) {
    pass.addUnsigned("TEXELS_PER_COLUMN", placement.texelsPerColumn);
    pass.addUnsigned("COLUMN_TILE_SHIFT", log2Of(placement.columnTile));
  }
  pass.items = {0, placement.items - 1};
  if (pass.operands().size() == 0 && !device.computes()) {
    pass.texelBias = target.type.texelOf(placement.addresses.first);
    if (placement.byColumn) pass.variant.placement = &shaders::map_placement;
  }
}

/// Its targets get the outputs from `firstResult` on.
void addDriver(Pass& pass, const MapJob& job, const View& target, size_t firstResult, bool keepsOtherLanes) {
  pass.variant.files = {&shaders::map_placement, &shaders::map_locate, &shaders::map_values,
                        &shaders::map_evaluate, &shaders::map_map};
  pass.define("FIRST_RESULT", firstResult);
  pass.define("KEEPS_OTHER_LANES", keepsOtherLanes);
  pass.define("PACKED", job.values[0].isPacked());
  addJob(pass, job, target, keepsOtherLanes);
}

/// Renders finished texels to a stage and then moves them, so that no pass samples its own target.
void mapThroughStage(Device& device, const MapJob& job, const Placement& placement) {
  const View& target = job.values[0];
  const int64_t stageTexels = std::min(placement.items, device.tuning().scratchTexels());
  const ScratchPool::Lease lease = device.scratch().borrow(stageTexels);
  const pipeline::Operand stage = scratchTarget(lease.storage(), target.type, stageTexels);

  Pass render = emptyMapPass(device, target.type);
  render.bind(stage);
  addPlacement(render, device, placement, target);
  addDriver(render, job, target, 0, true);

  for (int64_t first = 0; first < placement.items; first += stageTexels) {
    Pass move = emptyMapPass(device, target.type);
    move.variant.files = {&shaders::map_unstage};
    addPlacement(move, device, placement, target);
    move.bind({.view = operandOfValue(job, 0, target, true).view, .isRead = false});
    move.bind("STAGE", {stage.view});
    move.addUnsigned("FIRST_STAGED_ITEM", first);

    render.items = move.items = {first, std::min(first + stageTexels, placement.items) - 1};
    render.texelBias = -first;
    device.run(render);
    device.run(move);
  }
}

/// Whether the outputs are two vectors with at most one element in any texel.
bool hasLoneElements(const Device& device, const MapJob& job) {
  const auto isSparse = [](const View& view) {
    return view.cells() == view.cols() && view.cols() > 1 &&
           std::abs(view.stride[kCols]) >= view.type.lanes();
  };
  return device.computes() && job.outputs == 2 && isSparse(job.values[0]) && isSparse(job.values[1]);
}

/// Whether each texel of the first output has one of every other output with the same elements.
bool texelsPairUp(const MapJob& job) {
  const View& first = job.values[0];
  return std::all_of(job.values.begin(), job.values.begin() + job.outputs, [&](const View& output) {
    return isInPhase(output, first) &&
           (output.stride == first.stride || !(straddles(output) || straddles(first)));
  });
}

bool samplesTarget(const MapJob& job) {
  const View& target = job.values[0];
  const auto sharesStorage = [&](const View& view) {
    return &view != &target && view.storage == target.storage;
  };
  const bool fillsTexels = target.isAligned() && target.type.laneOf(target.rows()) == 0 && !target.isBanded();
  return job.readsOutputs || !(job.ownsPadding || fillsTexels) ||
         std::ranges::any_of(job.values, sharesStorage) || std::ranges::any_of(job.tables, sharesStorage);
}

}  // namespace

bool outputsInterleave(const Device& device, const MapJob& job) {
  if (job.values.size() != 2 || job.tables.size() != 0 || !hasLoneElements(device, job)) return false;
  const View& first = job.values[0];
  const View& second = job.values[1];
  return first.storage == second.storage && first.stride[kCols] == second.stride[kCols] &&
         std::abs(first.offset - second.offset) + first.type.lanes() <= first.stride[kCols];
}

bool mapsOutputsByTexel(const Device& device, const MapJob& job) {
  if (job.outputs == 1 || hasLoneElements(device, job)) return true;
  return device.computes() && std::cmp_less_equal(job.outputs, device.capabilities().images) &&
         texelsPairUp(job);
}

void mapTexels(Device& device, const MapJob& job, size_t count) {
  const View& target = job.values[0];
  const Placement placement = place(device, job, target);
  if (!device.updatesInPlace() && samplesTarget(job)) {
    mapThroughStage(device, job, placement);
    return;
  }
  Pass pass = emptyMapPass(device, target.type);
  pass.variant.targets = count;
  addPlacement(pass, device, placement, target);
  addDriver(pass, job, target, 0, device.updatesInPlace() && !job.ownsPadding);
  if (count == 2 && hasLoneElements(device, job)) {
    pass.define("LONE_ELEMENTS", true);
    pass.define("OUTPUTS_INTERLEAVE", outputsInterleave(device, job));
  }
  runMapPass(device, pass, job);
}

void mapTexelsInto(Device& device, const MapJob& job, size_t output, const View& scratch) {
  Pass pass = emptyMapPass(device, scratch.type);
  addPlacement(pass, device, place(device, job, scratch), scratch);
  pass.bind({.view = scratch, .isRead = false});
  addDriver(pass, job, scratch, output, false);
  device.run(pass);
}

}  // namespace glblas::kernels
