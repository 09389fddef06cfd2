// Calls that between them make a device compile each kernel, in the variants that its tuning chooses.
#pragma once

#include <glblas.h>

#include <functional>
#include <string>
#include <vector>

namespace compilers {

constexpr int kLargestOrder = 2048;

/// Each array has room for a square of the largest order, and a few floats more.
struct Operands {
  glblasHandle_t handle;
  float* a;
  float* b;
  float* c;
};

Operands allocateOperands(glblasHandle_t handle);

struct Workload {
  std::string name;
  /// Whether it is an aligned, dense gemm, gemv or solve, which may not spill.
  bool isUsual;
  std::function<glblasStatus_t(const Operands&)> call;
};

std::vector<Workload> workloads();
/// Large products, for which a tile shape has a variant each.
std::vector<Workload> tiledProducts();

}  // namespace compilers
