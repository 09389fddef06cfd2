#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include "library.h"

namespace bench {
namespace {

void check(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error(cublasGetStatusString(status));
}

/// Everything runs on the default stream in the default math mode, which is FP32 without TF32.
class Cublas final : public Library {
 public:
  Cublas() {
    int devices = 0;
    check(cudaGetDeviceCount(&devices));  // Without a driver this names the cause, and cublasCreate does not.
    check(cublasCreate(&handle_));
    int version = 0;
    check(cublasGetVersion(handle_, &version));
    traits.description = "version " + std::to_string(version) + ", FP32";
    traits.trmmWritesSpare = true;  // Its manual recommends the out-of-place form for speed.
  }
  ~Cublas() override { cublasDestroy(handle_); }

  Memory allocate(int64_t floats) override {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytesOf(floats)));
    return {memory, cudaFree};
  }
  Memory allocatePinned(int64_t floats) override {
    void* memory = nullptr;
    check(cudaMallocHost(&memory, bytesOf(floats)));
    return {memory, cudaFreeHost};
  }
  void upload(Address to, const float* from, int64_t floats) override {
    check(cudaMemcpy(to.pointer(), from, bytesOf(floats), cudaMemcpyHostToDevice));
  }
  void download(float* to, Address from, int64_t floats) override {
    check(cudaMemcpy(to, from.pointer(), bytesOf(floats), cudaMemcpyDeviceToHost));
  }
  void copy(Address to, Address from, int64_t floats) override {
    check(cudaMemcpyAsync(to.pointer(), from.pointer(), bytesOf(floats), cudaMemcpyDeviceToDevice));
  }
  bool supports(const Problem& p) const override {
    return !p.isAny(Routine::axpby, Routine::sdsdot, Routine::dsdot);
  }
  void run(const Problem& p, const Arguments& arguments) override {
    // With a device result a reduction is queued like any other call.
    const bool toDevice = p.isReduction() && !p.resultOnHost;
    if (toDevice != resultsOnDevice_) {
      check(cublasSetPointerMode(handle_, toDevice ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST));
      resultsOnDevice_ = toDevice;
    }
    check(call(p, arguments));
  }
  void wait() override { check(cudaDeviceSynchronize()); }

 private:
  cublasStatus_t call(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers(p, arguments);
    const auto opA = p.transA ? CUBLAS_OP_T : CUBLAS_OP_N;
    const auto opB = p.transB ? CUBLAS_OP_T : CUBLAS_OP_N;
    const auto uplo = p.upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
    const auto side = p.right ? CUBLAS_SIDE_RIGHT : CUBLAS_SIDE_LEFT;
    const auto diag = CUBLAS_DIAG_NON_UNIT;
    const auto& [first, second, third] = p.operands;
    const float* alpha = &p.alpha;
    const float* beta = &p.beta;
    auto* result = static_cast<float*>(arguments.result());
    auto* index = static_cast<int*>(arguments.result());
    cublasHandle_t h = handle_;
    Givens g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return cublasSswap(h, p.n, a, lda, b, ldb);
      case scal: return cublasSscal(h, p.n, alpha, a, lda);
      case copy: return cublasScopy(h, p.n, a, lda, b, ldb);
      case axpy: return cublasSaxpy(h, p.n, alpha, a, lda, b, ldb);
      case rot: return cublasSrot(h, p.n, a, lda, b, ldb, &kCosine, &kSine);
      case rotm: return cublasSrotm(h, p.n, a, lda, b, ldb, kModifiedRotation.data());
      case rotg: return cublasSrotg(h, &g.a, &g.b, result, &g.sine);
      case rotmg: return cublasSrotmg(h, &g.d1, &g.d2, &(*result = g.a), &g.b, g.parameters.data());
      case dot: return cublasSdot(h, p.n, a, lda, b, ldb, result);
      case asum: return cublasSasum(h, p.n, a, lda, result);
      case nrm2: return cublasSnrm2(h, p.n, a, lda, result);
      case iamax: return cublasIsamax(h, p.n, a, lda, index);
      case iamin: return cublasIsamin(h, p.n, a, lda, index);
      case gemv: return cublasSgemv(h, opA, p.m, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case gbmv: return cublasSgbmv(h, opA, p.m, p.n, p.k, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case symv: return cublasSsymv(h, uplo, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case sbmv: return cublasSsbmv(h, uplo, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case spmv: return cublasSspmv(h, uplo, p.n, alpha, a, b, ldb, beta, c, ldc);
      case trmv: return cublasStrmv(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return cublasStbmv(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return cublasStpmv(h, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return cublasStrsv(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return cublasStbsv(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return cublasStpsv(h, uplo, opA, diag, p.n, a, b, ldb);
      case ger: return cublasSger(h, p.m, p.n, alpha, a, lda, b, ldb, c, ldc);
      case syr: return cublasSsyr(h, uplo, p.n, alpha, a, lda, c, ldc);
      case spr: return cublasSspr(h, uplo, p.n, alpha, a, lda, c);
      case syr2: return cublasSsyr2(h, uplo, p.n, alpha, a, lda, b, ldb, c, ldc);
      case spr2: return cublasSspr2(h, uplo, p.n, alpha, a, lda, b, ldb, c);
      case gemm: return cublasSgemm(h, opA, opB, p.m, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case symm: return cublasSsymm(h, side, uplo, p.m, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case syrk: return cublasSsyrk(h, uplo, opA, p.n, p.k, alpha, a, lda, beta, c, ldc);
      case syr2k: return cublasSsyr2k(h, uplo, opA, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case trmm: return cublasStrmm(h, side, uplo, opA, diag, p.m, p.n, alpha, a, lda, b, ldb, c, ldc);
      case trsm: return cublasStrsm(h, side, uplo, opA, diag, p.m, p.n, alpha, a, lda, b, ldb);
      case geam: return cublasSgeam(h, opA, opB, p.m, p.n, alpha, a, lda, beta, b, ldb, c, ldc);
      case dgmm: return cublasSdgmm(h, side, p.m, p.n, a, lda, b, ldb, c, ldc);
      case gemmBatched:
        return cublasSgemmStridedBatched(h, opA, opB, p.m, p.n, p.k, alpha, a, lda, first.stride, b, ldb,
                                         second.stride, beta, c, ldc, third.stride, p.batch);
      case gemvBatched:
        return cublasSgemvStridedBatched(h, opA, p.m, p.n, alpha, a, lda, first.stride, b, ldb, second.stride,
                                         beta, c, ldc, third.stride, p.batch);
      default: return CUBLAS_STATUS_SUCCESS;  // A transfer has nothing between its copies.
    }
    // clang-format on
  }

  cublasHandle_t handle_ = nullptr;
  bool resultsOnDevice_ = false;
};

}  // namespace

Library* openLibrary(const Settings& /*settings*/) {
  return new Cublas;
}

}  // namespace bench
