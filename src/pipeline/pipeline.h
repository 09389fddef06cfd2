// Runs passes in order. The two pipelines differ in how they launch and how they order memory.
#pragma once

#include <deque>
#include <memory>

#include "gl/framebuffer.h"
#include "pipeline/parameters.h"
#include "pipeline/pass.h"
#include "pipeline/program_cache.h"

namespace glblas::pipeline {

class Pipeline {
 public:
  Pipeline(const Pipeline&) = delete;
  Pipeline& operator=(const Pipeline&) = delete;
  virtual ~Pipeline() = default;

  /// Returns the number of launches that the pass took. A small pass may be held, to share a launch with the
  /// next.
  virtual int64_t run(const Pass& pass) = 0;
  /// Must precede deleting a texture, and any GL command that is to follow the passes so far.
  virtual void launchHeld() {}
  /// Orders the passes so far with the host's access to their memory: by a fence, a pixel read or a pixel
  /// write.
  virtual void publish() = 0;
  ProgramCache& programs() { return programs_; }

 protected:
  using Textures = SmallList<const Storage*, gl::Framebuffer::kMaxTargets>;

  Pipeline(const gl::Capabilities& capabilities, gl::Framebuffer& framebuffer, bool compute)
      : capabilities_(capabilities), framebuffer_(framebuffer), programs_(capabilities, compute) {}

  [[nodiscard]] const gl::Capabilities& capabilities() const { return capabilities_; }
  gl::Framebuffer& framebuffer() { return framebuffer_; }

  /// Makes current the program for launches that up to `sharers` such passes share. Fails if it does not run.
  void useProgram(ProgramCache::Entry& entry, const Pass& pass, size_t sharers) {
    programs_.use(entry, sharers);
    if (!capabilities_.driver.compilesAtLink && !entry.second.areKnownToRun) callRoll(entry.second, pass);
  }
  /// A texture of one texel that stands in for a target. Only after a roll call.
  [[nodiscard]] const Storage& standIn() const { return standIns_.front(); }

  static LaunchWords launchOf(Span items, int64_t origin = 0, int64_t firstMailbox = 0);
  /// Binds what the pass reads, from a texture unit on, and appends its parameters.
  void bindOperands(const Pass& pass, size_t firstUnit, Parameters& parameters);
  /// Calls launch() for each part of at most `step` items, and returns their number.
  int64_t launchInParts(const Pass& pass, int64_t step, Parameters& parameters);

  /// Binds the part of a buffer that the operand uses, and returns the first texel of that part.
  virtual int64_t bindBuffer(const Operand& /*operand*/) { return 0; }
  /// Sets the launch's own words.
  virtual void launch(const Pass& pass, Span items, Parameters& parameters) = 0;
  /// Launches one invocation into targets of one texel, so that a pixel read sees what it stores.
  virtual void launchOnce(const Pass& pass, const Textures& targets, Parameters& parameters) = 0;

 private:
  void callRoll(ProgramCache::Programs& programs, const Pass& pass);
  void bindSource(size_t unit, const Storage& texture);

  const gl::Capabilities& capabilities_;
  gl::Framebuffer& framebuffer_;
  ProgramCache programs_;
  std::deque<Storage> standIns_;
  std::array<uint64_t, gl::kSpareTextureUnit> boundSources_{};
};

std::unique_ptr<Pipeline> makeComputePipeline(const gl::Capabilities& capabilities,
                                              gl::Framebuffer& framebuffer);
std::unique_ptr<Pipeline> makeFragmentPipeline(const gl::Capabilities& capabilities,
                                               gl::Framebuffer& framebuffer);

}  // namespace glblas::pipeline
