#include <glblas.h>

#include "library.h"

namespace bench {
namespace {

#define BY_KIND(real, complex) (kIsReal<Element> ? glblas##real##Ex : glblas##complex##Ex)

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
    if (glblasSupportsType(handle_, GLBLAS_R_64F) == 0) traits.whyNoDoubles = glblasGetLastError();
    traits.computesOnCpu = info.isSoftware != 0;
    if (traits.computesOnCpu) {
      traits.mostFlops = 3e9;
      traits.mostBytes = 2.1e8;
    }
  }
  ~Glblas() override { glblasDestroy(handle_); }

  Memory allocate(size_t bytes) override { return {checked(glblasMalloc(handle_, bytes)), glblasFree}; }
  Memory allocatePinned(size_t bytes) override {
    return {checked(glblasMallocHost(handle_, bytes)), glblasFreeHost};
  }
  void upload(Address to, const void* from, size_t bytes) override {
    check(glblasMemcpy(to.pointer(), from, bytes, glblasMemcpyHostToDevice));
  }
  void download(void* to, Address from, size_t bytes) override {
    check(glblasMemcpy(to, from.pointer(), bytes, glblasMemcpyDeviceToHost));
  }
  void copy(Address to, Address from, size_t bytes) override {
    check(glblasMemcpy(to.pointer(), from.pointer(), bytes, glblasMemcpyDeviceToDevice));
  }
  bool supports(const Problem& /*problem*/) const override { return true; }
  void run(const Problem& p, const Arguments& arguments) override {
    check(dispatch(p.type, [&](auto zero) { return call<decltype(zero)>(p, arguments); }));
  }
  void wait() override { check(glblasSyncHandle(handle_)); }

 private:
  glblasStatus_t launchAxpy(const Problem& p, const void* x, void* y) {
    if (axpy_ == nullptr) {
      check(glblasKernelCreate(handle_, &axpy_, "float alpha, in x, inout y",
                               "void element(int i) { y += alpha * x(i); }"));
    }
    const std::array arguments{glblasFloat(elementOf<float>(p.alpha)), glblasArray(x, p.n),
                               glblasArray(y, p.n)};
    return glblasKernelLaunch(axpy_, p.n, arguments.size(), arguments.data());
  }

  template <class Element>
  glblasStatus_t call(const Problem& p, const Arguments& arguments) {
    using Real = RealOf<Element>;
    const glblasDataType_t type = choose<Element>(GLBLAS_R_32F, GLBLAS_R_64F, GLBLAS_C_32F, GLBLAS_C_64F);
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto opA = p.operation(0, GLBLAS_OP_N, GLBLAS_OP_T, GLBLAS_OP_C);
    const auto opB = p.operation(1, GLBLAS_OP_N, GLBLAS_OP_T, GLBLAS_OP_C);
    const auto uplo = p.upper ? GLBLAS_FILL_MODE_UPPER : GLBLAS_FILL_MODE_LOWER;
    const auto side = p.right ? GLBLAS_SIDE_RIGHT : GLBLAS_SIDE_LEFT;
    const auto diag = GLBLAS_DIAG_NON_UNIT;
    const auto& [first, second, third] = p.operands;
    const auto [alpha, beta, realAlpha, realBeta] = Scalars<Element>(p);
    auto* result = arguments.result<Element>();
    Givens<Element> g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return glblasSwapEx(type, p.n, a, lda, b, ldb);
      case scal:
        if (p.scalesByReal) return glblasScalRealEx(type, p.n, &realAlpha, a, lda);
        return glblasScalEx(type, p.n, &alpha, a, lda);
      case copy: return glblasCopyEx(type, p.n, a, lda, b, ldb);
      case axpy: return p.userKernel ? launchAxpy(p, a, b) : glblasAxpyEx(type, p.n, &alpha, a, lda, b, ldb);
      case axpby: return glblasAxpbyEx(type, p.n, &alpha, a, lda, &beta, b, ldb);
      case rot: return glblasRotEx(type, p.n, a, lda, b, ldb, &Rotation<Real>::kC, &Rotation<Real>::kS);
      case rotm: return glblasRotmEx(type, p.n, a, lda, b, ldb, Rotation<Real>::kModified.data());
      case rotg: return glblasRotgEx(type, &g.a, &g.b, result, &g.sine);
      case rotmg: return glblasRotmgEx(type, &g.d1, &g.d2, &(*result = g.a), &g.b, g.parameters.data());
      case dot: return (p.conjugates ? glblasDotcEx : glblasDotEx)(type, p.n, result, a, lda, b, ldb);
      case sdsdot: return glblasSdsdot(p.n, result, elementOf<float>(p.alpha), a, lda, b, ldb);
      case dsdot: return glblasDsdot(p.n, result, a, lda, b, ldb);
      case asum: return glblasAsumEx(type, p.n, result, a, lda);
      case nrm2: return glblasNrm2Ex(type, p.n, result, a, lda);
      case iamax: return glblasIamaxEx(type, p.n, result, a, lda);
      case iamin: return glblasIaminEx(type, p.n, result, a, lda);
      case gemv: return glblasGemvEx(type, opA, p.m, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case gbmv: return glblasGbmvEx(type, opA, p.m, p.n, p.k, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symv: return BY_KIND(Symv, Hemv)(type, uplo, p.n, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case sbmv: return BY_KIND(Sbmv, Hbmv)(type, uplo, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case spmv: return BY_KIND(Spmv, Hpmv)(type, uplo, p.n, &alpha, a, b, ldb, &beta, c, ldc);
      case trmv: return glblasTrmvEx(type, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return glblasTbmvEx(type, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return glblasTpmvEx(type, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return glblasTrsvEx(type, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return glblasTbsvEx(type, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return glblasTpsvEx(type, uplo, opA, diag, p.n, a, b, ldb);
      case ger:
        return (p.conjugates ? glblasGercEx : glblasGerEx)(type, p.m, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case syr: return BY_KIND(Syr, Her)(type, uplo, p.n, &realAlpha, a, lda, c, ldc);
      case spr: return BY_KIND(Spr, Hpr)(type, uplo, p.n, &realAlpha, a, lda, c);
      case syr2: return BY_KIND(Syr2, Her2)(type, uplo, p.n, &alpha, a, lda, b, ldb, c, ldc);
      case spr2: return BY_KIND(Spr2, Hpr2)(type, uplo, p.n, &alpha, a, lda, b, ldb, c);
      case gemm: return glblasGemmEx(type, opA, opB, p.m, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case symm:
        return (p.conjugates ? glblasHemmEx : glblasSymmEx)(type, side, uplo, p.m, p.n, &alpha, a, lda, b,
                                                            ldb, &beta, c, ldc);
      case syrk:
        if (p.conjugates) return glblasHerkEx(type, uplo, opA, p.n, p.k, &realAlpha, a, lda, &realBeta, c, ldc);
        return glblasSyrkEx(type, uplo, opA, p.n, p.k, &alpha, a, lda, &beta, c, ldc);
      case syr2k:
        if (p.conjugates) return glblasHer2kEx(type, uplo, opA, p.n, p.k, &alpha, a, lda, b, ldb, &realBeta, c, ldc);
        return glblasSyr2kEx(type, uplo, opA, p.n, p.k, &alpha, a, lda, b, ldb, &beta, c, ldc);
      case trmm: return glblasTrmmEx(type, side, uplo, opA, diag, p.m, p.n, &alpha, a, lda, b, ldb);
      case trsm: return glblasTrsmEx(type, side, uplo, opA, diag, p.m, p.n, &alpha, a, lda, b, ldb);
      case geam: return glblasGeamEx(type, opA, opB, p.m, p.n, &alpha, a, lda, &beta, b, ldb, c, ldc);
      case dgmm: return glblasDgmmEx(type, side, p.m, p.n, a, lda, b, ldb, c, ldc);
      case gemmBatched:
        return glblasGemmStridedBatchedEx(type, opA, opB, p.m, p.n, p.k, &alpha, a, lda, first.stride, b,
                                          ldb, second.stride, &beta, c, ldc, third.stride, p.batch);
      case gemvBatched:
        return glblasGemvStridedBatchedEx(type, opA, p.m, p.n, &alpha, a, lda, first.stride, b, ldb,
                                          second.stride, &beta, c, ldc, third.stride, p.batch);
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
