/* A program in f2c's and Intel's convention. Its first call is routed, and its second takes the shortcut. */
#include <complex.h>
#include <stdlib.h>

void cdotu_(float complex* result, const int* n, const float complex* x, const int* incx,
            const float complex* y, const int* incy);

int main(void) {
  const float complex values[] = {1 + 2 * I, 3, 4 * I};
  const int one = 1;
  const int two = 2;
  for (int call = 0; call < 2; ++call) {
    float complex result = 0;
    cdotu_(&result, &two, values, &one, values, &two);
    if (result != -3 + 16 * I) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
