#include "kernels/matvec.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/operand.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

FoldPlan planProduct(const Device& device, const View& a, bool mirrored) {
  // Rows that start together load side by side, but each then waits through the others' first steps.
  const int64_t stored = std::min(a.maxDiagonal, a.rows() - 1) - std::max(a.minDiagonal, 1 - a.cols()) + 1;
  const int64_t diagonals = mirrored ? 2 * stored - 1 : stored;
  const int64_t inStep =
      a.isRowMajor() || !device.cooperates()
          ? 1
          : std::clamp<int64_t>(floorPowerOfTwo(diagonals / (4 * kLanes)), 1, device.tuning().matvecQuads);
  FoldPlan plan =
      planFold(device, {.outputs = quadsIn(a.rows()) * a.batches(),
                        .steps = std::min(quadsIn(a.cols()), quadsIn(diagonals + kLanes - 2) + inStep),
                        .stepsAdjoin = a.isRowMajor(),
                        .stepTexels = kLanes});
  plan.outputsInStep = inStep;
  return plan;
}

void runProduct(Device& device, const FoldPlan& plan, const Product& product, bool mirrored,
                const pipeline::Operand& target, Ending ending) {
  const View& a = product.a;
  pipeline::Pass pass =
      foldPass(device, plan, {.op = &shaders::reduce_sum, .scalars = {product.alpha, product.beta}},
               shaders::reduce_from_matrix, ending);
  pass.operands.add(target);
  addMatrix(pass, a, "MATRIX_IS_FLIPPED");
  pass.operands.add(inputOperand(product.b));
  pass.defines.add({"BANDED", a.isBanded() ? 1 : 0});
  pass.defines.add({"PACKED", a.isPacked() ? 1 : 0});
  pass.defines.add({"BATCHED", a.batches() > 1 ? 1 : 0});
  pass.defines.add({"MIRRORED", mirrored ? 1 : 0});
  device.run(pass);
}

/// Shaders add a row to a column in a signed int.
constexpr int64_t kLongestSide = int64_t{1} << 29;

bool fitsScratch(const Device& device, const FoldPlan& plan) {
  return plan.shape.outputs == 1 || plan.states() * kLanes <= device.tuning().scratchFloats;
}

void multiplyAsPlanned(Device& device, const FoldPlan& plan, const Product& product, bool mirrored) {
  if (plan.slicesLeft() == 1 && product.storesDirectly(device)) {
    runProduct(device, plan, product, mirrored, scaledTarget(product.c, product.beta), Ending::kProduct);
    return;
  }
  PartialSums sums = borrowPartialSums(device, product.c, plan.slicesLeft());
  runProduct(device, plan, product, mirrored, scratchTarget(sums.lease.storage(), plan.states()),
             Ending::kStates);
  addPartialSums(device, product.alpha, std::move(sums), product.beta, product.c);
}

}  // namespace

void multiplyVector(Device& device, const Product& product) {
  if (product.a.cols() > kLongestSide) {
    multiplyInHalves(device, product, Product::kDepth);
    return;
  }
  const FoldPlan plan = planProduct(device, product.a, false);
  if (fitsScratch(device, plan)) {
    multiplyAsPlanned(device, plan, product, false);
  } else {
    multiplyInHalves(device, product, product.c.batches() > 1 ? Product::kCount : Product::kHeight);
  }
}

bool tryMirroredProduct(Device& device, Product product) {
  product.a = product.a.transposedIf(product.a.isRowMajor());
  const FoldPlan plan = planProduct(device, product.a, true);
  if (product.a.cols() > kLongestSide || !fitsScratch(device, plan)) return false;
  multiplyAsPlanned(device, plan, product, true);
  return true;
}

}  // namespace glblas::kernels
