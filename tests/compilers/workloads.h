// Calls that between them make a device compile each kernel, in the variants that its tuning chooses.
#pragma once

#include <glblas.h>

#include <functional>
#include <string>
#include <vector>

#include "core/number_type.h"

namespace compilers {

constexpr int kLargestOrder = 2048;

/// Each array has room for a square of the largest order, and a few elements more.
struct Operands {
  glblasHandle_t handle;
  glblasDataType_t type;
  float* a;
  float* b;
  float* c;
  // Scalars on the host.
  const void* zero;
  const void* one;
  const void* two;

  [[nodiscard]] float* second(float* array) const { return array + glblas::NumberType(type).words(); }
};

Operands allocateOperands(glblasHandle_t handle, glblas::NumberType type);

struct Workload {
  std::string name;
  /// Whether it is an aligned, dense gemm, gemv or solve, which may not spill.
  bool isUsual;
  std::function<glblasStatus_t(const Operands&)> call;
};

std::vector<Workload> workloads(glblas::NumberType type);
/// Large products, for which a tile shape has a variant each.
std::vector<Workload> tiledProducts();

}  // namespace compilers
