// Passes as compute shaders. They may overlap on the device, so a barrier separates those that conflict.
#include <epoxy/gl.h>

#include <algorithm>

#include "pipeline/pipeline.h"

namespace glblas::pipeline {
namespace {

class ComputePipeline final : public Pipeline {
 public:
  explicit ComputePipeline(const gl::Capabilities& capabilities)
      : Pipeline(capabilities, true), capabilities_(capabilities) {}

  void publish() override {
    barrier(capabilities_.hasMappedBuffers ? GL_CLIENT_MAPPED_BUFFER_BARRIER_BIT
                                           : GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
  }

 private:
  /// Past this many ranges of one storage, a barrier is cheaper than the search.
  static constexpr size_t kMostRanges = 64;

  void prepare(const Pass& pass) override {
    SmallList<Span, Pass::kMaxOperands> ranges;
    bool mustWait = false;
    for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
      ranges.add(pass.operands[slot].texels());
      mustWait = mustWait || conflicts(accessesOf(pass.operands[slot]), ranges[slot], slot < pass.targets);
    }
    if (mustWait) barrier(0);
    for (size_t slot = 0; slot < pass.operands.size(); ++slot) {
      const Storage& storage = *pass.operands[slot].view.storage;
      Storage::Accesses& accesses = accessesOf(pass.operands[slot]);
      std::vector<Span>& list = slot < pass.targets ? accesses.writes : accesses.reads;
      if (list.empty() || list.back() != ranges[slot]) list.push_back(ranges[slot]);
      usedBuffer_ = usedBuffer_ || storage.isBuffer();
      if (slot < pass.targets && !storage.isBuffer()) bindTarget(slot, storage);
    }
  }

  Storage::Accesses& accessesOf(const Operand& operand) const {
    Storage::Accesses& accesses = operand.view.storage->accesses();
    if (std::exchange(accesses.epoch, epoch_) != epoch_) {
      accesses.reads.clear();
      accesses.writes.clear();
    }
    return accesses;
  }

  static bool conflicts(const Storage::Accesses& earlier, Span range, bool writes) {
    const auto meets = [&](const Span& other) { return other.meets(range); };
    return earlier.reads.size() + earlier.writes.size() >= kMostRanges ||
           std::ranges::any_of(earlier.writes, meets) ||
           (writes && std::ranges::any_of(earlier.reads, meets));
  }

  void barrier(GLbitfield otherUses) {
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | otherUses |
                    (std::exchange(usedBuffer_, false) ? GL_SHADER_STORAGE_BARRIER_BIT : 0));
    ++epoch_;
  }

  void bindTarget(size_t unit, const Storage& texture) {
    if (std::exchange(boundTargets_[unit], texture.serial()) == texture.serial()) return;
    glBindImageTexture(static_cast<GLuint>(unit), texture.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA32F);
  }

  int64_t bindBuffer(const Operand& operand) override {
    const Span texels = operand.texels();
    const int64_t alignment = ceilDiv(capabilities_.bufferAlignment, kTexelBytes);
    const int64_t first = texels.first / alignment * alignment;
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, operand.view.storage->name(), first * kTexelBytes,
                      (texels.last - first + 1) * kTexelBytes);
    return first;
  }

  [[nodiscard]] int64_t largestLaunch(const Pass& pass) const override {
    const int64_t itemsPerGroup = pass.groupSize * pass.repeat;
    return std::clamp<int64_t>(pass.itemsPerLaunch / itemsPerGroup, 1, capabilities_.groupCount) *
           itemsPerGroup;
  }

  void launch(const Pass& pass, Span items, const gl::Program& program, Parameters& parameters) override {
    program.setParameters(parameters);
    glDispatchCompute(static_cast<GLuint>(ceilDiv(items.count(), pass.groupSize * pass.repeat)), 1, 1);
  }

  const gl::Capabilities& capabilities_;
  std::array<uint64_t, Pass::kMaxOperands> boundTargets_{};
  uint64_t epoch_ = 1;
  bool usedBuffer_ = false;
};

}  // namespace

std::unique_ptr<Pipeline> makeComputePipeline(const gl::Capabilities& capabilities) {
  return std::make_unique<ComputePipeline>(capabilities);
}

}  // namespace glblas::pipeline
