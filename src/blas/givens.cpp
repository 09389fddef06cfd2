// Constructing plane rotations: scalar work on the host. Each computes in a Number that withRoomFor chooses.
#include <cmath>
#include <utility>

#include "blas/algorithms.h"
#include "blas/unbounded.h"

namespace glblas::blas {
namespace {

using std::abs;
using std::copysign;
using std::isfinite;
using std::sqrt;

template <class Number, class Real>
void realRotg(Real& a, Real& b, Real& c, Real& s) {
  if (b == 0 || a == 0) {
    const bool keeps = b == 0;
    c = keeps ? 1 : 0;
    s = 1 - c;
    a = keeps ? a : b;
    b = s;
    return;
  }
  const bool aLeads = abs(a) > abs(b);
  const Number x = a;
  const Number y = b;
  const Number r = copysign(sqrt(x * x + y * y), aLeads ? a : b);
  c = static_cast<Real>(x / r);
  s = static_cast<Real>(y / r);
  a = static_cast<Real>(r);
  b = aLeads ? s : c == 0 ? 1 : 1 / c;
}

/// a, b and s each point to two parts. r has the phase of a, and is positive where a is 0.
template <class Number, class Real>
void complexRotg(Real* a, const Real* b, Real& c, Real* s) {
  if (b[0] == 0 && b[1] == 0) {
    c = 1;
    s[0] = s[1] = 0;
    return;
  }
  const std::array<Number, 2> x{a[0], a[1]};
  const std::array<Number, 2> y{b[0], b[1]};
  const Number squares = x[0] * x[0] + x[1] * x[1];
  const Number size = sqrt(squares);
  const Number length = sqrt(squares + (y[0] * y[0] + y[1] * y[1]));
  const auto phase = size == 0 ? std::array<Number, 2>{1, 0} : std::array{x[0] / size, x[1] / size};
  c = static_cast<Real>(size / length);
  s[0] = static_cast<Real>((phase[0] * y[0] + phase[1] * y[1]) / length);
  s[1] = static_cast<Real>((phase[1] * y[0] - phase[0] * y[1]) / length);
  a[0] = static_cast<Real>(phase[0] * length);
  a[1] = static_cast<Real>(phase[1] * length);
}

enum Entry : size_t { kFlag, kH11, kH21, kH12, kH22 };

constexpr float kIdentity = -2;
constexpr float kFull = -1;
constexpr float kUnitDiagonal = 0;
constexpr float kUnitCorners = 1;

/// Moves a weight into [2^-24, 2^24] by even powers of two, and returns the factor that its row takes in
/// exchange.
template <class Number>
Number rescale(Number& weight) {
  constexpr float kStep = 4096;
  constexpr float kMost = kStep * kStep;
  Number factor = 1;
  if (weight == 0 || !isfinite(weight)) return factor;
  while (abs(weight) <= 1 / kMost) {
    weight = weight * kMost;
    factor = factor / kStep;
  }
  while (abs(weight) >= kMost) {
    weight = weight / kMost;
    factor = factor * kStep;
  }
  return factor;
}

/// Writes the flag, and only the entries of `param` that the flag does not imply.
template <class Number, class Real>
void rotmg(Real& firstWeight, Real& secondWeight, Real& kept, Real zeroed, Real* param) {
  using Entries = std::array<Number, 5>;
  Number d1 = firstWeight;
  Number d2 = secondWeight;
  Number x1 = kept;
  const Number y1 = zeroed;
  const Number p1 = d1 * x1;
  const Number p2 = d2 * y1;
  if (d1 >= 0 && p2 == 0) {
    param[kFlag] = kIdentity;
    return;
  }
  const bool firstLeads = abs(p1 * x1) > abs(p2 * y1);
  Entries h = firstLeads ? Entries{kUnitDiagonal, 1, -y1 / x1, p2 / p1, 1}
                         : Entries{kUnitCorners, p1 / p2, -1, 1, x1 / y1};
  const Number determinant = h[kH11] * h[kH22] - h[kH12] * h[kH21];
  if (d1 < 0 || (firstLeads ? determinant <= 0 : p2 * y1 < 0)) {
    h = {kFull, 0, 0, 0, 0};
    d1 = d2 = x1 = 0;
  } else {
    if (!firstLeads) std::swap(d1, d2);
    d1 = d1 / determinant;
    d2 = d2 / determinant;
    x1 = (firstLeads ? x1 : y1) * determinant;
  }
  const Number first = rescale(d1);
  const Number second = rescale(d2);
  if (first != 1 || second != 1) {
    h = {kFull, h[kH11] * first, h[kH21] * second, h[kH12] * first, h[kH22] * second};
    x1 = x1 * first;
  }
  firstWeight = static_cast<Real>(d1);
  secondWeight = static_cast<Real>(d2);
  kept = static_cast<Real>(x1);
  param[kFlag] = static_cast<Real>(h[kFlag]);
  for (const Entry entry : {kH11, kH21, kH12, kH22}) {
    const bool isOnDiagonal = entry == kH11 || entry == kH22;
    if (h[kFlag] != (isOnDiagonal ? kUnitDiagonal : kUnitCorners)) param[entry] = static_cast<Real>(h[entry]);
  }
}

template <class Real>
Real* realsAt(routines::Value argument) {
  return static_cast<Real*>(const_cast<void*>(argument.address));
}

/// Floats too are worked on as doubles, so each result is rounded once.
template <class Real>
void findRotationIn(bool isComplex, std::span<const routines::Value> at) {
  Real* a = realsAt<Real>(at[0]);
  Real* b = realsAt<Real>(at[1]);
  Real* c = realsAt<Real>(at[2]);
  Real* s = realsAt<Real>(at[3]);
  if (isComplex) {
    withRoomFor<double>([&]<class Number>(Number) { complexRotg<Number>(a, b, *c, s); }, a[0], a[1], b[0],
                        b[1]);
  } else {
    withRoomFor<double>([&]<class Number>(Number) { realRotg<Number>(*a, *b, *c, *s); }, *a, *b);
  }
}

template <class Real>
void findModifiedRotationIn(std::span<const routines::Value> at) {
  Real& d1 = *realsAt<Real>(at[0]);
  Real& d2 = *realsAt<Real>(at[1]);
  Real& x1 = *realsAt<Real>(at[2]);
  const Real y1 = *realsAt<Real>(at[3]);
  withRoomFor<Real>([&]<class Number>(Number) { rotmg<Number>(d1, d2, x1, y1, realsAt<Real>(at[4])); }, d1,
                    d2, x1, y1);
}

}  // namespace

void findRotation(NumberType type, std::span<const routines::Value> at) {
  (type.real() == kFloat ? findRotationIn<float> : findRotationIn<double>)(type.isComplex(), at);
}

void findModifiedRotation(NumberType type, std::span<const routines::Value> at) {
  (type == kFloat ? findModifiedRotationIn<float> : findModifiedRotationIn<double>)(at);
}

}  // namespace glblas::blas
