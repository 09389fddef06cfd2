#include "dropin/operand.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <future>

#include "core/sizes.h"

namespace glblas::dropin {
namespace {

/// No more diagonals than fit, so that a band's storage is no larger than it has to be.
Operand withFittingBand(Operand operand) {
  if (operand.storage == kBand && !operand.empty()) {
    operand.below = std::min(operand.below, operand.height - 1);
    operand.above = std::min(operand.above, operand.width - 1);
  }
  return operand;
}

Storage compactStorage(const Operand& operand) {
  return operand.storage == kPacked && !operand.isTriangle() ? kDense : operand.storage;
}

int64_t compactStride(const Operand& operand) {
  if (operand.isVector()) return operand.rowStep == 0 ? 0 : 1;
  if (operand.storage == kBand) return operand.below + operand.above + 1;
  // Columns that start on a texel get the fast kernels.
  return operand.height < 32 ? operand.height : roundUp(operand.height, kLanes);
}

/// Runs of floats, each `pitch` after the last, that cover an operand.
struct Runs {
  int64_t start;
  int64_t length;
  int64_t count = 1;
  int64_t pitch = 0;

  [[nodiscard]] int64_t end() const { return start + (count - 1) * pitch + length; }
};

Runs runsOf(const Operand& operand) {
  const auto start = static_cast<int64_t>(reinterpret_cast<uintptr_t>(operand.data()) / sizeof(float));
  const int64_t pitch = std::abs(operand.stride());
  if (operand.isVector() && pitch > 1) return {start, 1, operand.height, pitch};
  if (operand.storage == kDense && operand.width > 1) return {start, operand.height, operand.width, pitch};
  return {start, operand.span()};
}

/// `part` counts rows of a vector, and columns of a matrix.
void copyPart(const Operand& to, const Operand& from, Range part) {
  const auto copyRun = [&](Range rows, int64_t col) {
    if (rows.count() <= 0) return;
    std::memcpy(to.address(rows.first, col), from.address(rows.first, col), bytesOf(rows.count()));
  };
  if (!to.isVector()) {
    for (int64_t col = part.first; col < part.end; ++col) copyRun(to.rowsOf(col), col);
  } else if (to.rowStep == 1 && from.rowStep == 1) {
    copyRun(part, 0);
  } else {
    for (int64_t row = part.first; row < part.end; ++row)
      std::memcpy(to.address(row, 0), from.address(row, 0), sizeof(float));
  }
}

}  // namespace

Operand Operand::at(Storage storage, float* data, int64_t stride, int64_t height, int64_t width,
                    int64_t below, int64_t above) {
  Operand operand{storage, nullptr, height, width, below, above};
  operand.origin = data;
  if (operand.empty()) return operand;
  switch (storage) {
    case kVector:
      operand.rowStep = stride;
      if (stride < 0) operand.origin -= (height - 1) * stride;
      break;
    case kDense:
      operand.colStep = stride;
      break;
    case kBand:
      operand.origin += above;
      operand.colStep = stride - 1;
      break;
    case kPacked:
      operand.colStep = above == 0 ? height - 1 : 1;
      operand.colGrowth = above == 0 ? -1 : 1;
      break;
  }
  return withFittingBand(operand);
}

float* Operand::data() const {
  if (empty()) return origin;
  if (storage == kBand) return origin - above;
  return rowStep < 0 ? address(height - 1, 0) : origin;
}

int Operand::stride() const {
  if (isVector()) return height > 1 ? static_cast<int>(rowStep) : 1;
  return static_cast<int>(storage == kBand ? colStep + 1 : colStep);
}

Operand Operand::transposedIf(bool condition) const {
  Operand turned = *this;
  turned.isTransposed = isTransposed != condition;
  return turned;
}

Operand Operand::block(Range rowRange, Range colRange) const {
  if (empty()) return *this;
  if (isTransposed) std::swap(rowRange, colRange);
  Operand part = *this;
  part.origin = address(rowRange.first, colRange.first);
  part.height = rowRange.count();
  part.width = colRange.count();
  part.colStep += colGrowth * colRange.first;
  part.below -= rowRange.first - colRange.first;
  part.above += rowRange.first - colRange.first;
  return withFittingBand(part);
}

Operand Operand::compactAt(float* memory) const {
  return at(compactStorage(*this), memory, compactStride(*this), height, width, below, above)
      .transposedIf(isTransposed);
}

int64_t Operand::compactFloats() const {
  if (empty()) return 0;
  if (isVector()) return rowStep == 0 ? 1 : height;
  return compactStorage(*this) == kPacked ? height * (height + 1) / 2 : compactStride(*this) * width;
}

Range Operand::rowsOf(int64_t col) const {
  return {std::max<int64_t>(0, col - above), std::min(height, col + below + 1)};
}

int64_t Operand::span() const {
  if (isVector()) return (height - 1) * std::abs(rowStep) + 1;
  const int64_t lastCol = std::min(width, height + above) - 1;
  return address(rowsOf(lastCol).end - 1, lastCol) - data() + 1;
}

bool mayShare(const Operand& first, const Operand& second) {
  if (first.empty() || second.empty()) return false;
  Runs low = runsOf(first);
  Runs high = runsOf(second);
  if (low.start > high.start) std::swap(low, high);
  if (high.start >= low.end()) return false;
  const int64_t pitch = std::max(low.pitch, high.pitch);
  const auto fitsGrid = [&](const Runs& runs) { return runs.pitch == 0 || runs.pitch == pitch; };
  if (low.count == 1 || !fitsGrid(low) || !fitsGrid(high)) return true;
  // The higher one starts among the lower one's runs. It is clear of them if it stays in the gaps.
  const int64_t row = (high.start - low.start) % pitch;
  return row < low.length || row + high.length > pitch;
}

void copyElements(const Operand& to, const Operand& from) {
  constexpr int64_t kMostThreads = 8;
  constexpr int64_t kFloatsPerThread = int64_t{1} << 18;
  static const int64_t threads =
      std::clamp<int64_t>(std::thread::hardware_concurrency() / 2, 1, kMostThreads);
  const int64_t count = to.isVector() ? to.height : to.width;
  const int64_t parts = std::clamp<int64_t>(to.compactFloats() / kFloatsPerThread, 1, threads);
  const auto copy = [&](int64_t part) {
    copyPart(to, from, {count * part / parts, count * (part + 1) / parts});
  };
  // The default policy defers a part to this thread when no other can be started.
  std::array<std::future<void>, kMostThreads> helpers;
  for (int64_t part = 1; part < parts; ++part) helpers[static_cast<size_t>(part)] = std::async(copy, part);
  copy(0);
  for (const std::future<void>& helper : helpers) {
    if (helper.valid()) helper.wait();
  }
}

}  // namespace glblas::dropin
