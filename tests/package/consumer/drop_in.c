// A CBLAS call on host and device operands together, which no BLAS but the drop-in can answer.
#include "example.h"

float cblas_sdot(int n, const float* x, int incx, const float* y, int incy);

int main(void) {
  const float x[] = {1, 2, 3};
  const float y[] = {4, 5, 6};
  glblasHandle_t handle = NULL;
  check(glblasCreate(&handle, 0, 0));
  require(cblas_sdot(3, x, 1, deviceCopy(handle, y, 3), 1) == 32, "The dot product is WRONG");
  check(glblasDestroy(handle));
  return EXIT_SUCCESS;
}
