#include "pipeline/pipeline.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace glblas::pipeline {

static_assert(Pass::kMaxOperands <= gl::kSpareTextureUnit);

size_t Pipeline::parameterWords(const Pass& pass) {
  const auto argumentQuads = static_cast<size_t>(quadsIn(static_cast<int64_t>(pass.arguments.size())));
  return kLanes * (1 + argumentQuads + 4 * pass.operands.size());
}

void Pipeline::bindOperands(const Pass& pass, size_t firstUnit, Parameters& parameters) {
  // Shaders do address arithmetic modulo 2^32, so truncation keeps negative strides right.
  const auto add = [&](std::initializer_list<int64_t> values) {
    for (const int64_t value : values) parameters.add(static_cast<uint32_t>(value));
  };
  add({pass.items.first, pass.items.count(), pass.texelBias, 0});
  for (const uint32_t argument : pass.arguments) parameters.add(argument);
  while (parameters.size() % kLanes != 0) parameters.add(0);
  for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
    const Operand& operand = pass.operands[slot];
    const View& view = operand.view;
    int64_t firstTexel = 0;
    int64_t lastTexel = view.storage->layout().texels() - 1;
    if (view.storage->isBuffer()) {
      firstTexel = bindBuffer(operand);
      lastTexel = operand.texels().last - firstTexel;
    } else if (operand.isRead) {
      bindSource(firstUnit + slot, *view.storage);
    }
    for (const uint32_t word : view.storage->layout().parameters()) parameters.add(word);
    add({view.stride[kRows], view.stride[kCols], view.stride[kBatches], view.offset});
    add({view.rows(), view.cols(), view.batches(), lastTexel});
    add({std::clamp(view.minDiagonal, 1 - view.cols(), view.rows()),
         std::clamp(view.maxDiagonal, -view.cols(), view.rows() - 1), view.curve[kCols], firstTexel});
  }
}

int64_t Pipeline::launchInParts(const Pass& pass, int64_t step, Parameters& parameters) {
  int64_t launches = 0;
  for (int64_t first = pass.items.first; first <= pass.items.last; first += step) {
    const Span items{first, std::min(first + step - 1, pass.items.last)};
    parameters[kFirstItem] = static_cast<uint32_t>(items.first);
    parameters[kItemCount] = static_cast<uint32_t>(items.count());
    // A watchdog times whole submissions, so each part of a long pass is its own.
    if (launches++ > 0) glFlush();
    launch(pass, items, parameters);
  }
  return launches;
}

void Pipeline::bindSource(size_t unit, const Storage& texture) {
  if (std::exchange(boundSources_[unit], texture.serial()) == texture.serial()) return;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

}  // namespace glblas::pipeline
