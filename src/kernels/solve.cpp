#include "kernels/solve.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/elementwise.h"

namespace glblas::kernels {
namespace {

/// With shared memory, the invocations for each packet of rows; see shaders/solve/together.glsl.
constexpr int64_t kParts = 4;

int64_t columnsPerGroup(const Device& device, int64_t rightSides) {
  // Few right-hand sides are spread over more groups.
  constexpr int64_t kFewColumns = 4;
  const int64_t most = device.tuning().solveColumns;
  return rightSides == 1                                  ? 1
         : rightSides < most * device.tuning().processors ? std::min(most, kFewColumns)
                                                          : most;
}

bool solvesInChain(const Device& device, int64_t rightSides) {
  return device.hasMail() && rightSides <= device.tuning().chainColumns;
}

/// A pass that lacks its operands. A group or an item solves so many packets of rows.
pipeline::Pass substitutionPass(const Triangular& a, const ShaderFile& driver, int64_t packets) {
  pipeline::Pass pass(a.matrix.type);
  pass.variant.files = {&shaders::common_block, &shaders::solve_substitution, &driver};
  pass.define("BACKWARD", a.triangle == Triangle::kUpper);
  pass.define("PACKED", a.matrix.isPacked());
  pass.define("IS_DIAGONAL", a.matrix.minDiagonal == a.matrix.maxDiagonal);
  pass.define("PACKETS", packets);
  pass.addUnsigned("HAS_UNIT_DIAGONAL", a.hasUnitDiagonal ? 1 : 0);
  return pass;
}

void runInPlace(Device& device, pipeline::Pass& pass, const Triangular& a, const View& b, int64_t groups) {
  pass.bind({.view = b, .isUpdated = true});
  bindMatrix(pass, "MATRIX", a.matrix, "MATRIX_IS_FLIPPED");
  pass.variant.cooperates = true;
  pass.items = {0, groups * pass.variant.groupSize - 1};
  device.run(pass);
}

void solveInChain(Device& device, const Triangular& a, const View& b) {
  constexpr int64_t kWide = 16;
  const int64_t packets = device.capabilities().groupSize >= kWide * kWide ? kWide : kWide / 2;
  const int64_t rows = packets * b.type.lanes();
  pipeline::Pass pass = substitutionPass(a, shaders::solve_chain, packets);
  pass.useMail(b.packets());
  pass.variant.groupSize = packets * packets;
  const int64_t reach = std::min(a.matrix.maxDiagonal - a.matrix.minDiagonal + 1, a.order());
  const int64_t blocksEach = ceilDiv(reach, rows) + 1;
  pass.itemsPerLaunch = device.tuning().launchTexels / (blocksEach * blockSide(b.type));
  runInPlace(device, pass, a, b, b.cols() * ceilDiv(b.rows(), rows));
}

void solveTogether(Device& device, const Triangular& a, const View& b) {
  constexpr int64_t kRegistersToLoadAhead = 192;
  const int64_t packets = b.type.packetsIn(largestSolveBlock(device, b));
  const int64_t columns = columnsPerGroup(device, b.cols());
  pipeline::Pass pass = substitutionPass(a, shaders::solve_together, packets);
  pass.define("PART_SHIFT", log2Of(kParts));
  pass.define("COLUMNS", columns);
  pass.define("LOADS_AHEAD", device.tuning().registers >= kRegistersToLoadAhead);
  pass.variant.groupSize = packets * kParts;
  runInPlace(device, pass, a, b, ceilDiv(b.cols(), columns));
}

void solveAlone(Device& device, const Triangular& a, const View& b) {
  const ScratchPool::Lease solution = device.scratch().borrow(b.packets());
  pipeline::Pass pass =
      substitutionPass(a, shaders::solve_alone, b.type.packetsIn(largestSolveBlock(device, b)));
  pass.bind(scratchTarget(solution.storage(), b.type, b.packets()));
  bindMatrix(pass, "MATRIX", a.matrix, "MATRIX_IS_FLIPPED");
  pass.bind("RIGHT_SIDES", {b});
  pass.items = {0, b.packets() - 1};
  device.run(pass);
  copy(device, b, solution.shaped(b));
}

}  // namespace

int64_t largestSolveBlock(const Device& device, const View& b) {
  const Tuning& tuning = device.tuning();
  const int64_t lanes = b.type.lanes();
  if (!device.cooperates()) return tuning.solveSerialBlock;
  if (solvesInChain(device, b.cols())) {
    const int64_t packets =
        std::min(floorPowerOfTwo(pipeline::Pass::kMaxMailboxes / b.cols()), tuning.scratchTexels());
    return std::min(packets * lanes, device.deepestSum(b.type));
  }
  // The unknowns take at most half of shared memory, which leaves the stage enough.
  const int64_t bytesPerPacket = 2 * columnsPerGroup(device, b.cols()) * kTexelBytes;
  const int64_t packets =
      std::min(device.capabilities().sharedBytes / bytesPerPacket, device.capabilities().groupSize / kParts);
  return std::min(b.cols() == 1 ? tuning.solveVectorBlock : tuning.solveMatrixBlock,
                  floorPowerOfTwo(packets) * lanes);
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
