// The context's one framebuffer, always bound. Textures are attached to it to be drawn, cleared or read.
#pragma once

#include <array>
#include <span>

#include "gl/storage.h"

namespace glblas::gl {

class Framebuffer {
 public:
  static constexpr size_t kMaxTargets = 8;

  explicit Framebuffer(const Driver& driver);

  /// The targets have one layout.
  void attach(std::span<const Storage* const> targets);
  /// Limits drawing to a part of the targets. A tile-based GPU then loads and stores only the tiles there.
  void confine(const Rectangle& area);
  void clear(const Storage& texture);
  /// Gets the first texels of a texture whose strip height is 1. Waits for the device.
  void read(const Storage& texture, void* destination, int64_t texels);

 private:
  Object object_;
  const Driver& driver_;
  std::array<uint64_t, kMaxTargets> attached_{};
  int64_t attachments_ = 0;
  Rectangle area_;
};

}  // namespace glblas::gl
