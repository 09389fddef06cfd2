#include "kernels/gemm.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/elementwise.h"
#include "kernels/gemm_plan.h"
#include "kernels/reduce.h"

namespace glblas::kernels {
namespace {

using pipeline::Pass;

/// How a factor reaches the kernel.
struct Packing {
  bool isNeeded = false;
  bool rowMajor = false;
};

/// An awkward factor is copied if it is loaded often enough to repay that. So is a Hermitian one, because a
/// tile's loads do not know where its diagonal is.
Packing packingOf(const View& factor, bool rowMajor, int64_t loads) {
  constexpr int64_t kLoadsThatRepay = 4;
  const bool isAwkward = !factor.transposedIf(rowMajor).isAligned();
  return {factor.isHermitian || (isAwkward && loads >= kLoadsThatRepay), rowMajor};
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
  const int64_t limit = device.tuning().scratchTexels();
  const View& c = product.c;
  const int64_t sums =
      c.repeated(kCols, roundUp(c.cols(), chosen.plan.columns)).packets() * chosen.plan.slices;
  if (chosen.plan.sliceDepth > device.deepestSum(c.type)) return Product::kDepth;
  if (c.cells() > kMostCells || (!chosen.isDirect && sums > limit)) {
    return sums > limit * chosen.plan.slices || chosen.plan.slices == 1
               ? longer(Product::kHeight, Product::kWidth)
               : Product::kDepth;
  }
  if (chosen.a.isNeeded && packedTexels(product.a, chosen.a.rowMajor) > limit)
    return longer(Product::kHeight, Product::kDepth);
  if (chosen.b.isNeeded && packedTexels(product.b, chosen.b.rowMajor) > limit)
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
  if (product.a.isRowMajor()) return product.b.isRowMajor() ? tile.orders.tt : tile.orders.tn;
  return product.b.isRowMajor() ? tile.orders.nt : tile.orders.nn;
}

void addTiles(Pass& pass, const Device& device, const GemmPlan& plan, const Product& product) {
  const TileShape& tile = *plan.tile;
  for (const ShaderFile* file : {&shaders::gemm_layers, &shaders::gemm_tile_sums, &shaders::gemm_tiles}) {
    pass.variant.files.add(file);
  }
  bindMatrix(pass, "B", product.b.transposed(), "B_IS_FLIPPED");
  pass.define("TILE_ROWS", tile.rows);
  pass.define("TILE_COLUMNS", tile.cols);
  pass.define("TILE_DEPTH", tile.depth);
  pass.define("ROW_PACKETS", tile.rowPackets);
  pass.define("COLUMN_PACKETS", tile.columnPackets);
  pass.define("TEAMS", tile.teams);
  pass.define("SUMS_AT_ONCE", kSumsAtOnce);
  pass.define("WARP_ROWS", tile.warpRows);
  pass.define("ORDER", orderOf(device, tile, product));
  pass.addUnsigned("PANEL_TILES", device.tuning().gemmPanel);
  const int64_t groupSize = tile.groupSize(product.c.type.lanes());
  pass.variant.cooperates = true;
  pass.variant.groupSize = groupSize;
  const int64_t tiles = ceilDiv(product.c.rows(), tile.rows) * ceilDiv(product.c.cols(), tile.cols);
  pass.items = {0, tiles * product.c.batches() * plan.slices * groupSize - 1};
  pass.itemsPerLaunch =
      device.tuning().launchMultiplies / (tile.rows * tile.cols * plan.sliceDepth) * groupSize;
}

void addRegisters(Pass& pass, const Device& device, const GemmPlan& plan, const Product& product) {
  const View& c = product.c;
  const int64_t spread = ceilDiv(c.cols(), plan.columns);
  pass.variant.files.add(&shaders::gemm_registers);
  pass.bind("B", inputOperand(product.b));
  pass.define("B_IS_FLIPPED", true);
  pass.define("COLUMNS", plan.columns);
  pass.addUnsigned("SPREAD", spread);
  pass.variant.groupSize = device.tuning().mapGroup;
  pass.items = {0, c.packetsPerColumn() * spread * c.batches() * plan.slices - 1};
  pass.itemsPerLaunch = device.tuning().launchMultiplies / (c.type.lanes() * plan.columns * plan.sliceDepth);
}

/// `pass` arrives with its targets bound.
void runKernel(Device& device, Pass& pass, const GemmPlan& plan, const Product& product,
               int64_t sliceTexels) {
  pass.variant.targets = pass.operands().size();
  pass.variant.files = {&shaders::common_block, &shaders::gemm_product};
  pass.define("A_BANDED", product.a.isBanded());
  pass.define("B_BANDED", product.b.isBanded());
  pass.addScalar("ALPHA", product.alpha);
  pass.addScalar("BETA", product.beta);
  pass.addSigned("SLICE_DEPTH", plan.sliceDepth);
  pass.addUnsigned("SLICE_TEXELS", sliceTexels);
  bindMatrix(pass, "A", product.a, "A_IS_FLIPPED");
  (plan.tile != nullptr ? addTiles : addRegisters)(pass, device, plan, product);
  device.run(pass);
}

void multiplyThroughScratch(Device& device, const GemmPlan& plan, const Product& product) {
  const View& c = product.c;
  const int64_t targets = device.computes() ? 1 : plan.columns;
  const int64_t width = ceilDiv(c.cols(), targets);
  std::array<PartialSums, gl::Framebuffer::kMaxTargets> sums;
  Pass pass(product.c.type);
  for (size_t target = 0; std::cmp_less(target, targets); ++target) {
    sums[target] = borrowPartialSums(device, c.slice(kCols, 0, width), plan.slices, plan.fillsDevice);
    pass.bind({.view = sums[target].first,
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
    Pass pass(product.c.type);
    pass.bind(scaledTarget(product.c, product.beta));
    runKernel(device, pass, chosen.plan, ready, 0);
  } else {
    multiplyThroughScratch(device, chosen.plan, ready);
  }
}

}  // namespace glblas::kernels
