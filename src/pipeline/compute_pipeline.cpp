// Passes as compute shaders. They may overlap on the device, so a barrier separates those that conflict.
#include <epoxy/gl.h>

#include <algorithm>
#include <optional>

#include "gl/context.h"
#include "pipeline/hazards.h"
#include "pipeline/pipeline.h"
#include "pipeline/sweeps.h"

namespace glblas::pipeline {
namespace {

GLuint groupsFor(const Pass& pass, Span items) {
  return static_cast<GLuint>(ceilDiv(items.count(), pass.itemsPerGroup()));
}

class ComputePipeline final : public Pipeline {
 public:
  ComputePipeline(const gl::Capabilities& capabilities, gl::Framebuffer& framebuffer)
      : Pipeline(capabilities, framebuffer, true), hazards_(capabilities.driver.fetchBarrierOrdersUpdates) {}

  int64_t run(const Pass& pass) override {
    const bool reusesMail = usedMailboxes_ + pass.mailboxes() > Pass::kMaxMailboxes;
    const Barrier barrier = hazards_.admit(pass, reusesMail ? Barrier::kStores : Barrier::kNone);
    ProgramCache::Entry& entry = programs().find(pass.variant);
    const size_t sharers = sharersFor(pass, entry, barrier);
    if (barrier != Barrier::kNone || sharers == 1) launchHeld();
    if (barrier == Barrier::kLoads) glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
    if (barrier == Barrier::kStores) orderStores(0);
    useProgram(entry, pass, sharers);
    bindTargets(pass, held_.passes * pass.variant.targets);
    if (sharers > 1) return hold(pass, sharers);

    Parameters parameters;
    bindOperands(pass, 0, parameters);
    firstMailbox_ = pass.mailboxes() > 0 ? reserveMailboxes(pass.mailboxes()) : 0;
    runsDownward_ = pass.variant.sweeps && sweeps_.startsAtTop(pass);
    return launchInParts(pass, groupsPerLaunch(pass) * pass.itemsPerGroup(), parameters);
  }

  void launchHeld() override {
    if (held_.passes == 0) return;
    programs().current().setParameters(held_.parameters.words());
    glDispatchCompute(held_.groups, static_cast<GLuint>(held_.passes), 1);
    held_.passes = held_.groups = 0;
    held_.parameters.resize(0);
    // Left unread, an error could pass for that of a later allocation.
    gl::checkErrors("launching a kernel");
  }

  void publish() override {
    launchHeld();
    hazards_.clear(Barrier::kStores);
    orderStores(capabilities().hasMappedBuffers ? GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT
                                                : GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
  }

 private:
  /// Independent passes of one program that will share a launch. Their textures are bound.
  struct Held {
    size_t passes = 0;
    GLuint groups = 0;
    Parameters parameters;
  };

  static constexpr size_t kImageUnits = 8;

  /// How many passes like this one share a launch. That takes a program of its own, which only a streak
  /// repays.
  size_t sharersFor(const Pass& pass, const ProgramCache::Entry& entry, Barrier barrier) {
    constexpr int kLeastStreak = 8;
    // OpenGL ES cannot choose a texture at run time, and such a program answers no roll call.
    const bool canShare =
        pass.mayShareLaunch && !capabilities().isGles && capabilities().driver.compilesAtLink;
    if (std::exchange(lastEntry_, &entry) != &entry || !canShare) {
      streak_ = 0;
    } else {
      streak_ = barrier == Barrier::kNone ? std::min(streak_ + 1, 2 * kLeastStreak) : streak_ / 2;
    }
    if (streak_ < kLeastStreak) return 1;
    return std::min({kImageUnits / pass.variant.targets, gl::kSpareTextureUnit / pass.operands().size(),
                     Parameters::kCapacity / Parameters::wordsOf(pass.variant)});
  }

  int64_t hold(const Pass& pass, size_t sharers) {
    bindOperands(pass, held_.passes * pass.operands().size(), held_.parameters);
    held_.groups = std::max(held_.groups, groupsFor(pass, pass.items));
    const bool startsLaunch = held_.passes == 0;
    if (++held_.passes == sharers) launchHeld();
    return startsLaunch ? 1 : 0;
  }

  void orderStores(GLbitfield otherUses) {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | otherUses |
                    (std::exchange(usedBuffer_, false) ? GL_SHADER_STORAGE_BARRIER_BIT : 0));
    usedMailboxes_ = 0;
  }

  void bindTargets(const Pass& pass, size_t firstUnit) {
    for (size_t slot = 0; slot < pass.variant.targets; ++slot) {
      const Storage& storage = *pass.operands()[slot].view.storage;
      if (!storage.isBuffer()) {
        bindTarget(firstUnit + slot, storage);
      } else if (!capabilities().driver.compilesAtLink) {
        // The program declares an image for its roll call, and ANGLE crashes if none is bound.
        bindTarget(0, standIn());
      }
    }
  }

  void bindTarget(size_t unit, const Storage& texture) {
    if (std::exchange(boundTargets_[unit], texture.serial()) == texture.serial()) return;
    glBindImageTexture(static_cast<GLuint>(unit), texture.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA32F);
  }

  int64_t bindBuffer(const Operand& operand) override {
    const Span texels = operand.texels();
    const int64_t alignment = ceilDiv(capabilities().bufferAlignment, kTexelBytes);
    const int64_t first = texels.first / alignment * alignment;
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, operand.view.storage->name(),
                      static_cast<GLintptr>(first * kTexelBytes),
                      static_cast<GLsizeiptr>((texels.last - first + 1) * kTexelBytes));
    usedBuffer_ = true;
    return first;
  }

  /// Returns the first of so many empty boxes, which no pass that may still be running has.
  int64_t reserveMailboxes(int64_t count) {
    if (!mail_) {
      const std::vector<char> empty(Pass::kMailBytes);
      gl::Object buffer(gl::Object::Kind::kBuffer);
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, buffer.name());
      glBufferData(GL_SHADER_STORAGE_BUFFER, Pass::kMailBytes, empty.data(), GL_STATIC_COPY);
      gl::checkAllocation("allocating mailboxes");
      mail_.emplace(std::move(buffer));
    }
    usedBuffer_ = true;
    return std::exchange(usedMailboxes_, usedMailboxes_ + count);
  }

  [[nodiscard]] int64_t groupsPerLaunch(const Pass& pass) const {
    // llvmpipe would cut a long wait short. It runs launches one by one, so a lone group finds its mail
    // there.
    if (pass.mailboxes() > 0 && capabilities().driver.isSoftware) return 1;
    return std::clamp<int64_t>(pass.itemsPerLaunch / pass.itemsPerGroup(), 1, capabilities().groupCount);
  }

  void launch(const Pass& pass, Span items, Parameters& parameters) override {
    const GLuint groups = groupsFor(pass, items);
    parameters.setLaunch(launchOf(items, runsDownward_ ? groups - 1 : 0, firstMailbox_));
    programs().current().setParameters(parameters.words());
    glDispatchCompute(groups, 1, 1);
  }

  void launchOnce(const Pass& /*pass*/, const Textures& targets, Parameters& parameters) override {
    for (size_t unit = 0; unit < targets.size(); ++unit) bindTarget(unit, *targets[unit]);
    programs().current().setParameters(parameters.words());
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);
  }

  Hazards hazards_;
  std::array<uint64_t, Pass::kMaxOperands> boundTargets_{};
  bool usedBuffer_ = false;
  Sweeps sweeps_;
  // Of the pass that is being launched.
  bool runsDownward_ = false;
  int64_t firstMailbox_ = 0;
  std::optional<gl::Object> mail_;
  int64_t usedMailboxes_ = 0;  ///< Since the last barrier for stores.
  const ProgramCache::Entry* lastEntry_ = nullptr;
  int streak_ = 0;
  Held held_;
};

}  // namespace

std::unique_ptr<Pipeline> makeComputePipeline(const gl::Capabilities& capabilities,
                                              gl::Framebuffer& framebuffer) {
  return std::make_unique<ComputePipeline>(capabilities, framebuffer);
}

}  // namespace glblas::pipeline
