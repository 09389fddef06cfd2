// The memory that a View refers to: an RGBA32F texture, or a buffer that the host has mapped.
#pragma once

#include "gl/capabilities.h"
#include "gl/object.h"
#include "gl/texel_layout.h"

namespace glblas {

class Storage {
 public:
  /// A texture with undefined contents.
  Storage(const gl::Capabilities& capabilities, gl::TexelLayout layout);
  /// A buffer in host memory. Needs Capabilities::hasMappedBuffers.
  Storage(const gl::Capabilities& capabilities, int64_t texels);

  [[nodiscard]] bool isBuffer() const { return mapped_ != nullptr; }
  [[nodiscard]] void* mapped() const { return mapped_; }
  [[nodiscard]] unsigned name() const { return object_.name(); }
  /// Unlike a GL name, never reused, so it can key cached bindings.
  [[nodiscard]] uint64_t serial() const { return serial_; }
  [[nodiscard]] const gl::TexelLayout& layout() const { return layout_; }

  /// Sets the first texels of a texture whose strip height is 1.
  void write(const void* source, int64_t texels) const;

 private:
  gl::Object object_;
  uint64_t serial_;
  gl::TexelLayout layout_;
  void* mapped_ = nullptr;
};

namespace gl {

/// Passes use the texture units below this one, which is kept for creating and filling textures.
constexpr unsigned kSpareTextureUnit = 15;

/// Whether the driver takes a texture of this size, memory allowing. It allocates nothing.
bool admitsTexture(const Capabilities& capabilities, const TexelLayout& layout);

}  // namespace gl
}  // namespace glblas
