// Constructing plane rotations: scalar work on the host.
#include <cmath>
#include <utility>

#include "blas/algorithms.h"

namespace glblas::blas {
namespace {

enum Entry : size_t { kFlag, kH11, kH21, kH12, kH22 };

constexpr float kIdentity = -2;
constexpr float kFull = -1;
constexpr float kUnitDiagonal = 0;
constexpr float kUnitCorners = 1;

/// Moves a weight into [2^-24, 2^24] by even powers of two, and returns the factor that its row takes in
/// exchange.
float rescale(float& weight) {
  constexpr float kStep = 4096;
  constexpr float kMost = kStep * kStep;
  float factor = 1;
  if (weight == 0 || !std::isfinite(weight)) return factor;
  while (std::abs(weight) <= 1 / kMost) {
    weight *= kMost;
    factor /= kStep;
  }
  while (std::abs(weight) >= kMost) {
    weight /= kMost;
    factor *= kStep;
  }
  return factor;
}

void rotg(float& a, float& b, float& c, float& s) {
  if (b == 0 || a == 0) {
    const bool keeps = b == 0;
    c = keeps ? 1 : 0;
    s = 1 - c;
    a = keeps ? a : b;
    b = s;
    return;
  }
  // Squares of floats neither overflow nor underflow in double precision.
  const bool aLeads = std::abs(a) > std::abs(b);
  const double r = std::copysign(std::sqrt(double{a} * a + double{b} * b), aLeads ? a : b);
  c = static_cast<float>(a / r);
  s = static_cast<float>(b / r);
  a = static_cast<float>(r);
  b = aLeads ? s : c == 0 ? 1 : 1 / c;
}

/// Writes the flag, and only the entries of `param` that the flag does not imply.
void rotmg(float& d1, float& d2, float& x1, float y1, float* param) {
  const float p1 = d1 * x1;
  const float p2 = d2 * y1;
  if (d1 >= 0 && p2 == 0) {
    param[kFlag] = kIdentity;
    return;
  }
  const bool firstLeads = std::abs(p1 * x1) > std::abs(p2 * y1);
  std::array<float, 5> h = firstLeads ? std::array<float, 5>{kUnitDiagonal, 1, -y1 / x1, p2 / p1, 1}
                                      : std::array<float, 5>{kUnitCorners, p1 / p2, -1, 1, x1 / y1};
  const float determinant = h[kH11] * h[kH22] - h[kH12] * h[kH21];
  if (d1 < 0 || (firstLeads ? determinant <= 0 : p2 * y1 < 0)) {
    h = {kFull, 0, 0, 0, 0};
    d1 = d2 = x1 = 0;
  } else {
    if (!firstLeads) std::swap(d1, d2);
    d1 /= determinant;
    d2 /= determinant;
    x1 = (firstLeads ? x1 : y1) * determinant;
  }
  const float first = rescale(d1);
  const float second = rescale(d2);
  if (first != 1 || second != 1) {
    h = {kFull, h[kH11] * first, h[kH21] * second, h[kH12] * first, h[kH22] * second};
    x1 *= first;
  }
  param[kFlag] = h[kFlag];
  for (const Entry entry : {kH11, kH21, kH12, kH22}) {
    const bool isOnDiagonal = entry == kH11 || entry == kH22;
    if (h[kFlag] != (isOnDiagonal ? kUnitDiagonal : kUnitCorners)) param[entry] = h[entry];
  }
}

float& floatAt(routines::Value argument) {
  return *static_cast<float*>(const_cast<void*>(argument.address));
}

}  // namespace

void findRotation(NumberType /*type*/, std::span<const routines::Value> at) {
  rotg(floatAt(at[0]), floatAt(at[1]), floatAt(at[2]), floatAt(at[3]));
}

void findModifiedRotation(NumberType /*type*/, std::span<const routines::Value> at) {
  rotmg(floatAt(at[0]), floatAt(at[1]), floatAt(at[2]), floatAt(at[3]), &floatAt(at[4]));
}

}  // namespace glblas::blas
