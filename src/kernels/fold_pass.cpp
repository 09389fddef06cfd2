#include "kernels/fold_pass.h"

#include <algorithm>

#include "embedded_shaders.h"

namespace glblas::kernels {
namespace {

/// Up to this many texels, a second pass costs more than leaving multiprocessors idle.
constexpr int64_t kSmallFoldTexels = 4096;

int64_t outputsSideBySide(const Tuning& tuning, const FoldShape& shape, int64_t groupSize) {
  if (shape.stepsAdjoin) return 1;
  const int64_t widest = std::min({ceilPowerOfTwo(shape.outputs), tuning.matvecQuads, groupSize});
  // Where there are few outputs, narrower groups are more groups, and may need no second pass.
  constexpr int64_t kNarrowest = 4;
  const int64_t small = kSmallFoldTexels / (shape.steps * shape.stepTexels);
  const bool narrows = small >= kNarrowest && shape.outputs < widest * tuning.processors;
  return narrows ? std::min(widest, floorPowerOfTwo(small)) : widest;
}

FoldPlan planTogether(const Tuning& tuning, const FoldShape& shape) {
  const bool isVector = shape.outputs == 1;
  FoldPlan plan{.shape = shape, .groupSize = isVector ? tuning.reduceGroup : tuning.matvecGroup};
  // Smaller groups spread a modest vector over more multiprocessors.
  if (isVector && shape.steps < 2 * tuning.processors * plan.groupSize) plan.groupSize /= 2;
  if (isVector && shape.steps > plan.groupSize && shape.steps * shape.stepTexels <= kSmallFoldTexels) {
    plan.groupSize = tuning.smallReduceGroup;
  }
  const int64_t sideBySide = outputsSideBySide(tuning, shape, plan.groupSize);
  // Short groups end evenly, but below two steps for each invocation they mostly add up slices.
  const int64_t wantedGroups =
      std::min(std::max(shape.outputs * shape.steps / (2 * plan.groupSize), 2 * tuning.processors),
               tuning.processors * tuning.matvecWaves);
  // With outputs to spare, a member takes several steps before a team is worth its barriers.
  const int64_t leastSteps =
      std::clamp<int64_t>(shape.outputs * shape.steps / (wantedGroups * plan.groupSize), 1, 4);
  plan.team = std::min(ceilPowerOfTwo(ceilDiv(shape.steps, leastSteps)), plan.groupSize / sideBySide);
  const int64_t teamSteps = ceilDiv(shape.steps, plan.team);
  const int64_t groups = ceilDiv(shape.outputs, plan.groupSize / plan.team);
  const bool isSmall = shape.steps * shape.stepTexels * std::min(shape.outputs, plan.groupSize / plan.team) <=
                       kSmallFoldTexels;
  const int64_t wantedSlices = isSmall || groups * 2 >= wantedGroups ? 1 : ceilDiv(wantedGroups, groups);
  // A team of one must take two steps, or the pass would leave as many states as it found.
  const int64_t leastEach = std::max<int64_t>(ceilDiv(tuning.reduceUnroll, shape.stepTexels), 2 / plan.team);
  plan.stepsEach =
      std::min(roundUp(ceilDiv(teamSteps, wantedSlices), leastEach), tuning.reduceSteps / shape.vectors);
  plan.slices = ceilDiv(teamSteps, plan.stepsEach);
  return plan;
}

FoldPlan planAlone(const Device& device, const FoldShape& shape) {
  const Tuning& tuning = device.tuning();
  // Long runs keep the states within scratch, and spare a pass where the outputs alone fill the device.
  const int64_t mostStates = std::min(quadsIn(tuning.scratchFloats),
                                      tuning.processors * 65536 / shape.stepTexels / shape.stepTexels);
  const int64_t stepsEach = std::clamp(ceilDiv(shape.steps, std::max<int64_t>(mostStates / shape.outputs, 1)),
                                       tuning.reduceSteps, device.deepestSum() / kLanes);
  return {.shape = shape,
          .groupSize = tuning.reduceGroup,
          .stepsEach = stepsEach,
          .slices = ceilDiv(shape.steps, stepsEach)};
}

}  // namespace

FoldPlan planFold(const Device& device, const FoldShape& shape) {
  if (!device.cooperates()) return planAlone(device, shape);
  FoldPlan plan = planTogether(device.tuning(), shape);
  // Each is a round trip to memory, and more would take longer than a second pass.
  constexpr int64_t kMostReceivedEach = 4;
  plan.collects = device.hasMail() && plan.slices > 1 && plan.slices <= plan.team * kMostReceivedEach &&
                  plan.mailboxes() <= pipeline::Pass::kMaxMailboxes;
  return plan;
}

pipeline::Pass foldPass(const Device& device, const FoldPlan& plan, const Fold& fold,
                        const ShaderFile& source, Ending ending) {
  const FoldShape& shape = plan.shape;
  pipeline::Pass pass;
  pass.files = {&shaders::common_block, &shaders::reduce_states, fold.op, &source, &shaders::reduce_reduce};
  pass.defines = {{"ENDING", static_cast<int64_t>(ending)},
                  {"OPERATOR_OPTION", fold.option ? 1 : 0},
                  {"STEPS_ADJOIN", shape.stepsAdjoin ? 1 : 0},
                  {"UNROLL", ceilDiv(device.tuning().reduceUnroll, shape.stepTexels)}};
  if (fold.loops) pass.defines.add({"OPERATOR_LOOPS", 1});
  // A GPU wants neighbouring fragments on neighbouring texels, and a CPU wants each to walk its own run.
  const bool interleaves = !device.cooperates() && device.tuning().cooperate != 0 && shape.outputs == 1;
  for (const int64_t argument :
       {shape.outputs, plan.slices, plan.stepsEach, interleaves ? 1 : plan.team * plan.stepsEach,
        interleaves ? plan.slices : plan.team, int64_t{log2Of(plan.team)}, shape.steps, plan.outputsInStep}) {
    pass.addArgument(argument);
  }
  for (const float scalar : fold.scalars) pass.addScalar(scalar);
  pass.groupSize = plan.groupSize;
  pass.cooperates = device.cooperates();
  pass.sweeps = pass.cooperates;
  pass.mailboxes = plan.collects ? plan.mailboxes() : 0;
  const int64_t itemsPerSlice = pass.cooperates ? plan.groupsPerSlice() * plan.groupSize : shape.outputs;
  pass.items = {0, itemsPerSlice * plan.slices - 1};
  pass.itemsPerLaunch = device.tuning().launchTexels / (plan.stepsEach * shape.stepTexels);
  return pass;
}

}  // namespace glblas::kernels
