/* A library that calls BLAS while it is being loaded, before main(). */
float cblas_sdot(int n, const float* x, int incx, const float* y, int incy);

extern float earlySum;
float earlySum;

__attribute__((constructor)) static void sumEarly(void) {
  const float values[] = {1, 2};
  earlySum = cblas_sdot(2, values, 1, values, 1);
}
