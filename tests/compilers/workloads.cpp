#include "workloads.h"

#include <algorithm>

#include "scenario.h"

namespace compilers {
namespace {

constexpr auto kN = GLBLAS_OP_N;
constexpr auto kT = GLBLAS_OP_T;
constexpr auto kLower = GLBLAS_FILL_MODE_LOWER;
constexpr auto kLeft = GLBLAS_SIDE_LEFT;
constexpr auto kNonUnit = GLBLAS_DIAG_NON_UNIT;

/// A workload whose call names its operands `on.a`, `on.b` and `on.c`.
#define WORKLOAD(name, isUsual, ...)                               \
  Workload {                                                       \
    name, isUsual, [=](const Operands& on) { return __VA_ARGS__; } \
  }

void addUsual(std::vector<Workload>& all, int n, glblasOperation_t trans) {
  for (const glblasOperation_t second : {kN, kT}) {
    for (const int m : {n, 16}) {
      all.push_back(
          WORKLOAD("gemm", true, glblasSgemm(trans, second, m, n, n, 1, on.a, n, on.b, n, 1, on.c, n)));
      all.push_back(
          WORKLOAD("gemm", true, glblasSgemm(trans, second, n, m, n, 1, on.a, n, on.b, n, 0, on.c, n)));
    }
  }
  all.push_back(WORKLOAD("gemv", true, glblasSgemv(trans, n, n, 1, on.a, n, on.b, 1, 1, on.c, 1)));
  for (const glblasFillMode_t uplo : {kLower, GLBLAS_FILL_MODE_UPPER}) {
    all.push_back(WORKLOAD("trsv", true, glblasStrsv(uplo, trans, kNonUnit, n, on.a, n, on.c, 1)));
    for (const glblasSideMode_t side : {kLeft, GLBLAS_SIDE_RIGHT})
      all.push_back(
          WORKLOAD("trsm", true, glblasStrsm(side, uplo, trans, kNonUnit, n, n, 1, on.a, n, on.c, n)));
  }
}

void addVectors(std::vector<Workload>& all, int n, int inc) {
  all.insert(all.end(), {WORKLOAD("maps", false, glblasSaxpy(n, 2, on.a, inc, on.c, inc)),
                         WORKLOAD("maps", false, glblasSaxpby(n, 2, on.a, inc, 0, on.c, inc)),
                         WORKLOAD("maps", false, glblasSscal(n, 2, on.c, inc)),
                         WORKLOAD("maps", false, glblasScopy(n, on.a + 1, inc, on.c, inc)),
                         WORKLOAD("maps", false, glblasSswap(n / 8, on.b, 2 * inc, on.c, 5)),
                         WORKLOAD("maps", false, glblasSswap(n, on.b + 1, inc, on.c, inc)),
                         WORKLOAD("maps", false, glblasSrot(n, on.b, inc, on.c, inc, 0.6F, 0.8F)),
                         WORKLOAD("reductions", false, glblasSdot(n, on.c, on.a, inc, on.b + 1, inc)),
                         WORKLOAD("reductions", false, glblasDsdot(n, on.c, on.a, inc, on.b, inc)),
                         WORKLOAD("reductions", false, glblasSasum(n, on.c, on.a, inc)),
                         WORKLOAD("reductions", false, glblasSnrm2(n, on.c, on.a, inc)),
                         WORKLOAD("reductions", false, glblasIsamax(n, on.c, on.a, inc)),
                         WORKLOAD("reductions", false, glblasIsamin(n, on.c, on.a, inc)),
                         WORKLOAD("reductions", false, glblasSdsdot(n, on.c, 1, on.a, inc, on.b, inc))});
}

/// An odd order leaves columns that do not start a texel.
void addMatrices(std::vector<Workload>& all, int n, glblasOperation_t trans) {
  constexpr int kBand = 9;
  all.insert(
      all.end(),
      {WORKLOAD("maps", false, glblasSger(n, n, 1, on.a, 1, on.b, 1, on.c, n)),
       WORKLOAD("maps", false, glblasSswap(n, on.c, n, on.c + 1, n)),
       WORKLOAD("maps", false, glblasSgeam(kT, kN, n, n, 2, on.a, n, 0, on.b, n, on.c, n)),
       WORKLOAD("maps", false, glblasSspr2(kLower, n, 1, on.a, 1, on.b, 1, on.c)),
       WORKLOAD("maps", false, glblasSgeam(trans, kN, n, n, 1, on.a, n, 1, on.b, n, on.c, n)),
       WORKLOAD("maps", false, glblasSdgmm(kLeft, n, n, on.a, n, on.b, 1, on.c, n)),
       WORKLOAD("other matvecs", false, glblasSgemv(trans, n, n, 1, on.a, n, on.b, 2, 1, on.c, 2)),
       WORKLOAD("other matvecs", false, glblasSgbmv(trans, n, n, 4, 4, 1, on.a, kBand, on.b, 1, 1, on.c, 1)),
       WORKLOAD("other matvecs", false, glblasSsymv(kLower, n, 1, on.a, n, on.b, 1, 1, on.c, 1)),
       WORKLOAD("other matvecs", false, glblasSspmv(kLower, n, 1, on.a, on.b, 1, 1, on.c, 1)),
       WORKLOAD("other matvecs", false, glblasStrmv(kLower, trans, kNonUnit, n, on.a, n, on.c, 1)),
       WORKLOAD("other products", false, glblasSgemm(trans, kN, n, n, n, 1, on.a, n, on.b, n, 1, on.c, n)),
       WORKLOAD(
           "other products", false,
           glblasSgemmStridedBatched(trans, kN, 8, 8, 8, 1, on.a, 8, 64, on.b, 8, 64, 0, on.c, 8, 64, n)),
       WORKLOAD("other products", false, glblasSsymm(kLeft, kLower, n, n, 1, on.a, n, on.b, n, 1, on.c, n)),
       WORKLOAD("other products", false, glblasSsyrk(kLower, trans, n, n, 1, on.a, n, 1, on.c, n)),
       WORKLOAD("other products", false,
                glblasStrmm(kLeft, kLower, trans, kNonUnit, n, n, 1, on.a, n, on.c, n)),
       WORKLOAD("other solves", false,
                glblasStbsv(kLower, trans, kNonUnit, n, kBand - 1, on.a, kBand, on.c, 1)),
       WORKLOAD("other solves", false, glblasStpsv(kLower, trans, kNonUnit, n, on.a, on.c, 1)),
       WORKLOAD("other solves", false,
                glblasStrsm(kLeft, kLower, trans, kNonUnit, n, n, 1, on.a, n, on.c, n))});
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
    glblasSscal(64, 2, on.c, 1);
    status = glblasSync();
  }
  return status;
}

}  // namespace

Operands allocateOperands(glblasHandle_t handle) {
  const auto square = [&] { return trust::allocate(handle, size_t{kLargestOrder} * kLargestOrder + 4); };
  return {handle, square(), square(), square()};
}

std::vector<Workload> tiledProducts() {
  constexpr int kOrder = kLargestOrder;
  std::vector<Workload> all{
      WORKLOAD("trmm", false,
               glblasStrmm(kLeft, kLower, kN, kNonUnit, kOrder, kOrder, 1, on.a, kOrder, on.c, kOrder))};
  for (const glblasOperation_t first : {kN, kT}) {
    for (const glblasOperation_t second : {kN, kT})
      all.push_back(WORKLOAD("gemm", true,
                             glblasSgemm(first, second, kOrder, kOrder, kOrder, 1, on.a, kOrder, on.b, kOrder,
                                         1, on.c, kOrder)));
  }
  return all;
}

std::vector<Workload> workloads() {
  std::vector<Workload> all;
  for (const glblasOperation_t trans : {kN, kT}) {
    for (const int order : {48, 500, kLargestOrder}) addUsual(all, order, trans);
  }
  for (const int inc : {1, 3}) addVectors(all, 1 << 20, inc);
  addMatrices(all, kLargestOrder, kN);
  addMatrices(all, 1301, kT);
  all.push_back({"maps", false, scaleManyTimes});
  all.push_back({"user kernels", false, createUsersKernels});
  all.push_back({"largest allocation", false, allocateLargest});
  return all;
}

}  // namespace compilers
