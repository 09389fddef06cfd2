// The routines that are one map job or one reduction.
#pragma once

#include <array>
#include <span>

#include "core/view.h"

namespace glblas {
class Device;
}

namespace glblas::blas {

void copy(Device& device, const View& to, const View& from);
void fill(Device& device, const View& to, float value);
void swap(Device& device, const View& x, const View& y);
/// x = alpha x, with NaN kept when alpha is 0.
void scal(Device& device, float alpha, const View& x);
/// y = alpha x + beta y.
void axpby(Device& device, float alpha, const View& x, float beta, const View& y);
/// (x, y) = H (x, y), with H given row by row.
void rotate(Device& device, const std::array<float, 4>& h, const View& x, const View& y);
/// c = alpha a + beta b.
void geam(Device& device, float alpha, const View& a, float beta, const View& b, const View& c);
/// c = diag(x) a.
void scaleRows(Device& device, const View& x, const View& a, const View& c);
/// a += alpha x y', and with `mirrored` also alpha y x'.
void rankUpdate(Device& device, float alpha, const View& x, const View& y, bool mirrored, const View& a);

enum class Reduction { kDot, kWideDot, kWideDotToFloat, kAbsoluteSum, kNorm, kLargest, kSmallest };

/// `addend` is for kWideDotToFloat.
void reduce(Device& device, Reduction reduction, float addend, std::span<const View> vectors,
            const View& result);

}  // namespace glblas::blas
