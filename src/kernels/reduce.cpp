#include "kernels/reduce.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/elementwise.h"

namespace glblas::kernels {
namespace {

using Operands = pipeline::Pass::Operands;

/// Where a fold's steps come from.
struct Steps {
  const ShaderFile* source;
  Operands operands;
};

Steps statesIn(const ScratchPool::Lease& lease, NumberType type, int64_t count) {
  return {&shaders::reduce_from_states,

          {inputOperand(View::vector(type, count * type.lanes()).in(lease.storage()))}};
}

/// `end` gives the pass its ending.
template <class End>
void runFold(Device& device, const FoldPlan& plan, const Fold& fold, const Steps& steps, const End& end) {
  pipeline::Pass pass = foldPass(device, plan, fold, *steps.source);
  end(pass);
  pass.nameNextOperand("FIRST_INPUT");
  for (const pipeline::Operand& operand : steps.operands) pass.bind(operand);
  device.run(pass);
}

ScratchPool::Lease foldToScratch(Device& device, const FoldPlan& plan, const Fold& fold, const Steps& steps) {
  ScratchPool::Lease states = device.scratch().borrowInTurn(plan.states());
  runFold(device, plan, fold, steps,
          [&](pipeline::Pass& pass) { endInStates(pass, plan, states.storage()); });
  return states;
}

void foldToResult(Device& device, const FoldPlan& plan, const Fold& fold, const Steps& steps,
                  const View& result) {
  const auto finishInto = [&](const pipeline::Operand& words) {
    runFold(device, plan, fold, steps, [&](pipeline::Pass& pass) { endInResult(pass, words); });
  };
  if (device.computes()) {
    const int64_t texels = result.storage->isBuffer() ? stampedTexels(result.rows()) : 1;
    finishInto({.view = result, .isUpdated = true, .extraTexels = texels - 1});
    return;
  }
  // Only a map job can merge words in a fragment pass.
  const ScratchPool::Lease finished = device.scratch().borrow(1);
  finishInto({.view = finished.shaped(result), .isRead = false});
  copy(device, result, finished.shaped(result));
}

}  // namespace

void reduce(Device& device, const Fold& fold, std::span<const View> vectors, const View& result,
            const ShaderFile* source) {
  const NumberType type = vectors[0].type;
  // The steps are the first vector's own texels, each of which is then loaded once.
  const bool followsTexels = source == nullptr && vectors[0].rows() > 1 && vectors[0].stride[kRows] == 1;
  const int64_t lead = followsTexels ? type.laneOf(vectors[0].offset) : 0;
  Steps steps{source == nullptr ? &shaders::reduce_from_vectors : source};
  for (const View& vector : vectors) steps.operands.add(inputOperand(vector, lead));
  const bool gathers = device.cooperates() && std::ranges::count(steps.operands, pipeline::Access::kGathered,
                                                                 &pipeline::Operand::access) > 0;
  FoldPlan plan = planFold(device, {.type = type,
                                    .steps = type.packetsIn(lead + vectors[0].rows()),
                                    .stepTexels = gathers ? type.lanes() : 1,
                                    .vectors = vectors.size() > 1 ? 2 : 1});
  if (fold.loops && device.capabilities().driver.isSoftware) {
    // An invocation takes as few terms as scratch allows, which leaves llvmpipe's loop limit to them.
    const int64_t teamSteps = ceilDiv(plan.shape.steps, plan.team);
    plan.stepsEach = std::min(plan.stepsEach, ceilDiv(teamSteps, device.tuning().scratchTexels()));
    plan.slices = ceilDiv(teamSteps, plan.stepsEach);
    plan.collects = false;
  }
  ScratchPool::Lease states;
  while (plan.slicesLeft() > 1) {
    states = foldToScratch(device, plan, fold, steps);
    steps = statesIn(states, type, plan.slices);
    plan = planFold(device, {.type = type, .steps = plan.slices});
  }
  foldToResult(device, plan, fold, steps, result);
}

PartialSums borrowPartialSums(Device& device, const View& shape, int64_t slices, bool takesTurns) {
  const int64_t texels = shape.packets() * slices;
  ScratchPool::Lease lease =
      takesTurns ? device.scratch().borrowInTurn(texels) : device.scratch().borrow(texels);
  const View first = lease.shaped(shape);
  return {std::move(lease), first, shape.packets(), slices};
}

void addPartialSums(Device& device, const Scalar& alpha, PartialSums sums, const Scalar& beta,
                    const View& c) {
  // The map job that writes c adds a few slices itself, one after another.
  constexpr int64_t kMostSlicesInMap = 32;
  const bool canStore = device.cooperates() && c.isAligned() && c.packets() == sums.texels;
  while (sums.slices > (canStore ? device.tuning().serialSlices : kMostSlicesInMap)) {
    const FoldPlan plan = planFold(
        device, {.type = c.type, .outputs = sums.texels, .steps = sums.slices, .stepsAdjoin = false});
    const Steps slices = statesIn(sums.lease, c.type, sums.texels * sums.slices);
    if (canStore && plan.slicesLeft() == 1) {
      runFold(device, plan, sumsOf(), slices,
              [&](pipeline::Pass& pass) { endInProduct(pass, alpha, beta, c); });
      return;
    }
    sums.lease = foldToScratch(device, plan, sumsOf(), slices);
    sums.slices = plan.slicesLeft();
  }
  const View first = sums.first.in(sums.lease.storage()).slice(kCols, 0, c.cols()).withDiagonalsOf(c);
  combine(device, alpha, first, beta, c, sums.slices, sums.texels);
}

}  // namespace glblas::kernels
