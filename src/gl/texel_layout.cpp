#include "gl/texel_layout.h"

#include <algorithm>

namespace glblas::gl {

TexelLayout TexelLayout::fitting(int64_t texels, int64_t stripHeight, int64_t aspect, int64_t maxSide) {
  constexpr int64_t kLeastWidth = 4;
  const auto heightAt = [&](int64_t across) { return roundUp(ceilDiv(texels, across), stripHeight); };
  int64_t width = kLeastWidth;
  while (width * 2 <= maxSide && heightAt(width) > std::min(maxSide, width * aspect * 2)) width *= 2;
  return {stripHeight, width, heightAt(width)};
}

std::array<Rectangle, 3> TexelLayout::cover(Span range) const {
  const int64_t firstY = range.first / (stripHeight * width) * stripHeight;
  const int64_t lastY = range.last / (stripHeight * width) * stripHeight;
  const int64_t left = range.first / stripHeight % width;
  const int64_t right = range.last / stripHeight % width + 1;
  if (firstY == lastY) return {Rectangle{left, firstY, right, firstY + stripHeight}};
  return {Rectangle{left, firstY, width, firstY + stripHeight},
          Rectangle{0, firstY + stripHeight, width, lastY}, Rectangle{0, lastY, right, lastY + stripHeight}};
}

Rectangle TexelLayout::bounds(Span range) const {
  const auto [first, whole, last] = cover(range);
  return last.top == last.bottom ? first : Rectangle{0, first.bottom, width, last.top};
}

TilingWords TexelLayout::words() const {
  return {static_cast<uint32_t>(log2Of(stripHeight)), static_cast<uint32_t>(log2Of(width)),
          static_cast<uint32_t>(stripHeight - 1), static_cast<uint32_t>(width - 1)};
}

}  // namespace glblas::gl
