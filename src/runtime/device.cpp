#include "runtime/device.h"

#include <algorithm>

#include "core/error.h"
#include "runtime/staging.h"

namespace glblas {
namespace {

bool choosesCompute(const Settings& settings, const gl::Capabilities& capabilities, const Tuning& tuning) {
  if (settings.pipeline == GLBLAS_PIPELINE_DEFAULT)
    return capabilities.hasCompute && tuning.preferCompute != 0;
  if (settings.pipeline == GLBLAS_PIPELINE_COMPUTE && !capabilities.hasCompute) {
    fail(GLBLAS_STATUS_NOT_SUPPORTED, "the compute pipeline needs OpenGL 4.3 or OpenGL ES 3.1, but ",
         capabilities.renderer, " offers ", capabilities.version);
  }
  return settings.pipeline == GLBLAS_PIPELINE_COMPUTE;
}

std::array<Tuning, NumberType::kCount> forEachType(const Tuning& row) {
  std::array<Tuning, NumberType::kCount> tunings;
  for (const NumberType type : kNumberTypes) tunings[type.code()] = row.adaptedTo(type);
  return tunings;
}

gl::TexelLayout layoutFor(int64_t texels, const gl::Capabilities& capabilities, const Tuning& tuning) {
  return gl::TexelLayout::fitting(texels, tuning.stripHeight, tuning.textureAspect, capabilities.textureSide);
}

int64_t findLargestAllocation(const gl::Capabilities& capabilities, const Tuning& tuning) {
  // Shaders address elements with 32 bits.
  constexpr int64_t kAddressable = (int64_t{1} << 34) - (int64_t{1} << 24);
  constexpr int64_t kStep = int64_t{1} << 20;
  const int64_t side = floorPowerOfTwo(capabilities.textureSide);
  int64_t most = std::min({side * side * kTexelBytes, kAddressable, kLargestHostObject / kStep * kStep});
  if (capabilities.videoBytes > 0) most = std::min(most, capabilities.videoBytes);
  const auto isAdmitted = [&](int64_t bytes) {
    return gl::admitsTexture(capabilities, layoutFor(ceilDiv(bytes, kTexelBytes), capabilities, tuning));
  };
  if (isAdmitted(most)) return most;
  int64_t admitted = 0;
  for (int64_t step = floorPowerOfTwo(most); step >= kStep; step /= 2) {
    if (admitted + step < most && isAdmitted(admitted + step)) admitted += step;
  }
  return admitted;
}

template <size_t Size>
void copyName(char (&field)[Size],
              const std::string& name) {  // NOLINT(modernize-avoid-c-arrays): a C struct's field
  field[name.copy(field, Size - 1)] = '\0';
}

}  // namespace

Device::Device(const Settings& settings)
    : context_(gl::Context::open(settings)),
      tunings_(forEachType(chooseTuning(capabilities(), settings.tuning))),
      computes_(choosesCompute(settings, capabilities(), tuning())),
      largestAllocation_(findLargestAllocation(capabilities(), tuning())),
      framebuffer_(capabilities().driver),
      timeline_(capabilities().driver),
      pipeline_((computes_ ? pipeline::makeComputePipeline : pipeline::makeFragmentPipeline)(capabilities(),
                                                                                             framebuffer_)),
      scratch_(capabilities(), tuning()) {
  gl::checkAllocation("opening the device");
}

glblasDeviceInfo_t Device::describe() const {
  glblasDeviceInfo_t info{};
  info.index = context_->deviceIndex();
  copyName(info.name, capabilities().renderer);
  copyName(info.vendor, capabilities().vendor);
  copyName(info.version, capabilities().version);
  info.isSoftware = capabilities().driver.isSoftware ? 1 : 0;
  info.hasCompute = capabilities().hasCompute ? 1 : 0;
  info.pipeline = computes_ ? GLBLAS_PIPELINE_COMPUTE : GLBLAS_PIPELINE_FRAGMENT;
  info.api = capabilities().isGles ? GLBLAS_API_GLES : GLBLAS_API_GL;
  info.largestAllocation = static_cast<size_t>(largestAllocation_);
  const int64_t workspace = ScratchPool::kLargestTextures * tuning().scratchTexels() * kTexelBytes +
                            Staging::kSlots * tuning().stagingBytes() +
                            (hasMail() ? pipeline::Pass::kMailBytes : 0);
  info.workspaceBytes = static_cast<size_t>(std::min(workspace, kLargestHostObject));
  return info;
}

int64_t Device::deepestSum(NumberType type) const {
  // llvmpipe silently stops an invocation's loops after 65,535 iterations in all, inner loops included.
  return capabilities().driver.isSoftware ? 256 * type.lanes() : 65536;
}

Storage* Device::allocate(int64_t texels) {
  const gl::TexelLayout layout = layoutFor(texels, capabilities(), tuning());
  const auto attempt = [&] {
    auto texture = std::make_unique<Storage>(capabilities(), layout);
    framebuffer_.clear(*texture);
    return adopt(std::move(texture));
  };
  try {
    return attempt();
  } catch (const Error& error) {
    if (error.status() != GLBLAS_STATUS_ALLOC_FAILED) throw;
    // Idle scratch, and freed textures that queued passes still use, may hold what is missing.
    scratch().release();
    finish();
    return attempt();
  }
}

Storage* Device::allocateMapped(int64_t texels) {
  return adopt(std::make_unique<Storage>(capabilities(), texels));
}

void Device::release(Storage* storage) {
  launchHeld();
  storages_.erase(storage);
}

ScratchPool& Device::scratch() {
  // Borrowing may delete a texture.
  launchHeld();
  return scratch_;
}

void Device::forgetPrograms(const ShaderFile& file) {
  launchHeld();
  pipeline_->programs().forget(file);
}

Storage* Device::adopt(std::unique_ptr<Storage> storage) {
  Storage* address = storage.get();
  storages_.emplace(address, std::move(storage));
  return address;
}

void Device::run(const pipeline::Pass& pass) {
  constexpr int64_t kLaunchesPerMark = 256;
  // A watchdog times whole submissions, so passes share one only while together they fit one launch.
  const double share = static_cast<double>(pass.items.count()) /
                       static_cast<double>(std::max<int64_t>(pass.itemsPerLaunch, 1));
  if (unsentWork_ + share > 1) flush();
  launchesSinceMark_ += pipeline_->run(pass);
  gl::checkErrors("launching a kernel");
  unsentWork_ += share;
  if (launchesSinceMark_ >= kLaunchesPerMark) mark();
}

void Device::writeTexels(const Storage& texture, const void* source, int64_t texels) {
  capabilities().driver.overwritesBusyTextures ? finish() : pipeline_->publish();
  texture.write(source, texels);
  gl::checkErrors("uploading");
}

void Device::readTexels(const Storage& texture, void* destination, int64_t texels) {
  pipeline_->publish();
  framebuffer_.read(texture, destination, texels);
  gl::checkResults("downloading");
}

void Device::flush() {
  launchHeld();
  if (std::exchange(unsentWork_, 0) > 0) gl::flush();
}

uint64_t Device::mark() {
  pipeline_->publish();
  launchesSinceMark_ = 0;
  unsentWork_ = 0;
  return timeline_.mark();
}

}  // namespace glblas
