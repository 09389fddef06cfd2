#include "kernels/fold_pass.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/binding.h"

namespace glblas::kernels {
namespace {

/// Up to this many texels, a second pass costs more than leaving multiprocessors idle.
constexpr int64_t kSmallFoldTexels = 4096;

int64_t outputsSideBySide(const Tuning& tuning, const FoldShape& shape, int64_t groupSize) {
  if (shape.stepsAdjoin) return 1;
  const int64_t widest = std::min({ceilPowerOfTwo(shape.outputs), tuning.matvecPackets, groupSize});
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
  const int64_t mostStates =
      std::min(tuning.scratchTexels(), tuning.processors * 65536 / shape.stepTexels / shape.stepTexels);
  const int64_t stepsEach =
      std::clamp(ceilDiv(shape.steps, std::max<int64_t>(mostStates / shape.outputs, 1)), tuning.reduceSteps,
                 device.deepestSum(shape.type) / shape.type.lanes());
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

Fold sumsOf(const char* term) {
  return {.file = &shaders::folds_sum, .term = term, .combine = "addSums"};
}

pipeline::Pass foldPass(const Device& device, const FoldPlan& plan, const Fold& fold,
                        const ShaderFile& source) {
  const FoldShape& shape = plan.shape;
  pipeline::Pass pass(shape.type);
  pipeline::Variant& variant = pass.variant;
  variant.files = {&shaders::common_block, &shaders::reduce_states, fold.file, &source,
                   &shaders::reduce_reduce};
  variant.aliases = {{"IDENTITY", fold.identity}, {"COMBINE", fold.combine}, {"FINISH", fold.finish}};
  if (fold.term != nullptr) variant.aliases.add({fold.termTakesPacket ? "PACKET_TERM" : "TERM", fold.term});
  pass.define("STEPS_ADJOIN", shape.stepsAdjoin);
  pass.define("UNROLL", ceilDiv(device.tuning().reduceUnroll, shape.stepTexels));
  if (fold.loops) pass.define("OPERATOR_LOOPS", true);
  // A GPU wants neighbouring fragments on neighbouring texels, and a CPU wants each to walk its own run.
  const bool interleaves = !device.cooperates() && device.tuning().cooperate != 0 && shape.outputs == 1;
  pass.addUnsigned("OUTPUT_COUNT", shape.outputs);
  pass.addUnsigned("SLICES", plan.slices);
  pass.addSigned("STEPS_EACH", plan.stepsEach);
  pass.addSigned("SLICE_STRIDE", interleaves ? 1 : plan.team * plan.stepsEach);
  pass.addSigned("STEP_STRIDE", interleaves ? plan.slices : plan.team);
  pass.addUnsigned("TEAM_SHIFT", log2Of(plan.team));
  pass.addSigned("STEP_COUNT", shape.steps);
  pass.addScalars("FOLD_SCALAR", fold.scalars);
  variant.groupSize = plan.groupSize;
  variant.cooperates = variant.sweeps = device.cooperates();
  if (plan.collects) pass.useMail(plan.mailboxes());
  const int64_t itemsPerSlice = variant.cooperates ? plan.groupsPerSlice() * plan.groupSize : shape.outputs;
  pass.items = {0, itemsPerSlice * plan.slices - 1};
  pass.itemsPerLaunch = device.tuning().launchTexels / (plan.stepsEach * shape.stepTexels);
  return pass;
}

void endInStates(pipeline::Pass& pass, const FoldPlan& plan, Storage* scratch) {
  pass.define("ENDS_IN_STATES", true);
  pass.bind(scratchTarget(scratch, plan.shape.type, plan.states()));
}

void endInProduct(pipeline::Pass& pass, const Scalar& alpha, const Scalar& beta, const View& c) {
  pass.define("ENDS_IN_PRODUCT", true);
  pass.addScalar("ALPHA", alpha);
  pass.addScalar("BETA", beta);
  pass.bind(scaledTarget(c, beta));
}

void endInResult(pipeline::Pass& pass, const pipeline::Operand& words) {
  pass.define("RESULT_WORDS", words.view.rows());
  pass.bind(words);
}

}  // namespace glblas::kernels
