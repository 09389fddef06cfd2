#include "dropin/workspace.h"

#include <cmath>
#include <utility>

#include "core/error.h"
#include "dropin/launch.h"
#include "dropin/options.h"

namespace glblas::dropin {
namespace {

/// Rounded up, so that calls of growing sizes seldom allocate.
int64_t capacityFor(int64_t bytes) {
  return ceilPowerOfTwo(std::max<int64_t>(bytes, 1024));
}

}  // namespace

Workspace::Workspace(glblasHandle_t handle) : handle_(handle) {
  glblasDeviceInfo_t info{};
  require(glblasGetHandleInfo(handle, &info));
  // The largest allocation is the one measure of a device's memory that every driver gives.
  deviceBytes_ = static_cast<int64_t>(info.largestAllocation);
}

bool Workspace::isLive() const {
  glblasDeviceInfo_t info{};
  return glblasGetHandleInfo(handle_, &info) == GLBLAS_STATUS_SUCCESS;
}

void Workspace::begin(NumberType type) {
  tileEdge_ = std::min(options().tileEdge,
                       floorPowerOfTwo(std::llround(std::sqrt(type.elementsIn(deviceBytes_) / 4))));
  mostBytes_ = std::max(deviceBytes_ / 16, 4 * capacityFor(tileEdge_ * tileEdge_ * type.bytes()));
  std::erase_if(tiles_, [](const Tile& tile) { return tile.memory == nullptr; });
  for (Tile& tile : tiles_) tile = {tile.memory, tile.capacity};
  outputs_.clear();
  writeBacks_.clear();
  isDeviceFull_ = false;
  nextBuffer_ = 0;
  stepsRun_ = 0;
  stepsDone_ = 0;
}

Number Workspace::run(const Task& step) {
  std::vector<Array> outputs;
  // Where the two are one vector, Netlib's rotations leave x's result, so it is written last.
  if (step.c.isOnHost()) outputs.push_back(stored(step.c));
  if (step.writesA() && step.a.isOnHost()) outputs.push_back(step.a);
  const auto seesStaleOutput = [&](const Array& input) {
    return std::ranges::any_of(
        outputs_, [&](const Array& output) { return output != stored(input) && share(output, input); });
  };
  if (outputs != outputs_ || seesStaleOutput(step.a) || seesStaleOutput(step.b)) downloadOutputs();
  ++stepsRun_;
  for (const Array* array : {&step.a, &step.b, &step.c}) {
    if (Tile* tile = find(*array)) tile->lastStep = stepsRun_;
  }
  Task staged = step;
  staged.a = onDevice(step.a, true);
  staged.b = onDevice(step.b, true);
  staged.c = onDevice(step.c, step.readsC());
  const Number result = launch(staged, Backend::kGl);
  outputs_ = std::move(outputs);
  return result;
}

void Workspace::finish() {
  downloadOutputs();
  while (!writeBacks_.empty()) writeBackOldest();
}

Array Workspace::onDevice(const Array& array, bool isRead) {
  if (!array.isOnHost()) return array;
  Tile* tile = find(array);
  if (tile == nullptr) {
    const int64_t bytes = compactBytes(array);
    tile = &vacantTile(bytes);
    tile->holds = stored(array);
    tile->lastStep = stepsRun_;
    if (isRead) {
      const auto isOwed = [&](const WriteBack& owed) { return share(owed.to, array); };
      while (std::ranges::any_of(writeBacks_, isOwed)) writeBackOldest();
      Buffer& buffer = nextBuffer(bytes);
      copier_.copy(onHost(compactAt(array, buffer.memory)), onHost(array));
      queueCopy(tile->memory, buffer.memory, bytes, buffer);
    }
  }
  Array staged = compactAt(array, tile->memory);
  staged.isOnDevice = true;
  return staged;
}

Workspace::Tile* Workspace::find(const Array& array) {
  const auto found = std::ranges::find(tiles_, stored(array), &Tile::holds);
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

bool Workspace::hasRoomFor(int64_t bytes) const {
  int64_t total = capacityFor(bytes);
  for (const Tile& tile : tiles_) total += tile.capacity;
  return total <= mostBytes_;
}

Workspace::Tile& Workspace::vacantTile(int64_t bytes) {
  constexpr size_t kMostTiles = 64;
  Tile* tile = oldestIdleTile();
  if (tile == nullptr || (tile->holds && !isDeviceFull_ && tiles_.size() < kMostTiles && hasRoomFor(bytes)))
    tile = &tiles_.emplace_back();
  while (tile->capacity < bytes) {
    if (tile->memory != nullptr) require(glblasFree(std::exchange(*tile, {}).memory));
    // Several tiles of a narrow type give way to one of a wide type.
    if (!hasRoomFor(bytes) && oldestIdleTile() != nullptr) {
      tile = oldestIdleTile();
      continue;
    }
    tile->memory = glblasMalloc(handle_, static_cast<size_t>(capacityFor(bytes)));
    if (tile->memory != nullptr) {
      tile->capacity = capacityFor(bytes);
    } else {
      isDeviceFull_ = true;
      tile = oldestIdleTile();
      if (tile == nullptr) require(GLBLAS_STATUS_ALLOC_FAILED);
    }
  }
  return *tile;
}

Workspace::Buffer& Workspace::nextBuffer(int64_t bytes) {
  Buffer& buffer = buffers_[nextBuffer_++ % buffers_.size()];
  while (std::ranges::find(writeBacks_, &buffer, &WriteBack::from) != writeBacks_.end()) writeBackOldest();
  if (buffer.copied == nullptr) require(glblasEventCreate(handle_, &buffer.copied));
  require(glblasEventSynchronize(buffer.copied));
  if (buffer.capacity < bytes) {
    buffer.capacity = 0;
    if (buffer.memory != nullptr) require(glblasFreeHost(std::exchange(buffer.memory, nullptr)));
    buffer.memory = glblasMallocHost(handle_, static_cast<size_t>(capacityFor(bytes)));
    if (buffer.memory == nullptr) require(GLBLAS_STATUS_ALLOC_FAILED);
    buffer.capacity = capacityFor(bytes);
  }
  return buffer;
}

void Workspace::queueCopy(void* to, const void* from, int64_t bytes, Buffer& buffer) {
  require(glblasMemcpyAsync(to, from, static_cast<size_t>(bytes), glblasMemcpyInfer));
  require(glblasEventRecord(buffer.copied));
}

void Workspace::downloadOutputs() {
  for (const Array& output : outputs_) {
    Buffer& buffer = nextBuffer(compactBytes(output));
    queueCopy(buffer.memory, find(output)->memory, compactBytes(output), buffer);
    writeBacks_.push_back({output, &buffer, stepsRun_});
  }
  for (Tile& tile : tiles_) {
    const auto isOutdatedBy = [&](const Array& output) {
      return *tile.holds != output && share(*tile.holds, output);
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
    copier_.copy(onHost(writeBack.to), onHost(compactAt(writeBack.to, writeBack.from->memory)));
  }
  stepsDone_ = steps;
}

}  // namespace glblas::dropin
