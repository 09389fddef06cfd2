/* A program that knows only BLAS. It exits with 0 if its answers are right. */
#include <cblas.h>
#include <stdlib.h>

float sdot_(const int* n, const float* x, const int* incx, const float* y, const int* incy);

enum { kOrder = 160 };
static float ones[kOrder * kOrder];
static float product[kOrder * kOrder];

static void checkDot(void) {
  const int n = 5;
  const int increment = 1;
  if (sdot_(&n, ones, &increment, ones, &increment) != 5) _Exit(EXIT_FAILURE);
}

int main(int argc, char** argv) {
  const int leading = argc > 1 ? (int)strtol(argv[1], NULL, 10) : kOrder;
  for (int index = 0; index < kOrder * kOrder; ++index) ones[index] = 1;
  checkDot();
  cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, kOrder, kOrder, kOrder, 2, ones, leading, ones, kOrder,
              0, product, kOrder);
  for (int index = 0; index < kOrder * kOrder; ++index) {
    if (product[index] != 2 * kOrder) return EXIT_FAILURE;
  }
  return atexit(checkDot);
}
