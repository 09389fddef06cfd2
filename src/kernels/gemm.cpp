#include "kernels/gemm.h"

#include <algorithm>
#include <optional>

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/gemm_plan.h"
#include "kernels/operand.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

using pipeline::Pass;

/// How a factor reaches the kernel.
struct Packing {
  bool isNeeded = false;
  bool rowMajor = false;
};

/// An awkward factor is copied if it is loaded often enough to repay that.
Packing packingOf(const View& factor, bool rowMajor, int64_t loads) {
  constexpr int64_t kLoadsThatRepay = 4;
  return {!factor.transposedIf(rowMajor).isAligned() && loads >= kLoadsThatRepay, rowMajor};
}

struct Schedule {
  GemmPlan plan;
  Packing a;
  Packing b;
  bool isDirect = false;
};

Schedule schedule(const Device& device, const Product& product) {
  const GemmPlan plan = planGemm(device, product);
  const View& c = product.c;
  const bool isTiled = plan.tile != nullptr;
  constexpr int64_t kCachedLoads = 8;  // Without tiles, most loads of a small factor hit the cache.
  return {.plan = plan,
          .a = packingOf(product.a, isTiled && product.a.isRowMajor(),
                         c.cols() / (isTiled ? plan.tile->cols : plan.columns * 2)),
          .b = packingOf(product.b, isTiled && product.b.isRowMajor(),
                         c.rows() / (isTiled ? plan.tile->rows : kCachedLoads)),
          .isDirect = plan.slices == 1 && product.storesDirectly(device)};
}

/// The dimension to halve, if the product exceeds a limit.
std::optional<Product::Dimension> excess(const Device& device, const Product& product,
                                         const Schedule& chosen) {
  const auto longer = [&](Product::Dimension first, Product::Dimension second) {
    if (product.c.batches() > 1) return Product::kCount;
    return product.extent(first) >= product.extent(second) ? first : second;
  };
  constexpr int64_t kMostCells = int64_t{1} << 30;
  // Without tiles nothing skips the far side of a triangle, so halving does.
  constexpr int64_t kLargestUntiledTriangle = 128;
  const int64_t limit = device.tuning().scratchFloats;
  const View& c = product.c;
  const int64_t sums =
      c.repeated(kCols, roundUp(c.cols(), chosen.plan.columns)).paddedCells() * chosen.plan.slices;
  if (chosen.plan.sliceDepth > device.deepestSum()) return Product::kDepth;
  if (c.cells() > kMostCells || (!chosen.isDirect && sums > limit)) {
    return sums > limit * chosen.plan.slices || chosen.plan.slices == 1
               ? longer(Product::kHeight, Product::kWidth)
               : Product::kDepth;
  }
  if (chosen.a.isNeeded && packedCells(product.a, chosen.a.rowMajor) > limit)
    return longer(Product::kHeight, Product::kDepth);
  if (chosen.b.isNeeded && packedCells(product.b, chosen.b.rowMajor) > limit)
    return longer(Product::kWidth, Product::kDepth);
  if (chosen.plan.tile == nullptr && (c.isBanded() || product.b.isBanded()) &&
      c.cols() > kLargestUntiledTriangle) {
    return Product::kWidth;
  }
  return std::nullopt;
}

int64_t orderOf(const Device& device, const TileShape& tile, const Product& product) {
  if (device.tuning().gemmOrder != 0) return device.tuning().gemmOrder;
  if (product.a.isBanded() || product.b.isBanded()) return TileShape::kZigzag;
  return tile.orders[(product.a.isRowMajor() ? 1U : 0U) + (product.b.isRowMajor() ? 2U : 0U)];
}

void addTiles(Pass& pass, const Device& device, const GemmPlan& plan, const Product& product) {
  const TileShape& tile = *plan.tile;
  for (const ShaderFile* file : {&shaders::gemm_layers, &shaders::gemm_tile_sums, &shaders::gemm_tiles}) {
    pass.files.add(file);
  }
  addMatrix(pass, product.b.transposed(), "B_IS_FLIPPED");
  for (const pipeline::Define& define :
       std::initializer_list<pipeline::Define>{{"TILE_ROWS", tile.rows},
                                               {"TILE_COLUMNS", tile.cols},
                                               {"TILE_DEPTH", tile.depth},
                                               {"ROW_QUADS", tile.rowQuads},
                                               {"COLUMN_QUADS", tile.columnQuads},
                                               {"TEAMS", tile.teams},
                                               {"WARP_ROWS", tile.warpRows},
                                               {"ORDER", orderOf(device, tile, product)}}) {
    pass.defines.add(define);
  }
  pass.addArgument(device.tuning().gemmPanel);
  pass.cooperates = true;
  pass.groupSize = tile.groupSize();
  const int64_t tiles = ceilDiv(product.c.rows(), tile.rows) * ceilDiv(product.c.cols(), tile.cols);
  pass.items = {0, tiles * product.c.batches() * plan.slices * pass.groupSize - 1};
  pass.itemsPerLaunch =
      device.tuning().launchMultiplies / (tile.rows * tile.cols * plan.sliceDepth) * pass.groupSize;
}

void addRegisters(Pass& pass, const Device& device, const GemmPlan& plan, const Product& product) {
  const int64_t spread = ceilDiv(product.c.cols(), plan.columns);
  pass.files.add(&shaders::gemm_registers);
  pass.operands.add(inputOperand(product.b));
  pass.defines.add({"B_IS_FLIPPED", 1});
  pass.defines.add({"COLUMNS", plan.columns});
  pass.addArgument(spread);
  pass.groupSize = device.tuning().mapGroup;
  pass.items = {0, quadsIn(product.c.rows()) * spread * product.c.batches() * plan.slices - 1};
  pass.itemsPerLaunch = device.tuning().launchMultiplies / (kLanes * plan.columns * plan.sliceDepth);
}

/// `pass` arrives with its targets bound.
void runKernel(Device& device, Pass pass, const GemmPlan& plan, const Product& product, int64_t sliceTexels) {
  pass.targets = pass.operands.size();
  pass.files = {&shaders::common_block, &shaders::gemm_product};
  pass.defines.add({"A_BANDED", product.a.isBanded() ? 1 : 0});
  pass.defines.add({"B_BANDED", product.b.isBanded() ? 1 : 0});
  pass.addScalar(product.alpha);
  pass.addScalar(product.beta);
  pass.addArgument(plan.sliceDepth);
  pass.addArgument(sliceTexels);
  addMatrix(pass, product.a, "A_IS_FLIPPED");
  (plan.tile != nullptr ? addTiles : addRegisters)(pass, device, plan, product);
  device.run(pass);
}

void multiplyThroughScratch(Device& device, const GemmPlan& plan, const Product& product) {
  const View& c = product.c;
  const int64_t targets = device.computes() ? 1 : plan.columns;
  const int64_t width = ceilDiv(c.cols(), targets);
  std::array<PartialSums, gl::Framebuffer::kMaxTargets> sums;
  Pass pass;
  for (size_t target = 0; target < static_cast<size_t>(targets); ++target) {
    sums[target] = borrowPartialSums(device, c.slice(kCols, 0, width), plan.slices, plan.fillsDevice);
    pass.operands.add({.view = sums[target].first,
                       .isRead = device.computes(),
                       .extraTexels = (plan.slices - 1) * sums[target].texels});
  }
  runKernel(device, pass, plan, {1, product.a, product.b, 0, c}, sums[0].texels);
  for (int64_t first = 0; first < c.cols(); first += width) {
    addPartialSums(device, product.alpha, std::move(sums[static_cast<size_t>(first / width)]), product.beta,
                   c.slice(kCols, first, std::min(width, c.cols() - first)));
  }
}

Packed prepared(Device& device, const View& factor, Packing packing) {
  return packing.isNeeded ? pack(device, factor, packing.rowMajor) : Packed{{}, factor};
}

}  // namespace

void multiplyMatrices(Device& device, const Product& product) {
  const Schedule chosen = schedule(device, product);
  if (const auto dimension = excess(device, product, chosen)) {
    multiplyInHalves(device, product, *dimension);
    return;
  }
  const Packed a = prepared(device, product.a, chosen.a);
  const Packed b = prepared(device, product.b, chosen.b);
  const Product ready{product.alpha, a.view, b.view, product.beta, product.c};
  if (chosen.isDirect) {
    Pass pass;
    pass.operands.add(scaledTarget(product.c, product.beta));
    runKernel(device, pass, chosen.plan, ready, 0);
  } else {
    multiplyThroughScratch(device, chosen.plan, ready);
  }
}

}  // namespace glblas::kernels
