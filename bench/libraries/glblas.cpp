#include <glblas.h>

#include "library.h"

namespace bench {
namespace {

void check(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) throw std::runtime_error(glblasGetLastError());
}

void* checked(void* memory) {
  if (memory == nullptr) throw std::runtime_error(glblasGetLastError());
  return memory;
}

class Glblas final : public Library {
 public:
  explicit Glblas(const Settings& settings) {
    glblasOptions_t options{};
    if (settings.forcesFragment) options.pipeline = GLBLAS_PIPELINE_FRAGMENT;
    if (!settings.tuning.empty()) options.tuning = settings.tuning.c_str();
    check(glblasCreateWithOptions(&handle_, &options));
    glblasDeviceInfo_t info;
    check(glblasGetHandleInfo(handle_, &info));
    traits.description = std::string(info.name) + ", " + info.version + ", " +
                         (info.pipeline == GLBLAS_PIPELINE_COMPUTE ? "compute" : "fragment") + " pipeline";
    traits.computesOnCpu = info.isSoftware != 0;
    if (traits.computesOnCpu) {
      traits.mostFlops = 3e9;
      traits.mostBytes = 2.1e8;
    }
  }
  ~Glblas() override { glblasDestroy(handle_); }

  Memory allocate(int64_t floats) override {
    return {checked(glblasMalloc(handle_, bytesOf(floats))), glblasFree};
  }
  Memory allocatePinned(int64_t floats) override {
    return {checked(glblasMallocHost(handle_, bytesOf(floats))), glblasFreeHost};
  }
  void upload(Address to, const float* from, int64_t floats) override {
    check(glblasMemcpy(to.pointer(), from, bytesOf(floats), glblasMemcpyHostToDevice));
  }
  void download(float* to, Address from, int64_t floats) override {
    check(glblasMemcpy(to, from.pointer(), bytesOf(floats), glblasMemcpyDeviceToHost));
  }
  void copy(Address to, Address from, int64_t floats) override {
    check(glblasMemcpy(to.pointer(), from.pointer(), bytesOf(floats), glblasMemcpyDeviceToDevice));
  }
  bool supports(const Problem& /*problem*/) const override { return true; }
  void run(const Problem& problem, const Arguments& arguments) override { check(call(problem, arguments)); }
  void wait() override { check(glblasSyncHandle(handle_)); }

 private:
  glblasStatus_t launchAxpy(const Problem& p, const float* x, float* y) {
    if (axpy_ == nullptr) {
      check(glblasKernelCreate(handle_, &axpy_, "float alpha, in x, inout y",
                               "void element(int i) { y += alpha * x(i); }"));
    }
    const std::array arguments{glblasFloat(p.alpha), glblasArray(x, p.n), glblasArray(y, p.n)};
    return glblasKernelLaunch(axpy_, p.n, arguments.size(), arguments.data());
  }

  glblasStatus_t call(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers(p, arguments);
    const auto opA = p.transA ? GLBLAS_OP_T : GLBLAS_OP_N;
    const auto opB = p.transB ? GLBLAS_OP_T : GLBLAS_OP_N;
    const auto uplo = p.upper ? GLBLAS_FILL_MODE_UPPER : GLBLAS_FILL_MODE_LOWER;
    const auto side = p.right ? GLBLAS_SIDE_RIGHT : GLBLAS_SIDE_LEFT;
    const auto diag = GLBLAS_DIAG_NON_UNIT;
    const auto& [first, second, third] = p.operands;
    void* result = arguments.result();
    Givens g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return glblasSswap(p.n, a, lda, b, ldb);
      case scal: return glblasSscal(p.n, p.alpha, a, lda);
      case copy: return glblasScopy(p.n, a, lda, b, ldb);
      case axpy: return p.userKernel ? launchAxpy(p, a, b) : glblasSaxpy(p.n, p.alpha, a, lda, b, ldb);
      case axpby: return glblasSaxpby(p.n, p.alpha, a, lda, p.beta, b, ldb);
      case rot: return glblasSrot(p.n, a, lda, b, ldb, kCosine, kSine);
      case rotm: return glblasSrotm(p.n, a, lda, b, ldb, kModifiedRotation.data());
      case rotg: return glblasSrotg(&g.a, &g.b, arguments.hostResult, &g.sine);
      case rotmg: return glblasSrotmg(&g.d1, &g.d2, &(*arguments.hostResult = g.a), g.b, g.parameters.data());
      case dot: return glblasSdot(p.n, result, a, lda, b, ldb);
      case sdsdot: return glblasSdsdot(p.n, result, p.alpha, a, lda, b, ldb);
      case dsdot: return glblasDsdot(p.n, result, a, lda, b, ldb);
      case asum: return glblasSasum(p.n, result, a, lda);
      case nrm2: return glblasSnrm2(p.n, result, a, lda);
      case iamax: return glblasIsamax(p.n, result, a, lda);
      case iamin: return glblasIsamin(p.n, result, a, lda);
      case gemv: return glblasSgemv(opA, p.m, p.n, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case gbmv: return glblasSgbmv(opA, p.m, p.n, p.k, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case symv: return glblasSsymv(uplo, p.n, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case sbmv: return glblasSsbmv(uplo, p.n, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case spmv: return glblasSspmv(uplo, p.n, p.alpha, a, b, ldb, p.beta, c, ldc);
      case trmv: return glblasStrmv(uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return glblasStbmv(uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return glblasStpmv(uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return glblasStrsv(uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return glblasStbsv(uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return glblasStpsv(uplo, opA, diag, p.n, a, b, ldb);
      case ger: return glblasSger(p.m, p.n, p.alpha, a, lda, b, ldb, c, ldc);
      case syr: return glblasSsyr(uplo, p.n, p.alpha, a, lda, c, ldc);
      case spr: return glblasSspr(uplo, p.n, p.alpha, a, lda, c);
      case syr2: return glblasSsyr2(uplo, p.n, p.alpha, a, lda, b, ldb, c, ldc);
      case spr2: return glblasSspr2(uplo, p.n, p.alpha, a, lda, b, ldb, c);
      case gemm: return glblasSgemm(opA, opB, p.m, p.n, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case symm: return glblasSsymm(side, uplo, p.m, p.n, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case syrk: return glblasSsyrk(uplo, opA, p.n, p.k, p.alpha, a, lda, p.beta, c, ldc);
      case syr2k: return glblasSsyr2k(uplo, opA, p.n, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case trmm: return glblasStrmm(side, uplo, opA, diag, p.m, p.n, p.alpha, a, lda, b, ldb);
      case trsm: return glblasStrsm(side, uplo, opA, diag, p.m, p.n, p.alpha, a, lda, b, ldb);
      case geam: return glblasSgeam(opA, opB, p.m, p.n, p.alpha, a, lda, p.beta, b, ldb, c, ldc);
      case dgmm: return glblasSdgmm(side, p.m, p.n, a, lda, b, ldb, c, ldc);
      case gemmBatched:
        return glblasSgemmStridedBatched(opA, opB, p.m, p.n, p.k, p.alpha, a, lda, first.stride, b, ldb,
                                         second.stride, p.beta, c, ldc, third.stride, p.batch);
      case gemvBatched:
        return glblasSgemvStridedBatched(opA, p.m, p.n, p.alpha, a, lda, first.stride, b, ldb, second.stride,
                                         p.beta, c, ldc, third.stride, p.batch);
      default: return GLBLAS_STATUS_SUCCESS;  // A transfer has nothing between its copies.
    }
    // clang-format on
  }

  glblasHandle_t handle_ = nullptr;
  glblasKernel_t axpy_ = nullptr;
};

}  // namespace

Library* openLibrary(const Settings& settings) {
  return new Glblas(settings);
}

}  // namespace bench
