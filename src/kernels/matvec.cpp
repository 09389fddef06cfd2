#include "kernels/matvec.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

struct MatvecPlan : FoldPlan {
  int64_t outputsInStep = 1;
  bool isMirrored = false;
};

MatvecPlan planProduct(const Device& device, const View& a, bool mirrored) {
  // Rows that start together load side by side, but each then waits through the others' first steps.
  constexpr int64_t kLeastStepsForEachWait = 4;
  const NumberType type = a.type;
  const int64_t stored = std::min(a.maxDiagonal, a.rows() - 1) - std::max(a.minDiagonal, 1 - a.cols()) + 1;
  const int64_t diagonals = mirrored ? 2 * stored - 1 : stored;
  const int64_t inStep =
      a.isRowMajor() || !device.cooperates()
          ? 1
          : std::clamp<int64_t>(floorPowerOfTwo(diagonals / (kLeastStepsForEachWait * blockSide(type))), 1,
                                device.tuning().matvecPackets);
  const FoldShape shape{
      .type = type,
      .outputs = a.packetsPerColumn() * a.batches(),
      .steps = std::min(type.packetsIn(a.cols()), type.packetsIn(diagonals + type.lanes() - 2) + inStep),
      .stepsAdjoin = a.isRowMajor(),
      .stepTexels = blockSide(type)};
  return {planFold(device, shape), inStep, mirrored};
}

/// With no scratch, it stores the product itself.
void runProduct(Device& device, const MatvecPlan& plan, const Product& product, Storage* scratch) {
  const View& a = product.a;
  pipeline::Pass pass = foldPass(device, plan, sumsOf(), shaders::reduce_from_matrix);
  pass.addSigned("OUTPUTS_IN_STEP", plan.outputsInStep);
  if (scratch == nullptr) {
    endInProduct(pass, product.alpha, product.beta, product.c);
  } else {
    endInStates(pass, plan, scratch);
  }
  bindMatrix(pass, "MATRIX", a, "MATRIX_IS_FLIPPED");
  pass.bind("VECTOR", inputOperand(product.b));
  pass.define("BANDED", a.isBanded());
  pass.define("PACKED", a.isPacked());
  pass.define("BATCHED", a.batches() > 1);
  pass.define("MIRRORED", plan.isMirrored);
  device.run(pass);
}

/// Shaders add a row to a column in a signed int.
constexpr int64_t kLongestSide = int64_t{1} << 29;

bool fitsScratch(const Device& device, const FoldPlan& plan) {
  return plan.shape.outputs == 1 || device.fitsScratch(plan.states());
}

void multiplyAsPlanned(Device& device, const MatvecPlan& plan, const Product& product) {
  if (plan.slicesLeft() == 1 && product.storesDirectly(device)) {
    runProduct(device, plan, product, nullptr);
    return;
  }
  PartialSums sums = borrowPartialSums(device, product.c, plan.slicesLeft());
  runProduct(device, plan, product, sums.lease.storage());
  addPartialSums(device, product.alpha, std::move(sums), product.beta, product.c);
}

}  // namespace

void multiplyVector(Device& device, const Product& product) {
  if (product.a.cols() > kLongestSide) {
    multiplyInHalves(device, product, Product::kDepth);
    return;
  }
  const MatvecPlan plan = planProduct(device, product.a, false);
  if (fitsScratch(device, plan)) {
    multiplyAsPlanned(device, plan, product);
  } else {
    multiplyInHalves(device, product, product.c.batches() > 1 ? Product::kCount : Product::kHeight);
  }
}

bool tryMirroredProduct(Device& device, Product product) {
  if (product.a.isRowMajor()) product.a = product.a.mirrored();
  const MatvecPlan plan = planProduct(device, product.a, true);
  if (product.a.cols() > kLongestSide || !fitsScratch(device, plan)) return false;
  multiplyAsPlanned(device, plan, product);
  return true;
}

}  // namespace glblas::kernels
