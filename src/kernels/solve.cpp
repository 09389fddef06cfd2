#include "kernels/solve.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/operand.h"

namespace glblas::kernels {
namespace {

/// Without shared memory the work grows with the cube of the block, so it stays small.
constexpr int64_t kBlockAlone = 16;
/// With shared memory, the invocations for each quad of rows; see shaders/solve/together.glsl.
constexpr int64_t kParts = 4;

int64_t columnsPerGroup(const Device& device, int64_t rightSides) {
  // Few right-hand sides are spread over more groups.
  const int64_t most = device.tuning().solveColumns;
  return rightSides == 1 ? 1 : rightSides < most * device.tuning().processors ? std::min(most, kLanes) : most;
}

bool solvesInChain(const Device& device, int64_t rightSides) {
  return device.hasMail() && rightSides <= device.tuning().chainColumns;
}

/// The quads of rows that a group takes; see shaders/solve/chain.glsl.
int64_t linkQuads(const Device& device) {
  constexpr int64_t kWide = 16;
  return device.capabilities().groupSize >= kWide * kWide ? kWide : kWide / 2;
}

}  // namespace

int64_t largestSolveBlock(const Device& device, int64_t rightSides) {
  if (!device.cooperates()) return kBlockAlone;
  if (solvesInChain(device, rightSides)) {
    return std::min(floorPowerOfTwo(pipeline::Pass::kMaxMailboxes / rightSides) * kLanes,
                    device.deepestSum());
  }
  // The unknowns take at most half of shared memory, which leaves the stage enough.
  const int64_t bytesPerQuad = 2 * columnsPerGroup(device, rightSides) * kTexelBytes;
  const int64_t quads =
      std::min(device.capabilities().sharedBytes / bytesPerQuad, device.capabilities().groupSize / kParts);
  return std::min(rightSides == 1 ? device.tuning().solveVectorBlock : device.tuning().solveMatrixBlock,
                  floorPowerOfTwo(quads) * kLanes);
}

void solveBlock(Device& device, const Triangular& a, const View& b) {
  const bool isChain = solvesInChain(device, b.cols());
  const int64_t quads = isChain ? linkQuads(device) : largestSolveBlock(device, b.cols()) / kLanes;
  pipeline::Pass pass;
  pass.files = {&shaders::common_block, &shaders::solve_substitution};
  pass.defines = {{"BACKWARD", a.triangle == Triangle::kUpper ? 1 : 0},
                  {"PACKED", a.matrix.isPacked() ? 1 : 0},
                  {"IS_DIAGONAL", a.matrix.minDiagonal == a.matrix.maxDiagonal ? 1 : 0},
                  {"QUADS", quads}};
  pass.addArgument(a.hasUnitDiagonal ? 1 : 0);

  if (device.cooperates()) {
    const int64_t columns = isChain ? 1 : columnsPerGroup(device, b.cols());
    pass.files.add(isChain ? &shaders::solve_chain : &shaders::solve_together);
    pass.defines.add({"COLUMNS", columns});
    pass.mailboxes = isChain ? b.paddedCells() / kLanes : 0;
    pass.operands.add({.view = b, .isUpdated = true});
    addMatrix(pass, a.matrix, "MATRIX_IS_FLIPPED");
    pass.cooperates = true;
    pass.groupSize = quads * (isChain ? quads : kParts);
    pass.items = {0, ceilDiv(b.cols(), columns) * ceilDiv(b.rows(), quads * kLanes) * pass.groupSize - 1};
    device.run(pass);
    return;
  }

  const ScratchPool::Lease solution = device.scratch().borrow(b.paddedCells());
  pass.files.add(&shaders::solve_alone);
  pass.operands.add(scratchTarget(solution.storage(), b.paddedCells() / kLanes));
  addMatrix(pass, a.matrix, "MATRIX_IS_FLIPPED");
  pass.operands.add({b});
  pass.items = {0, b.paddedCells() / kLanes - 1};
  device.run(pass);
  copy(device, b, solution.shaped(b));
}

}  // namespace glblas::kernels
