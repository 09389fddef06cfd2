#include "kernels/reduce.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/operand.h"

namespace glblas::kernels {
namespace {

using Operands = SmallList<pipeline::Operand, pipeline::Pass::kMaxOperands>;

void runFold(Device& device, pipeline::Pass pass, const pipeline::Operand& target, const Operands& inputs) {
  pass.operands.add(target);
  for (const pipeline::Operand& input : inputs) pass.operands.add(input);
  device.run(pass);
}

ScratchPool::Lease foldToScratch(Device& device, const FoldPlan& plan, const pipeline::Pass& pass,
                                 const Operands& inputs) {
  ScratchPool::Lease states = device.scratch().borrowInTurn(plan.states() * kLanes);
  runFold(device, pass, scratchTarget(states.storage(), plan.states()), inputs);
  return states;
}

Operands statesIn(const ScratchPool::Lease& lease, int64_t count) {
  return {inputOperand(View::vector(count * kLanes).in(lease.storage()))};
}

}  // namespace

void reduce(Device& device, const Fold& fold, std::span<const View> vectors, const View& result,
            const ShaderFile* source) {
  // The steps are the first vector's own texels, each of which is then loaded once.
  const bool followsTexels = source == nullptr && vectors[0].rows() > 1 && vectors[0].stride[kRows] == 1;
  const int64_t lead = followsTexels ? vectors[0].offset % kLanes : 0;
  Operands inputs;
  for (const View& vector : vectors) inputs.add(inputOperand(vector, lead));
  if (source == nullptr) source = &shaders::reduce_from_vectors;
  const bool gathers = device.cooperates() && std::ranges::any_of(inputs, [](const pipeline::Operand& input) {
                         return input.access == pipeline::Access::kGathered;
                       });
  FoldPlan plan = planFold(device, {.steps = quadsIn(lead + vectors[0].rows()),
                                    .stepTexels = gathers ? kLanes : 1,
                                    .vectors = vectors.size() > 1 ? 2 : 1});
  if (fold.loops && device.capabilities().driver.isSoftware) {
    // An invocation takes as few terms as scratch allows, which leaves llvmpipe's loop limit to them.
    const int64_t teamSteps = ceilDiv(plan.shape.steps, plan.team);
    plan.stepsEach = std::min(plan.stepsEach, ceilDiv(teamSteps, quadsIn(device.tuning().scratchFloats)));
    plan.slices = ceilDiv(teamSteps, plan.stepsEach);
    plan.collects = false;
  }
  ScratchPool::Lease states;
  while (plan.slicesLeft() > 1) {
    states = foldToScratch(device, plan, foldPass(device, plan, fold, *source, Ending::kStates), inputs);
    inputs = statesIn(states, plan.slices);
    source = &shaders::reduce_from_states;
    plan = planFold(device, {.steps = plan.slices});
  }
  const pipeline::Pass last = foldPass(device, plan, fold, *source, Ending::kResult);
  if (device.computes()) {
    runFold(device, last, {.view = result, .isUpdated = true}, inputs);
    return;
  }
  // Only a map job can merge lanes in a fragment pass.
  const ScratchPool::Lease finished = device.scratch().borrow(kLanes);
  const View words = finished.shaped(result);
  runFold(device, last, {.view = words, .isRead = false}, inputs);
  copy(device, result, words);
}

PartialSums borrowPartialSums(Device& device, const View& shape, int64_t slices, bool takesTurns) {
  const int64_t floats = shape.paddedCells() * slices;
  ScratchPool::Lease lease =
      takesTurns ? device.scratch().borrowInTurn(floats) : device.scratch().borrow(floats);
  const View first = lease.shaped(shape);
  return {std::move(lease), first, shape.paddedCells() / kLanes, slices};
}

void addPartialSums(Device& device, float alpha, PartialSums sums, float beta, const View& c) {
  // The map job that writes c adds a few slices itself, one after another.
  constexpr int64_t kMostSlicesInMap = 32;
  const bool canStore = device.cooperates() && c.isAligned() && c.paddedCells() == sums.texels * kLanes;
  while (sums.slices > (canStore ? device.tuning().serialSlices : kMostSlicesInMap)) {
    const FoldPlan plan =
        planFold(device, {.outputs = sums.texels, .steps = sums.slices, .stepsAdjoin = false});
    const bool isLast = canStore && plan.slicesLeft() == 1;
    const pipeline::Pass pass =
        foldPass(device, plan, {.op = &shaders::reduce_sum, .scalars = {alpha, beta}},
                 shaders::reduce_from_states, isLast ? Ending::kProduct : Ending::kStates);
    const Operands slices = statesIn(sums.lease, sums.texels * sums.slices);
    if (isLast) {
      runFold(device, pass, scaledTarget(c, beta), slices);
      return;
    }
    sums.lease = foldToScratch(device, plan, pass, slices);
    sums.slices = plan.slicesLeft();
  }
  const View first = sums.first.in(sums.lease.storage()).slice(kCols, 0, c.cols()).withDiagonalsOf(c);
  combine(device, alpha, first, beta, c, sums.slices, sums.texels * kLanes);
}

}  // namespace glblas::kernels
