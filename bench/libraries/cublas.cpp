#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include "library.h"

namespace bench {
namespace {

using CublasTypes = TypeList<float>;
#define ROUTINE(name) CublasTypes::choose<Element>(cublasS##name)
#define SEARCH(name) CublasTypes::choose<Element>(cublasIs##name)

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

  Memory allocate(size_t bytes) override {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return {memory, cudaFree};
  }
  Memory allocatePinned(size_t bytes) override {
    void* memory = nullptr;
    check(cudaMallocHost(&memory, bytes));
    return {memory, cudaFreeHost};
  }
  void upload(Address to, const void* from, size_t bytes) override {
    check(cudaMemcpy(to.pointer(), from, bytes, cudaMemcpyHostToDevice));
  }
  void download(void* to, Address from, size_t bytes) override {
    check(cudaMemcpy(to, from.pointer(), bytes, cudaMemcpyDeviceToHost));
  }
  void copy(Address to, Address from, size_t bytes) override {
    check(cudaMemcpyAsync(to.pointer(), from.pointer(), bytes, cudaMemcpyDeviceToDevice));
  }
  bool supports(const Problem& p) const override {
    return CublasTypes::has(p.type) && !p.isAny(Routine::axpby, Routine::sdsdot, Routine::dsdot);
  }
  void run(const Problem& p, const Arguments& arguments) override {
    // With a device result a reduction is queued like any other call.
    const bool toDevice = p.isReduction() && !p.resultOnHost;
    if (toDevice != resultsOnDevice_) {
      check(cublasSetPointerMode(handle_, toDevice ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST));
      resultsOnDevice_ = toDevice;
    }
    check(CublasTypes::dispatch(p.type, [&](auto zero) { return call<decltype(zero)>(p, arguments); }));
  }
  void wait() override { check(cudaDeviceSynchronize()); }

 private:
  template <class Element>
  cublasStatus_t call(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto opA = p.transA ? CUBLAS_OP_T : CUBLAS_OP_N;
    const auto opB = p.transB ? CUBLAS_OP_T : CUBLAS_OP_N;
    const auto uplo = p.upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
    const auto side = p.right ? CUBLAS_SIDE_RIGHT : CUBLAS_SIDE_LEFT;
    const auto diag = CUBLAS_DIAG_NON_UNIT;
    const auto& [first, second, third] = p.operands;
    const auto alpha = static_cast<Element>(p.alpha);
    const auto beta = static_cast<Element>(p.beta);
    auto* result = arguments.result<Element>();
    auto* index = arguments.result<int>();
    cublasHandle_t h = handle_;
    Givens<Element> g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return ROUTINE(swap)(h, p.n, a, lda, b, ldb);
      case scal: return ROUTINE(scal)(h, p.n, &alpha, a, lda);
      case copy: return ROUTINE(copy)(h, p.n, a, lda, b, ldb);
      case axpy: return ROUTINE(axpy)(h, p.n, &alpha, a, lda, b, ldb);
      case rot: return ROUTINE(rot)(h, p.n, a, lda, b, ldb, &Rotation<Element>::kC, &Rotation<Element>::kS);
      case rotm: return ROUTINE(rotm)(h, p.n, a, lda, b, ldb, Rotation<Element>::kModified.data());
      case rotg: return ROUTINE(rotg)(h, &g.a, &g.b, result, &g.sine);
      case rotmg: return ROUTINE(rotmg)(h, &g.d1, &g.d2, &(*result = g.a), &g.b, g.parameters.data());
      case dot: return ROUTINE(dot)(h, p.n, a, lda, b, ldb, result);
      case asum: return ROUTINE(asum)(h, p.n, a, lda, result);
      case nrm2: return ROUTINE(nrm2)(h, p.n, a, lda, result);
      case iamax: return SEARCH(amax)(h, p.n, a, lda, index);
      case iamin: return SEARCH(amin)(h, p.n, a, lda, index);
      case gemv: return ROUTINE(gemv)(h, opA, p.m, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case gbmv: return ROUTINE(gbmv)(h, opA, p.m, p.n, p.k, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symv: return ROUTINE(symv)(h, uplo, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case sbmv: return ROUTINE(sbmv)(h, uplo, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case spmv: return ROUTINE(spmv)(h, uplo, p.n, &alpha, a, b, ldb, &beta, c, ldc);
      case trmv: return ROUTINE(trmv)(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return ROUTINE(tbmv)(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return ROUTINE(tpmv)(h, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return ROUTINE(trsv)(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return ROUTINE(tbsv)(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return ROUTINE(tpsv)(h, uplo, opA, diag, p.n, a, b, ldb);
      case ger: return ROUTINE(ger)(h, p.m, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case syr: return ROUTINE(syr)(h, uplo, p.n, &alpha, a, lda, c, ldc);
      case spr: return ROUTINE(spr)(h, uplo, p.n, &alpha, a, lda, c);
      case syr2: return ROUTINE(syr2)(h, uplo, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case spr2: return ROUTINE(spr2)(h, uplo, p.n, &alpha, a, lda, b, ldb, c);
      case gemm: return ROUTINE(gemm)(h, opA, opB, p.m, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symm: return ROUTINE(symm)(h, side, uplo, p.m, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case syrk: return ROUTINE(syrk)(h, uplo, opA, p.n, p.k, &alpha, a, lda, &beta, c, ldc);
      case syr2k: return ROUTINE(syr2k)(h, uplo, opA, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case trmm: return ROUTINE(trmm)(h, side, uplo, opA, diag, p.m, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case trsm: return ROUTINE(trsm)(h, side, uplo, opA, diag, p.m, p.n, &alpha, a, lda, b, ldb);
      case geam: return ROUTINE(geam)(h, opA, opB, p.m, p.n, &alpha, a, lda, &beta, b, ldb, c, ldc);
      case dgmm: return ROUTINE(dgmm)(h, side, p.m, p.n, a, lda, b, ldb, c, ldc);
      case gemmBatched:
        return ROUTINE(gemmStridedBatched)(h, opA, opB, p.m, p.n, p.k, &alpha, a, lda, first.stride, b, ldb,
                                           second.stride, &beta, c, ldc, third.stride, p.batch);
      case gemvBatched:
        return ROUTINE(gemvStridedBatched)(h, opA, p.m, p.n, &alpha, a, lda, first.stride, b, ldb,
                                           second.stride, &beta, c, ldc, third.stride, p.batch);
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
