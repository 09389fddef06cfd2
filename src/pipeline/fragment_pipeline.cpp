// Passes as draws into the targets. GL orders draws by itself, except around one that samples its own target.
#include <epoxy/gl.h>

#include <algorithm>

#include "pipeline/pipeline.h"

namespace glblas::pipeline {
namespace {

class FragmentPipeline final : public Pipeline {
 public:
  FragmentPipeline(const gl::Capabilities& capabilities, gl::Framebuffer& framebuffer)
      : Pipeline(capabilities, framebuffer, false), vertices_(gl::Object::Kind::kVertexArray) {
    glBindVertexArray(vertices_.name());
  }

  int64_t run(const Pass& pass) override {
    useProgram(programs().find(pass.variant), pass, 1);
    bindTargets(pass);
    Parameters parameters;
    bindOperands(pass, 0, parameters);
    return launchInParts(pass, std::max<int64_t>(pass.itemsPerLaunch, 1), parameters);
  }

  void publish() override {}

 private:
  void bindTargets(const Pass& pass) {
    Textures targets;
    for (size_t slot = 0; slot < pass.variant.targets; ++slot)
      targets.add(pass.operands()[slot].view.storage);
    framebuffer().attach(targets);
    // Kernels plan such a pass only where the driver has the barrier.
    const bool samplesTarget = std::ranges::any_of(pass.operands(), [&](const Operand& operand) {
      return operand.isRead && operand.view.storage == targets[0];
    });
    if (std::exchange(lastSampledTarget_, samplesTarget) || samplesTarget) glTextureBarrier();
  }

  void launch(const Pass& pass, Span items, Parameters& parameters) override {
    const Operand& target = pass.operands()[0];
    const Span texels = pass.variant.placement != nullptr
                            ? target.texels()
                            : Span{items.first + pass.texelBias, items.last + pass.texelBias};
    parameters.setLaunch(launchOf(items, pass.texelBias));
    draw(pass, target.view.storage->layout(), texels, items.count(), parameters);
  }

  void launchOnce(const Pass& pass, const Textures& targets, Parameters& parameters) override {
    framebuffer().attach(targets);
    draw(pass, targets[0]->layout(), {0, 0}, 1, parameters);
  }

  void draw(const Pass& pass, const gl::TexelLayout& layout, Span texels, int64_t items,
            Parameters& parameters) {
    framebuffer().confine(layout.bounds(texels));
    const gl::Program& program = programs().current();
    if (pass.variant.placement != nullptr) {
      program.setParameters(parameters.words());
      glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(items));
      return;
    }
    constexpr GLsizei kVerticesPerRectangle = 6;
    const size_t ownWords = parameters.words().size();
    GLsizei vertices = 0;
    for (const gl::Rectangle& part : layout.cover(texels)) {
      if (part.top == part.bottom) continue;
      const std::array edges{static_cast<uint32_t>(part.left), static_cast<uint32_t>(part.bottom),
                             static_cast<uint32_t>(part.right), static_cast<uint32_t>(part.top)};
      parameters.append(edges.data(), sizeof edges);
      vertices += kVerticesPerRectangle;
    }
    program.setParameters(parameters.words());
    parameters.resize(ownWords);
    glDrawArrays(GL_TRIANGLES, 0, vertices);
  }

  gl::Object vertices_;
  bool lastSampledTarget_ = false;
};

}  // namespace

std::unique_ptr<Pipeline> makeFragmentPipeline(const gl::Capabilities& capabilities,
                                               gl::Framebuffer& framebuffer) {
  return std::make_unique<FragmentPipeline>(capabilities, framebuffer);
}

}  // namespace glblas::pipeline
