// Vector routines.
#include "api/result.h"
#include "api/rules.h"
#include "blas/elements.h"
#include "blas/givens.h"

using namespace glblas;
using namespace glblas::api;
using blas::Reduction;

namespace {

glblasStatus_t axpby(const char* routine, int n, float alpha, const void* x, int incx, float beta, void* y,
                     int incy) {
  return guard(routine, [&](Call& call) {
    const View from = call.input(NAMED(x), unreadIf(alpha == 0, readVector(n, incx)));
    const View to = call.shiftedOutput(NAMED(y), writtenVector(n, NAMED(incy)));
    call.submit([=](Device& device) { blas::axpby(device, alpha, from, beta, to); });
  });
}

/// Two vectors that are both read and written.
std::array<View, 2> pairOf(Call& call, int n, void* x, int incx, void* y, int incy) {
  return {call.inputOrOutput(NAMED(x), writtenVector(n, NAMED(incx))),
          call.output(NAMED(y), writtenVector(n, NAMED(incy)))};
}

template <size_t Count>
void reduceTo(Call& call, void* result, Reduction reduction, const std::array<View, Count>& vectors,
              float addend = 0) {
  deliverResult(
      call, result, reduction == Reduction::kWideDot ? 2 : 1, vectors[0].empty(), addend,
      [=](Device& device, const View& words) { blas::reduce(device, reduction, addend, vectors, words); });
}

glblasStatus_t reduceOne(const char* routine, Reduction reduction, int n, void* result, const void* x,
                         int incx) {
  return guard(routine, [&](Call& call) {
    const bool isSkipped = incx <= 0 && reduction != Reduction::kNorm;
    reduceTo<1>(call, result, reduction, {call.input(NAMED(x), readVector(isSkipped ? 0 : n, incx))});
  });
}

glblasStatus_t reduceTwo(const char* routine, Reduction reduction, int n, void* result, float addend,
                         const void* x, int incx, const void* y, int incy) {
  return guard(routine, [&](Call& call) {
    reduceTo<2>(call, result, reduction,
                {call.input(NAMED(x), readVector(n, incx)), call.input(NAMED(y), readVector(n, incy))},
                addend);
  });
}

}  // namespace

glblasStatus_t glblasSswap(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    call.submit(
        [pair = pairOf(call, n, x, incx, y, incy)](Device& device) { blas::swap(device, pair[0], pair[1]); });
  });
}

glblasStatus_t glblasSscal(int n, float alpha, glblasMemory_t x, int incx) {
  return guard(__func__, [&](Call& call) {
    const View vector = call.output(NAMED(x), readVector(incx > 0 ? n : 0, incx));
    if (alpha != 1) call.submit([=](Device& device) { blas::scal(device, alpha, vector); });
  });
}

glblasStatus_t glblasScopy(int n, const void* x, int incx, glblasMemory_t y, int incy) {
  return guard(__func__, [&](Call& call) {
    const View from = call.input(NAMED(x), readVector(n, incx));
    const View to = call.shiftedOutput(NAMED(y), writtenVector(n, NAMED(incy)));
    call.submit([=](Device& device) { blas::copy(device, to, from); });
  });
}

glblasStatus_t glblasSaxpy(int n, float alpha, const void* x, int incx, glblasMemory_t y, int incy) {
  return axpby(__func__, n, alpha, x, incx, 1, y, incy);
}

glblasStatus_t glblasSaxpby(int n, float alpha, const void* x, int incx, float beta, glblasMemory_t y,
                            int incy) {
  return axpby(__func__, n, alpha, x, incx, beta, y, incy);
}

glblasStatus_t glblasSdot(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return reduceTwo(__func__, Reduction::kDot, n, result, 0, x, incx, y, incy);
}

glblasStatus_t glblasSdsdot(int n, void* result, float sb, const void* x, int incx, const void* y, int incy) {
  return reduceTwo(__func__, Reduction::kWideDotToFloat, n, result, sb, x, incx, y, incy);
}

glblasStatus_t glblasDsdot(int n, void* result, const void* x, int incx, const void* y, int incy) {
  return reduceTwo(__func__, Reduction::kWideDot, n, result, 0, x, incx, y, incy);
}

glblasStatus_t glblasSasum(int n, void* result, const void* x, int incx) {
  return reduceOne(__func__, Reduction::kAbsoluteSum, n, result, x, incx);
}

glblasStatus_t glblasSnrm2(int n, void* result, const void* x, int incx) {
  return reduceOne(__func__, Reduction::kNorm, n, result, x, incx);
}

glblasStatus_t glblasIsamax(int n, void* result, const void* x, int incx) {
  return reduceOne(__func__, Reduction::kLargest, n, result, x, incx);
}

glblasStatus_t glblasIsamin(int n, void* result, const void* x, int incx) {
  return reduceOne(__func__, Reduction::kSmallest, n, result, x, incx);
}

glblasStatus_t glblasSrot(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy, float c, float s) {
  return guard(__func__, [&](Call& call) {
    const std::array<View, 2> pair = pairOf(call, n, x, incx, y, incy);
    call.submit([=](Device& device) { blas::rotate(device, {c, s, -s, c}, pair[0], pair[1]); });
  });
}

glblasStatus_t glblasSrotm(int n, glblasMemory_t x, int incx, glblasMemory_t y, int incy,
                           const float* param) {
  return guard(__func__, [&](Call& call) {
    if (n <= 0) return;
    requireHost(NAMED(param));
    const float flag = param[0];
    if (flag != -2 && flag != -1 && flag != 0 && flag != 1)
      refuse("param[0] is ", flag, ", but the flag must be -2, -1, 0 or 1");
    const std::array<View, 2> pair = pairOf(call, n, x, incx, y, incy);
    if (flag == -2) return;
    // A vector that is both keeps the first result, and Netlib's srotm leaves it with y's.
    call.submit([pair, h = blas::modifiedRotation(param)](Device& device) {
      blas::rotate(device, {h[3], h[2], h[1], h[0]}, pair[1], pair[0]);
    });
  });
}

glblasStatus_t glblasSrotg(float* a, float* b, float* c, float* s) {
  return guardOnHost(__func__, [&](Call&) {
    for (const Pointer pointer : {NAMED(a), NAMED(b), NAMED(c), NAMED(s)}) requireHost(pointer);
    blas::rotg(*a, *b, *c, *s);
  });
}

glblasStatus_t glblasSrotmg(float* d1, float* d2, float* x1, float y1, float* param) {
  return guardOnHost(__func__, [&](Call&) {
    for (const Pointer pointer : {NAMED(d1), NAMED(d2), NAMED(x1), NAMED(param)}) requireHost(pointer);
    blas::rotmg(*d1, *d2, *x1, y1, param);
  });
}
