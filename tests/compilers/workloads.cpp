#include "workloads.h"

#include <algorithm>

#include "scenario.h"

namespace compilers {
namespace {

constexpr auto kN = GLBLAS_OP_N;
constexpr auto kC = GLBLAS_OP_C;
constexpr auto kLower = GLBLAS_FILL_MODE_LOWER;
constexpr auto kLeft = GLBLAS_SIDE_LEFT;
constexpr auto kNonUnit = GLBLAS_DIAG_NON_UNIT;

/// A workload whose call names its operands `on.a`, `on.b` and `on.c`.
#define WORKLOAD(name, isUsual, ...)                               \
  Workload {                                                       \
    name, isUsual, [=](const Operands& on) { return __VA_ARGS__; } \
  }

void addUsual(std::vector<Workload>& all, int n, glblasOperation_t trans) {
  for (const glblasOperation_t second : {kN, kC}) {
    for (const int m : {n, 16}) {
      all.push_back(
          WORKLOAD("gemm", true,
                   glblasGemmEx(on.type, trans, second, m, n, n, on.one, on.a, n, on.b, n, on.one, on.c, n)));
      all.push_back(WORKLOAD(
          "gemm", true,
          glblasGemmEx(on.type, trans, second, n, m, n, on.one, on.a, n, on.b, n, on.zero, on.c, n)));
    }
  }
  all.push_back(
      WORKLOAD("gemv", true, glblasGemvEx(on.type, trans, n, n, on.one, on.a, n, on.b, 1, on.one, on.c, 1)));
  for (const glblasFillMode_t uplo : {kLower, GLBLAS_FILL_MODE_UPPER}) {
    all.push_back(WORKLOAD("trsv", true, glblasTrsvEx(on.type, uplo, trans, kNonUnit, n, on.a, n, on.c, 1)));
    for (const glblasSideMode_t side : {kLeft, GLBLAS_SIDE_RIGHT})
      all.push_back(WORKLOAD(
          "trsm", true, glblasTrsmEx(on.type, side, uplo, trans, kNonUnit, n, n, on.one, on.a, n, on.c, n)));
  }
}

void addVectors(std::vector<Workload>& all, int n, int inc) {
  all.insert(all.end(),
             {WORKLOAD("maps", false, glblasAxpyEx(on.type, n, on.two, on.a, inc, on.c, inc)),
              WORKLOAD("maps", false, glblasAxpbyEx(on.type, n, on.two, on.a, inc, on.zero, on.c, inc)),
              WORKLOAD("maps", false, glblasScalEx(on.type, n, on.two, on.c, inc)),
              WORKLOAD("maps", false, glblasCopyEx(on.type, n, on.second(on.a), inc, on.c, inc)),
              WORKLOAD("maps", false, glblasSwapEx(on.type, n / 8, on.b, 2 * inc, on.c, 5)),
              WORKLOAD("maps", false, glblasSwapEx(on.type, n, on.second(on.b), inc, on.c, inc)),
              WORKLOAD("maps", false, glblasRotEx(on.type, n, on.b, inc, on.c, inc, on.two, on.one)),
              WORKLOAD("reductions", false, glblasDotcEx(on.type, n, on.c, on.a, inc, on.second(on.b), inc)),
              WORKLOAD("reductions", false, glblasAsumEx(on.type, n, on.c, on.a, inc)),
              WORKLOAD("reductions", false, glblasNrm2Ex(on.type, n, on.c, on.a, inc)),
              WORKLOAD("reductions", false, glblasIamaxEx(on.type, n, on.c, on.a, inc)),
              WORKLOAD("reductions", false, glblasIaminEx(on.type, n, on.c, on.a, inc))});
}

void addFloatsOwn(std::vector<Workload>& all, int n, int inc) {
  all.push_back(WORKLOAD("reductions", false, glblasDsdot(n, on.c, on.a, inc, on.b, inc)));
  all.push_back(WORKLOAD("reductions", false, glblasSdsdot(n, on.c, 1, on.a, inc, on.b, inc)));
}

/// An odd order leaves columns that do not start a texel.
void addMatrices(std::vector<Workload>& all, int n, glblasOperation_t trans) {
  constexpr int kBand = 9;
  all.insert(
      all.end(),
      {WORKLOAD("maps", false, glblasGerEx(on.type, n, n, on.one, on.a, 1, on.b, 1, on.c, n)),
       WORKLOAD("maps", false, glblasSwapEx(on.type, n, on.c, n, on.second(on.c), n)),
       WORKLOAD("maps", false,
                glblasGeamEx(on.type, kC, kN, n, n, on.two, on.a, n, on.zero, on.b, n, on.c, n)),
       WORKLOAD("maps", false, glblasHpr2Ex(on.type, kLower, n, on.one, on.a, 1, on.b, 1, on.c)),
       WORKLOAD("maps", false,
                glblasGeamEx(on.type, trans, kN, n, n, on.one, on.a, n, on.one, on.b, n, on.c, n)),
       WORKLOAD("maps", false, glblasDgmmEx(on.type, kLeft, n, n, on.a, n, on.b, 1, on.c, n)),
       WORKLOAD("other matvecs", false,
                glblasGemvEx(on.type, trans, n, n, on.one, on.a, n, on.b, 2, on.one, on.c, 2)),
       WORKLOAD("other matvecs", false,
                glblasGbmvEx(on.type, trans, n, n, 4, 4, on.one, on.a, kBand, on.b, 1, on.one, on.c, 1)),
       WORKLOAD("other matvecs", false,
                glblasHemvEx(on.type, kLower, n, on.one, on.a, n, on.b, 1, on.one, on.c, 1)),
       WORKLOAD("other matvecs", false,
                glblasHpmvEx(on.type, kLower, n, on.one, on.a, on.b, 1, on.one, on.c, 1)),
       WORKLOAD("other matvecs", false, glblasTrmvEx(on.type, kLower, trans, kNonUnit, n, on.a, n, on.c, 1)),
       WORKLOAD("other products", false,
                glblasGemmEx(on.type, trans, kN, n, n, n, on.one, on.a, n, on.b, n, on.one, on.c, n)),
       WORKLOAD("other products", false,
                glblasGemmStridedBatchedEx(on.type, trans, kN, 8, 8, 8, on.one, on.a, 8, 64, on.b, 8, 64,
                                           on.zero, on.c, 8, 64, n)),
       WORKLOAD("other products", false,
                glblasHemmEx(on.type, kLeft, kLower, n, n, on.one, on.a, n, on.b, n, on.one, on.c, n)),
       WORKLOAD("other products", false,
                glblasHerkEx(on.type, kLower, trans, n, n, on.one, on.a, n, on.one, on.c, n)),
       WORKLOAD("other products", false,
                glblasTrmmEx(on.type, kLeft, kLower, trans, kNonUnit, n, n, on.one, on.a, n, on.c, n)),
       WORKLOAD("other solves", false,
                glblasTbsvEx(on.type, kLower, trans, kNonUnit, n, kBand - 1, on.a, kBand, on.c, 1)),
       WORKLOAD("other solves", false, glblasTpsvEx(on.type, kLower, trans, kNonUnit, n, on.a, on.c, 1)),
       WORKLOAD("other solves", false,
                glblasTrsmEx(on.type, kLeft, kLower, trans, kNonUnit, n, n, on.one, on.a, n, on.c, n))});
}

glblasStatus_t createUsersKernels(const Operands& on) {
  glblasKernel_t kernel = nullptr;
  const glblasStatus_t status = glblasKernelCreate(on.handle, &kernel, "in x, out y",
                                                   "void element(int i) { y = x(i - 1) + exp(x(i)); }");
  if (status != GLBLAS_STATUS_SUCCESS) return status;
  return glblasReductionCreate(on.handle, &kernel, "in x",
                               "float term(int i) { return x(i); } float identity() { return 0.0; }"
                               "float combine(float a, float b) { return max(a, b); }");
}

glblasStatus_t allocateLargest(const Operands& on) {
  glblasDeviceInfo_t info{};
  glblasGetHandleInfo(on.handle, &info);
  // The shim itself has 4 GiB in all.
  void* memory = glblasMalloc(on.handle, std::min(info.largestAllocation, size_t{3} << 30U));
  return memory == nullptr ? GLBLAS_STATUS_ALLOC_FAILED : glblasFree(memory);
}

/// Independent calls of one variant, which come to share launches.
glblasStatus_t scaleManyTimes(const Operands& on) {
  glblasStatus_t status = GLBLAS_STATUS_SUCCESS;
  for (int call = 0; call < 12 && status == GLBLAS_STATUS_SUCCESS; ++call) {
    glblasScalEx(on.type, 64, on.two, on.c, 1);
    status = glblasSync();
  }
  return status;
}

}  // namespace

Operands allocateOperands(glblasHandle_t handle, glblas::NumberType type) {
  static constexpr std::array<std::array<float, 2>, 3> kFloats{{{0, 0}, {1, 0}, {2, 0}}};
  static constexpr std::array<std::array<double, 2>, 3> kDoubles{{{0, 0}, {1, 0}, {2, 0}}};
  const auto scalar = [&](size_t value) {
    return type.real() == glblas::kFloat ? static_cast<const void*>(&kFloats.at(value)) : &kDoubles.at(value);
  };
  const auto square = [&] {
    return trust::allocate(handle,
                           static_cast<size_t>(type.words()) * (size_t{kLargestOrder} * kLargestOrder + 4));
  };
  return {handle, type.code(), square(), square(), square(), scalar(0), scalar(1), scalar(2)};
}

std::vector<Workload> tiledProducts() {
  constexpr int kOrder = kLargestOrder;
  std::vector<Workload> all{WORKLOAD("trmm", false,
                                     glblasTrmmEx(on.type, kLeft, kLower, kN, kNonUnit, kOrder, kOrder,
                                                  on.one, on.a, kOrder, on.c, kOrder))};
  for (const glblasOperation_t first : {kN, kC}) {
    for (const glblasOperation_t second : {kN, kC})
      all.push_back(WORKLOAD("gemm", true,
                             glblasGemmEx(on.type, first, second, kOrder, kOrder, kOrder, on.one, on.a,
                                          kOrder, on.b, kOrder, on.one, on.c, kOrder)));
  }
  return all;
}

std::vector<Workload> workloads(glblas::NumberType type) {
  std::vector<Workload> all;
  for (const glblasOperation_t trans : {kN, kC}) {
    for (const int order : {48, 500, kLargestOrder}) addUsual(all, order, trans);
  }
  for (const int inc : {1, 3}) addVectors(all, 1 << 20, inc);
  addMatrices(all, kLargestOrder, kN);
  addMatrices(all, 1301, kC);
  all.push_back({"maps", false, scaleManyTimes});
  if (type != glblas::kFloat) return all;
  for (const int inc : {1, 3}) addFloatsOwn(all, 1 << 20, inc);
  all.push_back({"user kernels", false, createUsersKernels});
  all.push_back({"largest allocation", false, allocateLargest});
  return all;
}

}  // namespace compilers
