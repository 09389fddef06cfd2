// Device tiles and host buffers that carry one call's host operands to a device and back.
#pragma once

#include <glblas.h>

#include <deque>
#include <optional>
#include <vector>

#include "dropin/arrays.h"
#include "dropin/number.h"

namespace glblas::dropin {

/// Steps are queued without waiting, so the host copies the next tiles in and the last ones out while the
/// device computes. Tiles stay on the device for later steps of the same call, and never beyond it: the
/// caller may change its memory between calls.
///
/// Results reach the caller's memory in the order of their steps, and only once they are known to be whole.
/// So after any failure the host operands are exactly as the first stepsDone() steps leave them.
class Workspace {
 public:
  explicit Workspace(glblasHandle_t handle);

  /// For the type of the call that has begun.
  [[nodiscard]] int64_t tileEdge() const { return tileEdge_; }
  [[nodiscard]] int64_t stepsDone() const { return stepsDone_; }
  /// Everything here is freed with the handle. False once that has happened.
  [[nodiscard]] bool isLive() const;

  void begin(NumberType type);
  /// Gives a reduction's result.
  Number run(const Task& step);
  /// Returns when every result is in the caller's memory.
  void finish();

 private:
  struct Tile {
    void* memory = nullptr;
    int64_t capacity = 0;  ///< In bytes.
    std::optional<Array> holds;
    int64_t lastStep = 0;
  };
  /// Host memory that the device copies from or to.
  struct Buffer {
    void* memory = nullptr;
    int64_t capacity = 0;  ///< In bytes.
    glblasEvent_t copied = nullptr;
  };
  struct WriteBack {
    Array to;
    Buffer* from;
    int64_t steps;
  };

  Array onDevice(const Array& array, bool isRead);
  Tile* find(const Array& array);
  [[nodiscard]] bool hasRoomFor(int64_t bytes) const;
  Tile& vacantTile(int64_t bytes);
  Tile* oldestIdleTile();
  Buffer& nextBuffer(int64_t bytes);
  static void queueCopy(void* to, const void* from, int64_t bytes, Buffer& buffer);
  void downloadOutputs();
  void writeBackOldest();

  glblasHandle_t handle_;
  HostCopier copier_;
  int64_t deviceBytes_ = 0;
  int64_t tileEdge_ = 0;
  int64_t mostBytes_ = 0;      ///< Of all tiles, unless one step needs more.
  bool isDeviceFull_ = false;  ///< Then the call makes do with the tiles that there are.
  std::deque<Tile> tiles_;
  std::array<Buffer, 6> buffers_;
  size_t nextBuffer_ = 0;
  std::vector<Array> outputs_;  ///< Of the latest steps, and so far only on the device.
  std::deque<WriteBack> writeBacks_;
  int64_t stepsRun_ = 0;
  int64_t stepsDone_ = 0;
};

}  // namespace glblas::dropin
