// Solves A x = b for a symmetric positive definite A by conjugate gradients. The matrix and the vectors stay
// on the device: an iteration brings back two dot products and nothing else.
#include <math.h>

#include "example.h"

enum { kOrder = 1000, kMostIterations = 200 };

static float dot(int n, const float* x, const float* y) {
  float result = 0;
  check(glblasSdot(n, &result, x, 1, y, 1));
  return result;
}

// a (its lower triangle), b and x are device addresses, and x starts at zero. Gives the iterations taken to
// bring the residual's norm to `tolerance` times b's.
static int solve(glblasHandle_t handle, int n, const float* a, const float* b, float* x, float tolerance) {
  // Device addresses can be added to, so one allocation serves the three work vectors.
  float* residual = deviceZeros(handle, 3 * (size_t)n);
  float* direction = residual + n;
  float* product = direction + n;
  check(glblasScopy(n, b, 1, residual, 1));
  check(glblasScopy(n, b, 1, direction, 1));

  float squaredNorm = dot(n, residual, residual);
  const float goal = tolerance * tolerance * squaredNorm;
  int iterations = 0;
  for (; squaredNorm > goal; ++iterations) {
    require(iterations < kMostIterations, "The solver did not converge");
    check(glblasSsymv(GLBLAS_FILL_MODE_LOWER, n, 1, a, n, direction, 1, 0, product, 1));
    const float step = squaredNorm / dot(n, direction, product);
    check(glblasSaxpy(n, step, direction, 1, x, 1));
    check(glblasSaxpy(n, -step, product, 1, residual, 1));
    const float previous = squaredNorm;
    squaredNorm = dot(n, residual, residual);
    check(glblasSaxpby(n, 1, residual, 1, squaredNorm / previous, direction, 1));
  }
  check(glblasFree(residual));
  return iterations;
}

// A(i, j) = 2^-|i - j| has its eigenvalues between 1/3 and 3.
static float entry(int i, int j) {
  return ldexpf(1, -abs(i - j));
}

static double solution(int i) {
  return sin(0.1 * i) + i % 3;
}

int main(void) {
  const size_t elements = (size_t)kOrder * kOrder;
  float* a = hostZeros(elements);
  float b[kOrder];
  for (int i = 0; i < kOrder; ++i) {
    double sum = 0;
    for (int j = 0; j < kOrder; ++j) {
      a[i + j * kOrder] = entry(i, j);
      sum += entry(i, j) * solution(j);
    }
    b[i] = (float)sum;
  }

  glblasHandle_t handle = NULL;
  check(glblasCreate(&handle, 0, 0));
  const float* deviceA = deviceCopy(handle, a, elements);
  const float* deviceB = deviceCopy(handle, b, kOrder);
  float* deviceX = deviceZeros(handle, kOrder);
  const float tolerance = 1e-5F;
  const int iterations = solve(handle, kOrder, deviceA, deviceB, deviceX, tolerance);
  float x[kOrder];
  check(glblasMemcpy(x, deviceX, sizeof x, glblasMemcpyDeviceToHost));
  check(glblasDestroy(handle));
  free(a);

  double error = 0;
  double norm = 0;
  for (int i = 0; i < kOrder; ++i) {
    error = hypot(error, x[i] - solution(i));
    norm = hypot(norm, solution(i));
  }
  printf("%d unknowns in %d iterations, with a relative error of %.1e\n", kOrder, iterations, error / norm);
  const double conditionNumber = 9;
  require(error <= conditionNumber * tolerance * norm, "The solution is WRONG");
  return EXIT_SUCCESS;
}
