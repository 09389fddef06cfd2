// What the C examples share: each of these ends the program, with the cause, when a call fails.
#ifndef GLBLAS_EXAMPLE_H
#define GLBLAS_EXAMPLE_H

#include <glblas.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(int condition, const char* cause) {
  if (condition) return;
  fprintf(stderr, "%s\n", cause);
  exit(EXIT_FAILURE);
}

static inline void check(glblasStatus_t status) {
  require(status == GLBLAS_STATUS_SUCCESS, glblasGetLastError());
}

static inline float* hostZeros(size_t count) {
  float* floats = calloc(count, sizeof(float));
  require(floats != NULL, "the host is out of memory");
  return floats;
}

static inline float* deviceZeros(glblasHandle_t handle, size_t count) {
  float* floats = glblasMalloc(handle, count * sizeof(float));
  require(floats != NULL, glblasGetLastError());
  return floats;
}

static inline float* deviceCopy(glblasHandle_t handle, const float* host, size_t count) {
  float* floats = deviceZeros(handle, count);
  check(glblasMemcpy(floats, host, count * sizeof(float), glblasMemcpyHostToDevice));
  return floats;
}

#endif
