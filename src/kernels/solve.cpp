#include "kernels/solve.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/elementwise.h"
#include "kernels/operand.h"

namespace glblas::kernels {
namespace {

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

/// A pass that lacks its driver and its operands. A group or an item solves so many quads of rows.
pipeline::Pass substitutionPass(const Triangular& a, int64_t quads) {
  pipeline::Pass pass;
  pass.files = {&shaders::common_block, &shaders::solve_substitution};
  pass.defines = {{"BACKWARD", a.triangle == Triangle::kUpper ? 1 : 0},
                  {"PACKED", a.matrix.isPacked() ? 1 : 0},
                  {"IS_DIAGONAL", a.matrix.minDiagonal == a.matrix.maxDiagonal ? 1 : 0},
                  {"QUADS", quads}};
  pass.addArgument(a.hasUnitDiagonal ? 1 : 0);
  return pass;
}

void runInPlace(Device& device, pipeline::Pass& pass, const Triangular& a, const View& b, int64_t groups) {
  pass.operands.add({.view = b, .isUpdated = true});
  addMatrix(pass, a.matrix, "MATRIX_IS_FLIPPED");
  pass.cooperates = true;
  pass.items = {0, groups * pass.groupSize - 1};
  device.run(pass);
}

void solveInChain(Device& device, const Triangular& a, const View& b) {
  constexpr int64_t kWide = 16;
  const int64_t quads = device.capabilities().groupSize >= kWide * kWide ? kWide : kWide / 2;
  pipeline::Pass pass = substitutionPass(a, quads);
  pass.files.add(&shaders::solve_chain);
  pass.mailboxes = b.paddedCells() / kLanes;
  pass.groupSize = quads * quads;
  const int64_t reach = std::min(a.matrix.maxDiagonal - a.matrix.minDiagonal + 1, a.order());
  const int64_t blocksEach = ceilDiv(reach, quads * kLanes) + 1;
  pass.itemsPerLaunch = device.tuning().launchTexels / (blocksEach * kLanes);
  runInPlace(device, pass, a, b, b.cols() * ceilDiv(b.rows(), quads * kLanes));
}

void solveTogether(Device& device, const Triangular& a, const View& b) {
  const int64_t quads = largestSolveBlock(device, b.cols()) / kLanes;
  const int64_t columns = columnsPerGroup(device, b.cols());
  pipeline::Pass pass = substitutionPass(a, quads);
  pass.files.add(&shaders::solve_together);
  pass.defines.add({"COLUMNS", columns});
  constexpr int64_t kRegistersToLoadAhead = 192;
  pass.defines.add({"LOADS_AHEAD", device.tuning().registers >= kRegistersToLoadAhead ? 1 : 0});
  pass.groupSize = quads * kParts;
  runInPlace(device, pass, a, b, ceilDiv(b.cols(), columns));
}

void solveAlone(Device& device, const Triangular& a, const View& b) {
  const ScratchPool::Lease solution = device.scratch().borrow(b.paddedCells());
  pipeline::Pass pass = substitutionPass(a, device.tuning().solveSerialBlock / kLanes);
  pass.files.add(&shaders::solve_alone);
  pass.operands.add(scratchTarget(solution.storage(), b.paddedCells() / kLanes));
  addMatrix(pass, a.matrix, "MATRIX_IS_FLIPPED");
  pass.operands.add({b});
  pass.items = {0, b.paddedCells() / kLanes - 1};
  device.run(pass);
  copy(device, b, solution.shaped(b));
}

}  // namespace

int64_t largestSolveBlock(const Device& device, int64_t rightSides) {
  if (!device.cooperates()) return device.tuning().solveSerialBlock;
  if (solvesInChain(device, rightSides)) {
    return std::min({floorPowerOfTwo(pipeline::Pass::kMaxMailboxes / rightSides) * kLanes,
                     device.deepestSum(), device.tuning().scratchFloats});
  }
  // The unknowns take at most half of shared memory, which leaves the stage enough.
  const int64_t bytesPerQuad = 2 * columnsPerGroup(device, rightSides) * kTexelBytes;
  const int64_t quads =
      std::min(device.capabilities().sharedBytes / bytesPerQuad, device.capabilities().groupSize / kParts);
  return std::min(rightSides == 1 ? device.tuning().solveVectorBlock : device.tuning().solveMatrixBlock,
                  floorPowerOfTwo(quads) * kLanes);
}

void solveBlock(Device& device, const Triangular& a, const View& b) {
  if (solvesInChain(device, b.cols())) {
    solveInChain(device, a, b);
  } else if (device.cooperates()) {
    solveTogether(device, a, b);
  } else {
    solveAlone(device, a, b);
  }
}

}  // namespace glblas::kernels
