#include "routines/shapes.h"

#include <cmath>

#include "core/text.h"

namespace glblas::routines {
namespace {

/// With no terms to add, c is only scaled.
void finishProduct(Task& task) {
  if (task.isTriangular() && task.alpha.isZero()) task.beta = 0;
  if (!task.alpha.isZero() && !task.a.empty() && !task.c.empty()) return;
  task.a.leaveUnread();
  task.b.leaveUnread();
  task.isIdle = task.beta.isOne();
}

Array matrixOfLevel2(Reader& in, Role array) {
  return in.has(kUplo) ? in.triangle(array, in[kN]) : in.general(array, in[kM], in[kN]);
}

bool isOnRight(const Reader& in) {
  return in[kSide] == GLBLAS_SIDE_RIGHT;
}

/// A product from the right is the transpose of one from the left.
Array asFromLeft(Reader& in, Role array) {
  return in.general(array, in[kM], in[kN]).transposedIf(isOnRight(in));
}

}  // namespace

void vectors(Reader& in, Task& task) {
  for (const Role array : kArrays) {
    if (in.has(array)) task[array] = in.vector(array, in[kN]);
  }
}

void innerProduct(Reader& in, Task& task) {
  vectors(in, task);
  task.a = task.a.conjugatedIf(in.conjugates());
}

void assignedVectors(Reader& in, Task& task) {
  vectors(in, task);
  task.beta = 0;
}

void addedVectors(Reader& in, Task& task) {
  vectors(in, task);
  if (!task.alpha.isZero()) return;
  task.a.leaveUnread();
  task.isIdle = task.beta.isOne();
}

void forwardVector(Reader& in, Task& task) {
  const Role array = in.has(kA) ? kA : kC;
  task[array] = in.vector(array, in[stepOf(array)] > 0 ? in[kN] : 0);
  task.isIdle = in.has(kAlpha) && task.alpha.isOne();
}

void rotatedVectors(Reader& in, Task& task) {
  vectors(in, task);
  task.gamma = task.beta.negated();
  task.delta = task.alpha;
}

void modifiedRotation(Reader& in, Task& task) {
  vectors(in, task);
  if (task.c.empty()) return;
  const auto [given, h11, h21, h12, h22] = in.param();
  const double flag = given.real();
  if (flag != -2 && flag != -1 && flag != 0 && flag != 1)
    in.reject(kParam, concat("param[0] is ", flag, ", but the flag must be -2, -1, 0 or 1"));
  // Netlib takes any flag: -2 is the identity, and otherwise its sign says which entries are implied.
  const bool impliesCorners = flag != 0 && !std::isless(flag, 0);
  task.isIdle = flag == -2;
  task.alpha = flag == 0 ? 1 : h11;
  task.beta = impliesCorners ? 1 : h12;
  task.gamma = impliesCorners ? -1 : h21;
  task.delta = flag == 0 ? 1 : h22;
}

void matrixTimesVector(Reader& in, Task& task) {
  task.a = in.op(kTransA, matrixOfLevel2(in, kA));
  const View& a = task.a.view;
  if (in.has(kB)) task.b = in.vector(kB, a.cols());
  // As in Netlib, an empty matrix leaves c unscaled.
  task.c = in.vector(kC, a.cols() == 0 ? 0 : a.rows());
  finishProduct(task);
}

void outerProduct(Reader& in, Task& task) {
  task.c = matrixOfLevel2(in, kC);
  task.a = in.vector(kA, task.c.view.rows());
  task.b = in.vector(kB, task.c.view.cols()).transposed().conjugatedIf(in.conjugates());
  finishProduct(task);
}

void matrixTimesMatrix(Reader& in, Task& task) {
  task.a = in.op(kTransA, kA, in[kM], in[kK]);
  task.b = in.op(kTransB, kB, in[kK], in[kN]);
  task.c = in.general(kC, in[kM], in[kN]);
  finishProduct(task);
}

void sidedProduct(Reader& in, Task& task) {
  task.c = asFromLeft(in, kC);
  if (in.has(kB)) task.b = asFromLeft(in, kB);
  task.a = in.op(kTransA, in.triangle(kA, task.c.view.rows())).transposedIf(isOnRight(in));
  finishProduct(task);
}

void productOnTriangle(Reader& in, Task& task) {
  in.requireOwnTranspose(kTransA);
  task.a = in.op(kTransA, kA, in[kN], in[kK]);
  task.b = in.op(kTransA, kB, in[kN], in[kK]).transposed().conjugatedIf(in.conjugates());
  task.c = in.triangle(kC, in[kN]);
  finishProduct(task);
}

void addedMatrices(Reader& in, Task& task) {
  task.a = in.op(kTransA, kA, in[kM], in[kN]);
  task.b = in.op(kTransB, kB, in[kM], in[kN]);
  task.c = in.general(kC, in[kM], in[kN]);
  if (task.alpha.isZero()) task.a.leaveUnread();
  if (task.beta.isZero()) task.b.leaveUnread();
}

void scaledMatrix(Reader& in, Task& task) {
  task.a = asFromLeft(in, kA);
  task.b = in.vector(kB, task.a.view.rows());
  task.c = asFromLeft(in, kC);
  if (task.c.empty()) task.b.leaveUnread();
}

}  // namespace glblas::routines
