/* A library that calls BLAS while it is being loaded, before main(). */
void cblas_sscal(int n, float alpha, float* x, int incx);

float earlyValues[2] = {1, 2};

__attribute__((constructor)) static void scaleEarly(void) {
  cblas_sscal(2, 3, earlyValues, 1);
}
