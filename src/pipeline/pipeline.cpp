#include "pipeline/pipeline.h"

#include <epoxy/gl.h>

#include <algorithm>

#include "core/error.h"
#include "gl/context.h"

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

/// Mesa's GPU drivers finish compiling after the link, and if that fails they skip each launch with no error.
/// So a program first proves that it runs: given no items, its launcher stores ones.
void Pipeline::callRoll(ProgramCache::Variant& variant, const Pass& pass) {
  // New ones, because zink 25 may clear a texture that is bound as an image only after the launch.
  standIns_.clear();
  Textures targets;
  while (targets.size() < pass.targets)
    targets.add(&standIns_.emplace_back(capabilities_, gl::TexelLayout{}));
  framebuffer_.clear(standIn());
  // Some drivers compile again for other kinds of texture, so the pass's own are bound.
  Parameters parameters;
  bindOperands(pass, 0, parameters);
  std::ranges::fill(parameters, 0);
  launchOnce(pass, targets, parameters);
  std::array<float, kLanes> answer{};
  framebuffer_.read(standIn(), answer.data(), 1);
  gl::checkResults("trying a new shader");
  if (answer[0] != 1) {
    fail(GLBLAS_STATUS_COMPILE_FAILED, "the driver rejected a shader: it links but does not run");
  }
  variant.isKnownToRun = true;
}

void Pipeline::bindSource(size_t unit, const Storage& texture) {
  if (std::exchange(boundSources_[unit], texture.serial()) == texture.serial()) return;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

}  // namespace glblas::pipeline
