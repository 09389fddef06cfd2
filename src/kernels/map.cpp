// Turns a map job into passes in which every texel has one writer and no other reader.
#include "kernels/map.h"

#include <algorithm>

#include "core/overlap.h"
#include "kernels/elementwise.h"
#include "kernels/map_blocks.h"
#include "kernels/map_pairs.h"
#include "kernels/map_texels.h"

namespace glblas::kernels {
namespace {

/// Shaders count rows in a signed int.
constexpr int64_t kMostCells = int64_t{1} << 30;

void swapAxes(MapJob& job, Axis first, Axis second) {
  for (View& view : job.values) view = view.swapped(first, second);
}

/// Joins two axes into the inner one, if every view steps evenly from one into the other.
void joinAxes(MapJob& job, Axis inner, Axis outer) {
  const auto isEven = [&](const View& view) {
    return view.stride[outer] == view.stride[inner] * view.size[inner];
  };
  if (job.values[0].size[outer] == 1 || !std::ranges::all_of(job.values, isEven)) return;
  for (View& view : job.values) view.size[inner] *= std::exchange(view.size[outer], 1);
  if (outer == kCols) swapAxes(job, kCols, kBatches);
}

/// Reorders the axes of every view alike, so that the output's addresses rise and its rows are contiguous.
void normalize(MapJob& job) {
  const View& output = job.values[0];
  if (output.isPacked() || (output.stride[kRows] == 1 && output.cells() == output.rows())) return;
  for (const Axis axis : {kRows, kCols, kBatches}) {
    if (output.stride[axis] >= 0) continue;
    for (View& view : job.values) view = view.reversed(axis);
  }
  const auto step = [&](Axis axis) { return output.size[axis] > 1 ? output.stride[axis] : View::kNoLimit; };
  for (const Axis axis : {kRows, kCols, kRows}) {
    const auto next = static_cast<Axis>(axis + 1);
    if (step(next) < step(axis)) swapAxes(job, axis, next);
  }
  if (!output.isBanded()) {
    joinAxes(job, kCols, kBatches);
    joinAxes(job, kRows, kCols);
  }
  if (output.rows() > 1 && output.stride[kRows] != 1 && output.batches() == 1) {
    if (output.cols() > 1) swapAxes(job, kCols, kBatches);
    swapAxes(job, kRows, kCols);
  }
}

/// Whether another view of the job reads texels of this output that other invocations write.
bool isContested(const MapJob& job, size_t output) {
  const View& written = job.values[output];
  for (size_t index = 0; index < job.values.size(); ++index) {
    const View& other = job.values[index];
    if (index == output || other.storage != written.storage) continue;
    if (mayShareTexel(written, other) && (index < job.outputs || !sameElements(written, other))) return true;
  }
  return std::ranges::any_of(job.tables, [&](const View& table) { return mayShareTexel(written, table); });
}

bool writesAllAtOnce(const Device& device, const MapJob& job) {
  if (outputsInterleave(device, job)) return true;
  if (!mapsOutputsByTexel(device, job) && !isShiftedPair(device, job) && !isVectorPair(device, job))
    return false;
  for (size_t output = 0; output < job.outputs; ++output) {
    if (isContested(job, output)) return false;
  }
  return true;
}

void mapAtOnce(Device& device, const MapJob& job) {
  if (mapsInBlocks(device, job)) {
    mapBlocks(device, job);
  } else if (mapsOutputsByTexel(device, job)) {
    mapTexels(device, job, job.outputs);
  } else if (isShiftedPair(device, job)) {
    mapShiftedPair(device, job);
  } else {
    mapVectorPair(device, job);
  }
}

Axis axisToHalve(const View& output) {
  // Batches that interleave with columns are cut until one of the two axes is gone.
  if (!output.isNested() && output.cols() > 1 && output.cols() < output.batches()) return kCols;
  return output.batches() > 1 ? kBatches : output.cols() > 1 ? kCols : kRows;
}

void mapInHalves(Device& device, const MapJob& job) {
  const View& output = job.values[0];
  const Axis axis = axisToHalve(output);
  const int64_t cut = splitPoint(output.size[axis]);
  // As in memmove, a shift toward higher addresses starts at the far end.
  const bool backward = std::ranges::any_of(job.values, [&](const View& view) {
    return view.storage == output.storage && view.offset < output.offset;
  });
  for (const bool second : {backward, !backward}) {
    MapJob half = job;
    for (View& view : half.values)
      view = second ? view.slice(axis, cut, view.size[axis] - cut) : view.slice(axis, 0, cut);
    if (second && axis == kRows) half.firstRow += cut;
    map(device, half);
  }
}

/// Every output is computed before any is changed. The first needs no scratch unless it is contested.
void mapThroughScratch(Device& device, const MapJob& job) {
  const size_t firstSaved = isContested(job, 0) ? 0 : 1;
  std::array<ScratchPool::Lease, MapJob::kMaxViews> saved;
  for (size_t output = firstSaved; output < job.outputs; ++output) {
    saved[output] = device.scratch().borrow(job.values[0].packets());
    mapTexelsInto(device, job, output, saved[output].shaped(job.values[0]));
  }
  if (firstSaved == 1) mapTexels(device, job, 1);
  for (size_t output = job.outputs; output-- > firstSaved;)
    copy(device, job.values[output], saved[output].shaped(job.values[0]));
}

}  // namespace

void map(Device& device, MapJob job) {
  if (job.values[0].empty()) return;
  normalize(job);
  const View& output = job.values[0];
  const bool isRegular =
      output.isPacked() || (output.isNested() && (output.rows() == 1 || output.stride[kRows] == 1));
  const bool atOnce = isRegular && writesAllAtOnce(device, job);
  if (!isRegular || output.cells() > kMostCells || (!atOnce && !device.fitsScratch(output.packets()))) {
    mapInHalves(device, job);
  } else if (atOnce) {
    mapAtOnce(device, job);
  } else {
    mapThroughScratch(device, job);
  }
}

}  // namespace glblas::kernels
