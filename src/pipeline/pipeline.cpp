#include "pipeline/pipeline.h"

#include <epoxy/gl.h>

#include <algorithm>

#include "core/error.h"
#include "gl/context.h"

namespace glblas::pipeline {

static_assert(Pass::kMaxOperands <= gl::kSpareTextureUnit);

namespace {

uint32_t wordOf(int64_t value) {
  return static_cast<uint32_t>(value);
}

}  // namespace

LaunchWords Pipeline::launchOf(Span items, int64_t origin, int64_t firstMailbox) {
  return {wordOf(items.first), wordOf(items.count()), wordOf(origin), wordOf(firstMailbox)};
}

void Pipeline::bindOperands(const Pass& pass, size_t firstUnit, Parameters& parameters) {
  const LaunchWords launch = launchOf(pass.items);
  parameters.append(&launch, sizeof launch);
  parameters.append(pass.arguments().begin(), pass.arguments().size() * sizeof(uint32_t));
  size_t unit = firstUnit;
  for (const Operand& operand : pass.operands()) {
    const View& view = operand.view;
    int64_t origin = view.realDiagonal;
    int64_t lastTexel = view.storage->layout().texels() - 1;
    if (view.storage->isBuffer()) {
      origin = bindBuffer(operand);
      lastTexel = operand.texels().last - origin;
    } else if (operand.isRead) {
      bindSource(unit, *view.storage);
    }
    ++unit;
    const OperandWords words{
        .tiling = view.storage->layout().words(),
        .strides = {wordOf(view.stride[kRows]), wordOf(view.stride[kCols]), wordOf(view.stride[kBatches])},
        .offset = wordOf(view.offset),
        .size = {wordOf(view.rows()), wordOf(view.cols()), wordOf(view.batches())},
        .lastTexel = wordOf(lastTexel),
        .diagonals = {wordOf(std::clamp(view.minDiagonal, 1 - view.cols(), view.rows())),
                      wordOf(std::clamp(view.maxDiagonal, -view.cols(), view.rows() - 1))},
        .curve = wordOf(view.curve[kCols]),
        .origin = wordOf(origin)};
    parameters.append(&words, sizeof words);
  }
}

int64_t Pipeline::launchInParts(const Pass& pass, int64_t step, Parameters& parameters) {
  int64_t launches = 0;
  for (int64_t first = pass.items.first; first <= pass.items.last; first += step) {
    const Span items{first, std::min(first + step - 1, pass.items.last)};
    // A watchdog times whole submissions, so each part of a long pass is its own.
    if (launches++ > 0) glFlush();
    launch(pass, items, parameters);
  }
  return launches;
}

/// Mesa's GPU drivers finish compiling after the link, and if that fails they skip each launch with no error.
/// So a program first proves that it runs: given no items, its launcher stores ones.
void Pipeline::callRoll(ProgramCache::Programs& programs, const Pass& pass) {
  // New ones, because zink 25 may clear a texture that is bound as an image only after the launch.
  standIns_.clear();
  Textures targets;
  while (targets.size() < pass.variant.targets)
    targets.add(&standIns_.emplace_back(capabilities_, gl::TexelLayout{}));
  framebuffer_.clear(standIn());
  // Some drivers compile again for other kinds of texture, so the pass's own are bound.
  Parameters parameters;
  bindOperands(pass, 0, parameters);
  parameters.zero();
  launchOnce(pass, targets, parameters);
  std::array<float, kTexelWords> answer{};
  framebuffer_.read(standIn(), answer.data(), 1);
  gl::checkResults("trying a new shader");
  if (answer[0] != 1) {
    fail(GLBLAS_STATUS_COMPILE_FAILED, "the driver rejected a shader: it links but does not run");
  }
  programs.areKnownToRun = true;
}

void Pipeline::bindSource(size_t unit, const Storage& texture) {
  if (std::exchange(boundSources_[unit], texture.serial()) == texture.serial()) return;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.name());
}

}  // namespace glblas::pipeline
