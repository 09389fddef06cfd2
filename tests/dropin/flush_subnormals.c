/* Preloaded, it makes the CPU's arithmetic flush subnormals, as GL drivers do. */
#include <pmmintrin.h>

__attribute__((constructor)) static void flushSubnormals(void) {
  _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
}
