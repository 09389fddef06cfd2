#include "core/overlap.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "core/small_list.h"

namespace glblas {
namespace {

/// The greatest step of an axis that is in use.
Axis widestAxis(const View& view) {
  Axis widest = kRows;
  int64_t widestStep = -1;
  for (const Axis axis : {kRows, kCols, kBatches}) {
    const int64_t step = view.curve[axis] != 0 ? View::kNoLimit : std::abs(view.stride[axis]);
    if (view.size[axis] > 1 && step > widestStep) {
      widest = axis;
      widestStep = step;
    }
  }
  return widest;
}

/// A repeated element counts once.
View withoutRepeats(View view) {
  if (view.isBanded()) return view;
  for (const Axis axis : {kRows, kCols, kBatches}) {
    if (view.stride[axis] == 0 && view.curve[axis] == 0) view.size[axis] = 1;
  }
  return view;
}

/// The addresses of a view's elements modulo `period`, as a range that may wrap.
Span footprint(View view, int64_t period) {
  view = view.wholeRectangle();
  for (const Axis axis : {kRows, kCols, kBatches}) {
    if (view.stride[axis] % period == 0) view.size[axis] = 1;
  }
  return view.span();
}

/// Blocks of one matrix interleave in memory, yet keep apart modulo its leading dimension.
bool apartModulo(const View& first, const View& second, int64_t period, bool wholeTexels) {
  if (period <= 1 || first.isPacked() || second.isPacked()) return false;
  Span near = footprint(first, period);
  const Span far = footprint(second, period);
  const NumberType type = first.type;
  if (wholeTexels && type.laneOf(period) == 0 && near.first >= 0) {
    near = {type.roundedDown(near.first), type.roundedUp(near.last + 1) - 1};
  } else if (wholeTexels) {
    near = {near.first - (type.lanes() - 1), near.last + type.lanes() - 1};
  }
  const int64_t distance = ((far.first - near.first) % period + period) % period;
  return distance >= near.count() && distance + far.count() <= period;
}

/// The strides that are in use, and zero.
SmallList<int64_t, 4> stepsOf(const View& view) {
  SmallList<int64_t, 4> steps{0};
  for (const Axis axis : {kRows, kCols, kBatches}) {
    if (view.size[axis] > 1) steps.add(view.stride[axis]);
  }
  return steps;
}

bool provenApart(const View& first, const View& second, bool wholeTexels) {
  if (first.storage != second.storage || first.empty() || second.empty()) return true;
  if (wholeTexels ? !first.texels().meets(second.texels()) : !first.span().meets(second.span())) {
    return true;
  }
  // Each stride is a likely period, and so is what two have in common: steps of 4 and 6 keep odd from even.
  for (const int64_t step : stepsOf(first)) {
    for (const int64_t otherStep : stepsOf(second)) {
      if (apartModulo(first, second, std::gcd(step, otherStep), wholeTexels)) return true;
    }
  }
  return false;
}

bool hasNoGaps(const View& view) {
  const Span span = view.span();
  return span.count() == 1 ||
         (!view.isBanded() && !view.isPacked() && view.isNested() && span.count() == view.cells());
}

/// Halves the wider operand until the parts are proven apart, or are solid ranges that meet.
bool bisect(const View& first, const View& second) {
  if (provenApart(first, second, false)) return false;
  const bool firstIsSolid = hasNoGaps(first);
  const bool secondIsSolid = hasNoGaps(second);
  if (firstIsSolid && secondIsSolid) return true;
  if (firstIsSolid || (!secondIsSolid && first.span().count() < second.span().count())) {
    return bisect(second, first);
  }
  const Axis axis = widestAxis(first);
  const int64_t cut = splitPoint(first.size[axis]);
  return bisect(first.slice(axis, 0, cut), second) ||
         bisect(first.slice(axis, cut, first.size[axis] - cut), second);
}

}  // namespace

bool sameElements(const View& first, const View& second) {
  if (first.storage != second.storage || first.offset != second.offset || first.size != second.size)
    return false;
  return std::ranges::all_of(std::array{kRows, kCols, kBatches}, [&](Axis axis) {
    return first.size[axis] == 1 ||
           (first.stride[axis] == second.stride[axis] && first.curve[axis] == second.curve[axis]);
  });
}

bool mayShareTexel(const View& first, const View& second) {
  return !provenApart(first, second, true);
}

bool shareElement(const View& first, const View& second) {
  return first.storage == second.storage && bisect(withoutRepeats(first), withoutRepeats(second));
}

bool batchesOverlap(const View& view) {
  // Batches are evenly spaced, so if any two meet then the first meets a later one.
  return view.batches() > 1 &&
         shareElement(view.slice(kBatches, 0, 1), view.slice(kBatches, 1, view.batches() - 1));
}

}  // namespace glblas
