// Where each texel of an allocation lies in its texture. shaders/common/texel_layout.glsl is the other half.
#pragma once

#include <array>
#include <cstdint>

#include "core/view.h"

namespace glblas::gl {

/// Pixels from (left, bottom) up to but not including (right, top).
struct Rectangle {
  int64_t left = 0;
  int64_t bottom = 0;
  int64_t right = 0;
  int64_t top = 0;

  bool operator==(const Rectangle&) const = default;
};

/// What the shader's half needs: the strip's height and the width, as logarithms and as masks.
struct TilingWords {
  uint32_t stripShift;
  uint32_t widthShift;
  uint32_t stripMask;
  uint32_t widthMask;
};

/// Texels run down short columns. A row of such columns across the texture is a strip.
struct TexelLayout {
  int64_t stripHeight = 1;
  int64_t width = 1;
  int64_t height = 1;

  /// A texture about `aspect` times as high as wide, so that the unused end of its last strip is small.
  static TexelLayout fitting(int64_t texels, int64_t stripHeight, int64_t aspect, int64_t maxSide);

  [[nodiscard]] int64_t texels() const { return width * height; }
  /// The partial first strip, the whole strips, and the partial last strip of a range. Any may be empty.
  [[nodiscard]] std::array<Rectangle, 3> cover(Span range) const;
  /// The smallest rectangle around those three.
  [[nodiscard]] Rectangle bounds(Span range) const;
  [[nodiscard]] TilingWords words() const;
};

}  // namespace glblas::gl
