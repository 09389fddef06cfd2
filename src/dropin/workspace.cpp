#include "dropin/workspace.h"

#include <cmath>
#include <utility>

#include "core/error.h"
#include "core/sizes.h"
#include "dropin/launch.h"
#include "dropin/options.h"

namespace glblas::dropin {
namespace {

/// Rounded up, so that calls of growing sizes seldom allocate.
int64_t capacityFor(int64_t floats) {
  return ceilPowerOfTwo(std::max<int64_t>(floats, 256));
}

}  // namespace

Workspace::Workspace(glblasHandle_t handle) : handle_(handle) {
  glblasDeviceInfo_t info{};
  require(glblasGetHandleInfo(handle, &info));
  // The largest allocation is the one measure of a device's memory that every driver gives.
  const int64_t floats = static_cast<int64_t>(info.largestAllocation) / kFloatBytes;
  tileEdge_ = std::min(options().tileEdge, floorPowerOfTwo(std::llround(std::sqrt(floats / 4))));
  mostTiles_ = static_cast<size_t>(std::clamp<int64_t>(floats / 16 / (tileEdge_ * tileEdge_), 4, 64));
}

bool Workspace::isLive() const {
  glblasDeviceInfo_t info{};
  return glblasGetHandleInfo(handle_, &info) == GLBLAS_STATUS_SUCCESS;
}

void Workspace::begin() {
  std::erase_if(tiles_, [](const Tile& tile) { return tile.memory == nullptr; });
  for (Tile& tile : tiles_) tile = {tile.memory, tile.capacity};
  outputs_.clear();
  writeBacks_.clear();
  isDeviceFull_ = false;
  nextBuffer_ = 0;
  stepsRun_ = 0;
  stepsDone_ = 0;
}

double Workspace::run(const Task& step) {
  std::vector<Operand> outputs;
  // Where the two are one vector, Netlib's rotations leave x's result, so it is written last.
  if (step.c.isOnHost()) outputs.push_back(step.c.stored());
  if (step.writesA() && step.a.isOnHost()) outputs.push_back(step.a);
  const auto seesStaleOutput = [&](const Operand& input) {
    return std::ranges::any_of(
        outputs_, [&](const Operand& output) { return output != input.stored() && mayShare(output, input); });
  };
  if (outputs != outputs_ || seesStaleOutput(step.a) || seesStaleOutput(step.b)) downloadOutputs();
  ++stepsRun_;
  for (const Operand* operand : {&step.a, &step.b, &step.c}) {
    if (Tile* tile = find(*operand)) tile->lastStep = stepsRun_;
  }
  Task staged = step;
  staged.a = onDevice(step.a, true);
  // A rank update reads only a, which b repeats.
  staged.b = step.operation == kRankUpdate ? Operand{} : onDevice(step.b, true);
  staged.c = onDevice(step.c, step.readsC());
  const double result = launch(staged, Backend::kGl);
  outputs_ = std::move(outputs);
  return result;
}

void Workspace::finish() {
  downloadOutputs();
  while (!writeBacks_.empty()) writeBackOldest();
}

Operand Workspace::onDevice(const Operand& operand, bool isRead) {
  if (!operand.isOnHost()) return operand;
  Tile* tile = find(operand);
  if (tile == nullptr) {
    const int64_t floats = operand.compactFloats();
    tile = &vacantTile(floats);
    tile->holds = operand.stored();
    tile->lastStep = stepsRun_;
    if (isRead) {
      const auto isOwed = [&](const WriteBack& owed) { return mayShare(owed.to, operand); };
      while (std::ranges::any_of(writeBacks_, isOwed)) writeBackOldest();
      Buffer& buffer = nextBuffer(floats);
      copyElements(operand.compactAt(buffer.memory), operand);
      queueCopy(tile->memory, buffer.memory, floats, buffer);
    }
  }
  return operand.compactAt(tile->memory);
}

Workspace::Tile* Workspace::find(const Operand& operand) {
  const auto found = std::ranges::find(tiles_, operand.stored(), &Tile::holds);
  return found == tiles_.end() ? nullptr : &*found;
}

Workspace::Tile* Workspace::oldestIdleTile() {
  Tile* oldest = nullptr;
  for (Tile& tile : tiles_) {
    if (tile.memory != nullptr && tile.lastStep < (oldest == nullptr ? stepsRun_ : oldest->lastStep))
      oldest = &tile;
  }
  return oldest;
}

Workspace::Tile& Workspace::vacantTile(int64_t floats) {
  Tile* tile = oldestIdleTile();
  if (tile == nullptr || (tile->holds && !isDeviceFull_ && tiles_.size() < mostTiles_))
    tile = &tiles_.emplace_back();
  while (tile->capacity < floats) {
    if (tile->memory != nullptr) require(glblasFree(std::exchange(*tile, {}).memory));
    tile->memory = static_cast<float*>(glblasMalloc(handle_, bytesOf(capacityFor(floats))));
    if (tile->memory != nullptr) {
      tile->capacity = capacityFor(floats);
    } else {
      isDeviceFull_ = true;
      tile = oldestIdleTile();
      if (tile == nullptr) require(GLBLAS_STATUS_ALLOC_FAILED);
    }
  }
  return *tile;
}

Workspace::Buffer& Workspace::nextBuffer(int64_t floats) {
  Buffer& buffer = buffers_[nextBuffer_++ % buffers_.size()];
  while (std::ranges::find(writeBacks_, &buffer, &WriteBack::from) != writeBacks_.end()) writeBackOldest();
  if (buffer.copied == nullptr) require(glblasEventCreate(handle_, &buffer.copied));
  require(glblasEventSynchronize(buffer.copied));
  if (buffer.capacity < floats) {
    buffer.capacity = 0;
    if (buffer.memory != nullptr) require(glblasFreeHost(std::exchange(buffer.memory, nullptr)));
    buffer.memory = static_cast<float*>(glblasMallocHost(handle_, bytesOf(capacityFor(floats))));
    if (buffer.memory == nullptr) require(GLBLAS_STATUS_ALLOC_FAILED);
    buffer.capacity = capacityFor(floats);
  }
  return buffer;
}

void Workspace::queueCopy(float* to, const float* from, int64_t floats, Buffer& buffer) {
  require(glblasMemcpyAsync(to, from, bytesOf(floats), glblasMemcpyInfer));
  require(glblasEventRecord(buffer.copied));
}

void Workspace::downloadOutputs() {
  for (const Operand& output : outputs_) {
    Buffer& buffer = nextBuffer(output.compactFloats());
    queueCopy(buffer.memory, find(output)->memory, output.compactFloats(), buffer);
    writeBacks_.push_back({output, &buffer, stepsRun_});
  }
  for (Tile& tile : tiles_) {
    const auto isOutdatedBy = [&](const Operand& output) {
      return *tile.holds != output && mayShare(*tile.holds, output);
    };
    if (tile.holds && std::ranges::any_of(outputs_, isOutdatedBy)) tile.holds.reset();
  }
  outputs_.clear();
}

void Workspace::writeBackOldest() {
  // The two outputs of one step arrive together or not at all.
  const int64_t steps = writeBacks_.front().steps;
  for (const WriteBack& writeBack : writeBacks_) {
    if (writeBack.steps == steps) require(glblasEventSynchronize(writeBack.from->copied));
  }
  for (; !writeBacks_.empty() && writeBacks_.front().steps == steps; writeBacks_.pop_front()) {
    const WriteBack& writeBack = writeBacks_.front();
    copyElements(writeBack.to, writeBack.to.compactAt(writeBack.from->memory));
  }
  stepsDone_ = steps;
}

}  // namespace glblas::dropin
