#include "kernels/elementwise.h"

#include "embedded_shaders.h"
#include "kernels/map.h"

namespace glblas::kernels {
namespace {

View distinctBatches(const View& view) {
  return view.stride[kBatches] == 0 ? view.slice(kBatches, 0, 1) : view;
}

}  // namespace

void copy(Device& device, const View& to, const View& from) {
  map(device, {.op = &shaders::map_copy, .values = {to, from}});
}

void fill(Device& device, const View& to, float value) {
  map(device, {.op = &shaders::map_fill, .values = {to}, .scalars = {value}});
}

void scale(Device& device, float beta, const View& y) {
  if (beta == 0) {
    fill(device, y, 0);
  } else if (beta != 1) {
    map(device, {.op = &shaders::map_combine, .values = {y}, .scalars = {beta}, .readsOutputs = true});
  }
}

void combine(Device& device, float alpha, const View& x, float beta, const View& y, int64_t slices,
             int64_t sliceStride) {
  if (alpha == 0) {
    scale(device, beta, y);
    return;
  }
  map(device, {.op = &shaders::map_combine,
               .values = {y, x},
               .scalars = {beta, alpha},
               .readsOutputs = beta != 0,
               .slices = slices,
               .sliceStride = sliceStride});
}

int64_t packedCells(const View& from, bool rowMajor) {
  return distinctBatches(from).transposedIf(rowMajor).paddedCells();
}

Packed pack(Device& device, const View& from, bool rowMajor) {
  const View source = distinctBatches(from).transposedIf(rowMajor);
  ScratchPool::Lease lease = device.scratch().borrow(source.paddedCells());
  View copied = lease.shaped(source);
  map(device, {.op = &shaders::map_copy, .values = {copied, source}, .ownsPadding = true});
  if (source.batches() < from.batches()) copied = copied.repeated(kBatches, from.batches());
  return {std::move(lease), copied.transposedIf(rowMajor)};
}

}  // namespace glblas::kernels
