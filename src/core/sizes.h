// Arithmetic on element counts.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace glblas {

/// A word is one channel of a texel, or one component of a uniform.
constexpr int64_t kWordBytes = 4;
constexpr int64_t kTexelWords = 4;
constexpr int64_t kTexelBytes = kTexelWords * kWordBytes;
/// In bytes. Pointers into anything larger could not be subtracted, which matters on 32-bit systems.
constexpr int64_t kLargestHostObject = PTRDIFF_MAX;

constexpr int64_t ceilDiv(int64_t count, int64_t divisor) {
  return (count + divisor - 1) / divisor;
}
constexpr int64_t roundUp(int64_t count, int64_t multiple) {
  return ceilDiv(count, multiple) * multiple;
}

constexpr int64_t ceilPowerOfTwo(int64_t count) {
  return static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(count)));
}
constexpr int64_t floorPowerOfTwo(int64_t count) {
  return static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(count)));
}
constexpr int log2Of(int64_t powerOfTwo) {
  return std::countr_zero(static_cast<uint64_t>(powerOfTwo));
}

/// Where to cut a count above 1 in two. A power of two keeps the second part aligned to texels and tiles.
constexpr int64_t splitPoint(int64_t count) {
  return ceilPowerOfTwo(count) / 2;
}

}  // namespace glblas
