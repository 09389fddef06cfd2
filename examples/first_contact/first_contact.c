// Opens the default device, multiplies two matrices on it, checks the product and times it.
#include <time.h>

#include "example.h"

static double now(void) {
  struct timespec moment;
  clock_gettime(CLOCK_MONOTONIC, &moment);
  return (double)moment.tv_sec + 1e-9 * (double)moment.tv_nsec;
}

// Products and sums of small integers are exact in floats, so the check needs no tolerance.
static float* smallIntegers(size_t count) {
  float* values = hostZeros(count);
  for (size_t i = 0; i < count; ++i) values[i] = (float)(rand() % 9 - 4);
  return values;
}

// Tests C = A B as w' C = (w' A) B, with weights w that are never zero. That costs n^2 steps, not n^3.
static int isProduct(size_t n, const float* a, const float* b, const float* c) {
  float* weightedA = hostZeros(n);
  for (size_t i = 0; i < n * n; ++i) weightedA[i / n] += (float)(1 + i % n % 7) * a[i];
  int equal = 1;
  for (size_t column = 0; column < n; ++column) {
    double difference = 0;
    for (size_t row = 0; row < n; ++row) {
      const size_t i = row + column * n;
      difference += (double)(1 + row % 7) * c[i] - (double)weightedA[row] * b[i];
    }
    equal = equal && difference == 0;
  }
  free(weightedA);
  return equal;
}

static void multiply(int n, const float* a, const float* b, float* c) {
  check(glblasSgemm(GLBLAS_OP_N, GLBLAS_OP_N, n, n, n, 1, a, n, b, n, 0, c, n));
  check(glblasSync());
}

int main(void) {
  glblasHandle_t handle = NULL;
  glblasDeviceInfo_t device;
  check(glblasCreate(&handle, 0, 0));
  check(glblasGetHandleInfo(handle, &device));
  const int usesCompute = device.pipeline == GLBLAS_PIPELINE_COMPUTE;
  printf("Device: %s, %s, %s shaders\n", device.name, device.version, usesCompute ? "compute" : "fragment");
  if (device.isSoftware)
    puts("        This driver computes on the CPU. For a GPU, see docs/troubleshooting.md.");

  const int n = device.isSoftware ? 512 : (usesCompute ? 4096 : 1024);
  const size_t count = (size_t)n * (size_t)n;
  float* a = smallIntegers(count);
  float* b = smallIntegers(count);
  float* c = hostZeros(count);
  const float* deviceA = deviceCopy(handle, a, count);
  const float* deviceB = deviceCopy(handle, b, count);
  float* deviceC = deviceZeros(handle, count);

  multiply(n, deviceA, deviceB, deviceC);  // The first call also compiles the shaders.
  check(glblasMemcpy(c, deviceC, count * sizeof(float), glblasMemcpyDeviceToHost));
  require(isProduct((size_t)n, a, b, c), "Result: WRONG");
  printf("Result: the product of two %d x %d matrices is right\n", n, n);

  const double start = now();
  int calls = 0;
  do {
    multiply(n, deviceA, deviceB, deviceC);
    ++calls;
  } while (now() - start < 0.3);
  const double seconds = (now() - start) / calls;
  printf("Speed:  %.2f ms a product, %.1f GFLOP/s\n", 1e3 * seconds, 2e-9 * n * n * n / seconds);

  check(glblasDestroy(handle));
  free(a);
  free(b);
  free(c);
  return EXIT_SUCCESS;
}
