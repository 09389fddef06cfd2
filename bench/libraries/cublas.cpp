#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include "library.h"

namespace bench {
namespace {

#define NAMED(s, d, c, z) choose<Element>(cublas##s, cublas##d, cublas##c, cublas##z)
#define BY_KIND(real, complex) NAMED(S##real, D##real, C##complex, Z##complex)
#define ROUTINE(name) BY_KIND(name, name)
#define SEARCH(name) NAMED(Is##name, Id##name, Ic##name, Iz##name)

void check(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error(cublasGetStatusString(status));
}

/// Everything runs on the default stream in the default math mode, which neither uses TF32 nor emulates
/// doubles.
class Cublas final : public Library {
 public:
  Cublas() {
    int devices = 0;
    check(cudaGetDeviceCount(&devices));  // Without a driver this names the cause, and cublasCreate does not.
    check(cublasCreate(&handle_));
    int version = 0;
    check(cublasGetVersion(handle_, &version));
    traits.description = "version " + std::to_string(version) + ", default math mode";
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
    return !p.isAny(Routine::axpby, Routine::sdsdot, Routine::dsdot);
  }
  void run(const Problem& p, const Arguments& arguments) override {
    // With a device result a reduction is queued like any other call.
    const bool toDevice = p.isReduction() && !p.resultOnHost;
    if (toDevice != resultsOnDevice_) {
      check(cublasSetPointerMode(handle_, toDevice ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST));
      resultsOnDevice_ = toDevice;
    }
    const auto typedCall = [&](auto zero) { return call<decltype(zero)>(p, arguments); };
    check(dispatch<cuComplex, cuDoubleComplex>(p.type, typedCall));
  }
  void wait() override { check(cudaDeviceSynchronize()); }

 private:
  /// These two have no complex form.
  template <class Real>
  cublasStatus_t callModifiedRotation(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Real>(p, arguments);
    if (p.routine == Routine::rotm) {
      return choose<Real>(cublasSrotm, cublasDrotm, 0, 0)(handle_, p.n, a, lda, b, ldb,
                                                          Rotation<Real>::kModified.data());
    }
    Givens<Real> g;
    return choose<Real>(cublasSrotmg, cublasDrotmg, 0, 0)(
        handle_, &g.d1, &g.d2, &(*arguments.result<Real>() = g.a), &g.b, g.parameters.data());
  }

  template <class Element>
  cublasStatus_t call(const Problem& p, const Arguments& arguments) {
    using Real = RealOf<Element>;
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto opA = p.operation(0, CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C);
    const auto opB = p.operation(1, CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C);
    const auto uplo = p.upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
    const auto side = p.right ? CUBLAS_SIDE_RIGHT : CUBLAS_SIDE_LEFT;
    const auto diag = CUBLAS_DIAG_NON_UNIT;
    const auto& [first, second, third] = p.operands;
    const auto [alpha, beta, realAlpha, realBeta] = Scalars<Element>(p);
    auto* result = arguments.result<Element>();
    auto* realResult = arguments.result<Real>();
    auto* index = arguments.result<int>();
    cublasHandle_t h = handle_;
    Givens<Element> g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return ROUTINE(swap)(h, p.n, a, lda, b, ldb);
      case scal:
        if (p.scalesByReal) return NAMED(Sscal, Dscal, Csscal, Zdscal)(h, p.n, &realAlpha, a, lda);
        return ROUTINE(scal)(h, p.n, &alpha, a, lda);
      case copy: return ROUTINE(copy)(h, p.n, a, lda, b, ldb);
      case axpy: return ROUTINE(axpy)(h, p.n, &alpha, a, lda, b, ldb);
      case rot:
        return NAMED(Srot, Drot, Csrot, Zdrot)(h, p.n, a, lda, b, ldb, &Rotation<Real>::kC, &Rotation<Real>::kS);
      case rotg: return ROUTINE(rotg)(h, &g.a, &g.b, realResult, &g.sine);
      case rotm: case rotmg: return callModifiedRotation<Real>(p, arguments);
      case dot: return (p.conjugates ? BY_KIND(dot, dotc) : BY_KIND(dot, dotu))(h, p.n, a, lda, b, ldb, result);
      case asum: return NAMED(Sasum, Dasum, Scasum, Dzasum)(h, p.n, a, lda, realResult);
      case nrm2: return NAMED(Snrm2, Dnrm2, Scnrm2, Dznrm2)(h, p.n, a, lda, realResult);
      case iamax: return SEARCH(amax)(h, p.n, a, lda, index);
      case iamin: return SEARCH(amin)(h, p.n, a, lda, index);
      case gemv: return ROUTINE(gemv)(h, opA, p.m, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case gbmv: return ROUTINE(gbmv)(h, opA, p.m, p.n, p.k, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symv: return BY_KIND(symv, hemv)(h, uplo, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case sbmv: return BY_KIND(sbmv, hbmv)(h, uplo, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case spmv: return BY_KIND(spmv, hpmv)(h, uplo, p.n, &alpha, a, b, ldb, &beta, c, ldc);
      case trmv: return ROUTINE(trmv)(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return ROUTINE(tbmv)(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return ROUTINE(tpmv)(h, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return ROUTINE(trsv)(h, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return ROUTINE(tbsv)(h, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return ROUTINE(tpsv)(h, uplo, opA, diag, p.n, a, b, ldb);
      case ger:
        return (p.conjugates ? BY_KIND(ger, gerc) : BY_KIND(ger, geru))(h, p.m, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case syr: return BY_KIND(syr, her)(h, uplo, p.n, &realAlpha, a, lda, c, ldc);
      case spr: return BY_KIND(spr, hpr)(h, uplo, p.n, &realAlpha, a, lda, c);
      case syr2: return BY_KIND(syr2, her2)(h, uplo, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case spr2: return BY_KIND(spr2, hpr2)(h, uplo, p.n, &alpha, a, lda, b, ldb, c);
      case gemm: return ROUTINE(gemm)(h, opA, opB, p.m, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symm:
        return (p.conjugates ? BY_KIND(symm, hemm) : ROUTINE(symm))(h, side, uplo, p.m, p.n, &alpha, a, lda,
                                                                    b, ldb, &beta, c, ldc);
      case syrk:
        if (p.conjugates) return BY_KIND(syrk, herk)(h, uplo, opA, p.n, p.k, &realAlpha, a, lda, &realBeta, c, ldc);
        return ROUTINE(syrk)(h, uplo, opA, p.n, p.k, &alpha, a, lda, &beta, c, ldc);
      case syr2k:
        if (p.conjugates) {
          return BY_KIND(syr2k, her2k)(h, uplo, opA, p.n, p.k, &alpha, a, lda, b, ldb, &realBeta, c, ldc);
        }
        return ROUTINE(syr2k)(h, uplo, opA, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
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
