#include "kernels/map_blocks.h"

#include <algorithm>

#include "embedded_shaders.h"
#include "kernels/binding.h"
#include "kernels/map_pass.h"

namespace glblas::kernels {
namespace {

bool isTransposed(const View& view) {
  return view.stride[kRows] > 1 && view.stride[kCols] == 1;
}

}  // namespace

bool hasTransposedInput(const Device& device, const MapJob& job, const View& target) {
  return device.cooperates() && target.rows() > 1 && std::ranges::any_of(job.values, [&](const View& view) {
           return isTransposed(view) && view.cols() >= device.tuning().transposeColumns;
         });
}

bool mapsInBlocks(const Device& device, const MapJob& job) {
  const View& target = job.values[0];
  return job.outputs == 1 && job.slices == 1 && target.isAligned() && hasTransposedInput(device, job, target);
}

void mapBlocks(Device& device, const MapJob& job) {
  const View& target = job.values[0];
  const int64_t columnTile = hasManyColumns(target) ? device.tuning().transposeColumns : 1;
  pipeline::Pass pass = emptyMapPass(device, target.type);
  pass.variant.files = {&shaders::common_block, &shaders::map_values, &shaders::map_blocks};
  pass.addUnsigned("COLUMN_TILE_SHIFT", log2Of(columnTile));
  pass.nameNextOperand("FIRST_VALUE");
  unsigned flipped = 0;
  for (size_t index = 0; index < job.values.size(); ++index) {
    const bool flips = index > 0 && isTransposed(job.values[index]);
    pass.bind(flips ? inputOperand(job.values[index].transposed())
                    : operandOfValue(job, index, target, true));
    if (flips) flipped |= 1U << index;
  }
  pass.define("FLIPPED_VALUES", flipped);
  addCalls(pass, job);
  const int64_t blockColumns = roundUp(target.type.packetsIn(target.cols()), columnTile);
  pass.items = {0, target.packetsPerColumn() * blockColumns * target.batches() - 1};
  pass.itemsPerLaunch /= blockSide(target.type);
  runMapPass(device, pass, job);
}

}  // namespace glblas::kernels
