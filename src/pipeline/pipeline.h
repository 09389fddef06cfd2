// Runs passes in order. The two pipelines differ in how they launch and how they order memory.
#pragma once

#include <memory>

#include "gl/framebuffer.h"
#include "pipeline/pass.h"
#include "pipeline/program_cache.h"

namespace glblas::pipeline {

class Pipeline {
 public:
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  virtual ~Pipeline() = default;

  /// Returns the number of launches that the pass took.
  int64_t run(const Pass& pass);
  /// Orders the passes so far with the host's access to their memory: by a fence, a pixel read or a pixel
  /// write.
  virtual void publish() = 0;
  ProgramCache& programs() { return programs_; }

 protected:
  /// Laid out as in shaders/common/parameters.glsl.
  using Parameters = SmallList<uint32_t, 16 + Pass::kMaxArguments + 16 * Pass::kMaxOperands>;

  Pipeline(const gl::Capabilities& capabilities, bool compute) : programs_(capabilities, compute) {}

  /// Binds the targets, and orders the pass after those that it depends on.
  virtual void prepare(const Pass& pass) = 0;
  /// Binds the part of a buffer that the operand uses, and returns the first texel of that part.
  virtual int64_t bindBuffer(const Operand& /*operand*/) { return 0; }
  [[nodiscard]] virtual int64_t largestLaunch(const Pass& pass) const = 0;
  virtual void launch(const Pass& pass, Span items, const gl::Program& program, Parameters& parameters) = 0;

 private:
  void bindSource(size_t unit, const Storage& texture);

  ProgramCache programs_;
  std::array<uint64_t, Pass::kMaxOperands> boundSources_{};
};

std::unique_ptr<Pipeline> makeComputePipeline(const gl::Capabilities& capabilities);
std::unique_ptr<Pipeline> makeFragmentPipeline(const gl::Capabilities& capabilities,
                                               gl::Framebuffer& framebuffer);

}  // namespace glblas::pipeline
