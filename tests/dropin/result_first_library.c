/* A BLAS in f2c's and Intel's convention, which stores a complex result through a first argument. */
/* NOLINTNEXTLINE(misc-use-internal-linkage): the drop-in finds it by name */
__attribute__((visibility("default"))) void cdotu_(float _Complex* result, const int* n,
                                                   const float _Complex* x, const int* incx,
                                                   const float _Complex* y, const int* incy) {
  *result = 0;
  for (long index = 0; index < *n; ++index) *result += x[index * *incx] * y[index * *incy];
}
