#include "kernels/elementwise.h"

#include "embedded_shaders.h"
#include "kernels/map.h"

namespace glblas::kernels {
namespace {

View distinctBatches(const View& view) {
  return view.stride[kBatches] == 0 ? view.slice(kBatches, 0, 1) : view;
}

MapJob copying(const View& to, const View& from) {
  return {.values = {to, from}, .calls = {{&shaders::operators_copy, {value(0), value(1)}}}};
}

}  // namespace

void copy(Device& device, const View& to, const View& from) {
  map(device, copying(to, from));
}

void copyToScratch(Device& device, const View& to, const View& from) {
  MapJob job = copying(to, from);
  job.ownsPadding = true;
  map(device, job);
}

void fill(Device& device, const View& to, const Scalar& element) {
  map(device,
      {.values = {to}, .scalars = {element}, .calls = {{&shaders::operators_fill, {value(0), scalar(0)}}}});
}

void multiplyBy(Device& device, const Scalar& alpha, const View& x) {
  map(device, {.values = {x},
               .scalars = {alpha},
               .calls = {{&shaders::operators_scale, {value(0), value(0), scalar(0)}}},
               .readsOutputs = true});
}

void scale(Device& device, const Scalar& beta, const View& y) {
  if (beta.isZero()) {
    fill(device, y, 0);
  } else if (!beta.isOne()) {
    multiplyBy(device, beta, y);
  }
}

void combine(Device& device, const Scalar& alpha, const View& x, const Scalar& beta, const View& y,
             int64_t slices, int64_t sliceTexels) {
  if (alpha.isZero()) {
    scale(device, beta, y);
    return;
  }
  const pipeline::OperatorCall scaleY{&shaders::operators_scale, {value(0), value(0), scalar(0)}};
  const pipeline::OperatorCall withX{
      beta.isZero() ? &shaders::operators_scale : &shaders::operators_add_scaled,
      {value(0), value(1), scalar(1)}};
  map(device,
      {.values = {y, x},
       .scalars = {beta, alpha},
       .calls = beta.isZero() ? pipeline::OperatorCalls{withX} : pipeline::OperatorCalls{scaleY, withX},
       .readsOutputs = !beta.isZero(),
       .slices = slices,
       .sliceTexels = sliceTexels});
}

int64_t packedTexels(const View& from, bool rowMajor) {
  return distinctBatches(from).transposedIf(rowMajor).packets();
}

Packed pack(Device& device, const View& from, bool rowMajor) {
  const View source = distinctBatches(from).transposedIf(rowMajor);
  ScratchPool::Lease lease = device.scratch().borrow(source.packets());
  View copied = lease.shaped(source);
  copyToScratch(device, copied, source);
  if (source.batches() < from.batches()) copied = copied.repeated(kBatches, from.batches());
  return {std::move(lease), copied.transposedIf(rowMajor)};
}

}  // namespace glblas::kernels
