// Everything that belongs to one context. Only the handle's worker thread touches it.
#pragma once

#include <memory>
#include <unordered_map>

#include "gl/context.h"
#include "gl/timeline.h"
#include "pipeline/pipeline.h"
#include "runtime/scratch.h"
#include "runtime/tuning.h"

namespace glblas {

class Device {
 public:
  /// While it lasts, the device has the tuning for a type. Otherwise it has that for floats.
  class TunedFor {
   public:
    TunedFor(Device& device, NumberType type) : device_(device) { device.tunedType_ = type; }
    TunedFor(const TunedFor&) = delete;
    TunedFor& operator=(const TunedFor&) = delete;
    ~TunedFor() { device_.tunedType_ = kFloat; }

   private:
    Device& device_;
  };

  explicit Device(const Settings& settings);

  [[nodiscard]] const gl::Capabilities& capabilities() const { return context_->capabilities(); }
  [[nodiscard]] const Tuning& tuning() const { return tunings_[tunedType_.code()]; }
  [[nodiscard]] glblasDeviceInfo_t describe() const;
  [[nodiscard]] bool computes() const { return computes_; }
  [[nodiscard]] bool cooperates() const { return computes_ && tuning().cooperate != 0; }
  [[nodiscard]] bool hasMail() const { return cooperates() && tuning().mail != 0; }
  /// Whether a pass may load the texel that it is about to store.
  [[nodiscard]] bool updatesInPlace() const { return computes_ || capabilities().hasTextureBarrier; }
  [[nodiscard]] bool mapsHostMemory() const { return computes_ && capabilities().hasMappedBuffers; }
  /// The most terms of a product that one invocation may sum.
  [[nodiscard]] int64_t deepestSum(NumberType type) const;

  /// A zero-filled texture, owned by the device until it is released.
  Storage* allocate(int64_t texels);
  /// Mapped host memory, likewise. Only where mapsHostMemory().
  Storage* allocateMapped(int64_t texels);
  void release(Storage* storage);
  ScratchPool& scratch();
  [[nodiscard]] bool fitsScratch(int64_t texels) const { return texels <= tuning().scratchTexels(); }

  void run(const pipeline::Pass& pass);
  /// Drops the programs made from a file that is about to be freed.
  void forgetPrograms(const ShaderFile& file);
  /// Pixel transfers of the first texels of a texture whose strip height is 1.
  void writeTexels(const Storage& texture, const void* source, int64_t texels);
  void readTexels(const Storage& texture, void* destination, int64_t texels);

  /// Must precede any GL command that is to follow the passes so far.
  void launchHeld() { pipeline_->launchHeld(); }
  void finishBeforeNextPass() { pipeline_->publish(); }
  /// Sends any passes not yet sent to the device.
  void flush();
  /// A point of the timeline at which the host sees the results of every pass so far.
  uint64_t mark();
  gl::Timeline& timeline() { return timeline_; }
  void finish() { timeline_.waitFor(mark()); }

 private:
  Storage* adopt(std::unique_ptr<Storage> storage);

  std::unique_ptr<gl::Context> context_;  // First, so that it outlives every GL object.
  std::array<Tuning, NumberType::kCount> tunings_;
  NumberType tunedType_ = kFloat;
  bool computes_;
  int64_t largestAllocation_;
  gl::Framebuffer framebuffer_;
  gl::Timeline timeline_;
  std::unique_ptr<pipeline::Pipeline> pipeline_;
  ScratchPool scratch_;
  std::unordered_map<Storage*, std::unique_ptr<Storage>> storages_;
  int64_t launchesSinceMark_ = 0;
  double unsentWork_ = 0;  ///< In launches of the largest size.
};

}  // namespace glblas
