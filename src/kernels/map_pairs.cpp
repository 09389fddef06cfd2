#include "kernels/map_pairs.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/map_pass.h"

namespace glblas::kernels {
namespace {

using pipeline::Pass;

/// A group takes each run. Neighbouring runs share texels, so the even ones go first.
void runInTurns(Device& device, const Pass& both, int64_t runs) {
  for (const int64_t isOdd : {0, 1}) {
    Pass pass = both;
    pass.variant.cooperates = true;
    pass.variant.repeat = 1;
    pass.addUnsigned("IS_ODD_PASS", isOdd);
    pass.items = {0, (runs + 1 - isOdd) / 2 * pass.variant.groupSize - 1};
    if (pass.items.count() > 0) device.run(pass);
  }
}

}  // namespace

bool isShiftedPair(const Device& device, const MapJob& job) {
  const auto isContiguous = [](const View& view) {
    return view.rows() > 1 && !hasManyColumns(view) && view.stride[kRows] == 1;
  };
  return device.cooperates() && job.outputs == 2 && !job.loops && isContiguous(job.values[0]) &&
         isContiguous(job.values[1]) && !isInPhase(job.values[1], job.values[0]);
}

void mapShiftedPair(Device& device, const MapJob& job) {
  const View& first = job.values[0];
  Pass pass = emptyMapPass(device, first.type);
  pass.variant.files = {&shaders::map_values, &shaders::map_evaluate, &shaders::map_pairs};
  pass.variant.targets = 2;
  pass.nameNextOperand("PLACED");
  pass.addUnsigned("FIRST_ADDRESS", first.offset);
  addJob(pass, job, first, true);
  runInTurns(device, pass, ceilDiv(first.texels().count(), pass.variant.groupSize - 1));
}

bool isVectorPair(const Device& device, const MapJob& job) {
  const View& first = job.values[0];
  return device.cooperates() && job.outputs == 2 && job.values.size() == 2 && !job.isUsers &&
         first.cells() == std::max(first.rows(), first.cols());
}

void mapVectorPair(Device& device, const MapJob& job) {
  Pass pass = emptyMapPass(device, job.values[0].type);
  pass.variant.files = {&shaders::map_values, &shaders::map_strided_pairs};
  pass.variant.targets = 2;
  for (const View& vector : job.values)
    pass.bind({.view = vector.transposedIf(vector.rows() > 1), .isUpdated = job.readsOutputs});
  addCalls(pass, job);
  runInTurns(device, pass, ceilDiv(job.values[0].cells(), pass.variant.groupSize));
}

}  // namespace glblas::kernels
