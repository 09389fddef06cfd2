#include "dropin/launch.h"

#include "dropin/copy.h"

namespace glblas::dropin {
namespace {

using enum Operation;

/// c = beta c as a product of depth 0. Unlike scal, that does not read c when beta is 0.
Task asEmptyProduct(Task step) {
  View& c = (step.c = stored(step.c)).view;
  if (step.c.format == Format::kVector) {
    const int64_t increment = std::max<int64_t>(std::abs(c.stride[kRows]), 1);
    c = View::matrix(step.type, 1, c.rows(), increment).in(nullptr, c.span().first);
    if (increment == 1) c = View::matrix(step.type, c.cols(), 1, c.cols()).in(nullptr, c.offset);
  }
  step.operation = isTriangle(c) ? kRankUpdate : kProduct;
  step.a = {.view = View::matrix(step.type, c.rows(), 0, c.rows())};
  step.b = {.view = View::matrix(step.type, 0, c.cols(), 1)};
  step.a.format = step.b.format = step.c.format = Format::kDense;
  return step;
}

/// The transpose of both sides of c = alpha a b + beta c.
Task turned(Task step) {
  step.a = std::exchange(step.b, step.a.transposed()).transposed();
  step.c = step.c.transposed();
  return step;
}

/// The conjugate of both sides.
Task conjugated(Task step) {
  step.alpha = step.alpha.conjugatedIf(true);
  step.beta = step.beta.conjugatedIf(true);
  for (const Role array : kArrays) step[array] = step[array].conjugatedIf(true);
  return step;
}

/// The same step, with matrices that some routine takes as they are. Its vectors may be conjugated in any
/// way.
Task asCallable(Task step) {
  if (step.a.empty()) return asEmptyProduct(step);
  // These routines have no side, and take c only as stored.
  if (step.c.isTransposed) return step.operation == kProduct || step.updatesTriangle() ? turned(step) : step;
  if (step.operation == kSymmetricProduct && step.a.isTransposed) step.a = mirrored(step, step.a);
  // No routine conjugates a matrix without transposing it.
  return step.a.format != Format::kVector && step.a.view.isConjugated && !step.a.isTransposed
             ? conjugated(step)
             : step;
}

bool needsConjugating(const Task& step, Role array) {
  return step.type.isComplex() && step[array].format == Format::kVector && !step[array].empty() &&
         step[array].view.isConjugated != routineConjugates(step, array);
}

bool needsCopy(const Task& step, Role array) {
  // A rank update's b is its a again, and no argument.
  if (array == kB && step.operation == kRankUpdate) return false;
  return needsConjugating(step, array) || isMisaligned(step[array]);
}

/// What a routine cannot do to an array itself is done to a copy.
Number invokeOnCopies(const Task& step, Backend backend) {
  std::array<std::optional<Copy>, kArrays.size()> copies;
  Task onCopies = step;
  for (const Role array : kArrays) {
    if (!needsCopy(step, array)) continue;
    const bool isRead = array != kC || step.readsC();
    Copy& copy = copies[array - kA].emplace(step[array], isRead);
    if (isRead && needsConjugating(step, array)) copy.conjugate();
    onCopies[array] = copy.array();
  }
  const Number result = invoke(onCopies, backend);
  // Where the two are one vector, Netlib's rotations leave x's result, so it is written last.
  for (const Role array : {kC, kA}) {
    std::optional<Copy>& copy = copies[array - kA];
    if (!copy || !step.routine->writes(array)) continue;
    if (needsConjugating(step, array)) copy->conjugate();
    copy->writeBack();
  }
  return result;
}

Number launchCallable(const Task& step, Backend backend) {
  const bool needsCopies = std::ranges::any_of(kArrays, [&](Role array) { return needsCopy(step, array); });
  return needsCopies ? invokeOnCopies(step, backend) : invoke(step, backend);
}

}  // namespace

Number launch(const Task& step, Backend backend) {
  return step.routine->level == 1 ? launchCallable(step, backend) : launchCallable(asCallable(step), backend);
}

}  // namespace glblas::dropin
