#include <cblas.h>

#include <cstdlib>
#include <cstring>

#include "library.h"

namespace bench {
namespace {

template <class Value>
void store(const Arguments& arguments, Value value) {
  std::memcpy(arguments.result(), &value, sizeof value);
}

/// The routines that it lacks are loops over those that it has.
class Openblas final : public Library {
 public:
  Openblas() {
    traits.description =
        std::string(openblas_get_config()) + ", " + std::to_string(openblas_get_num_threads()) + " threads";
    traits.usesHostMemory = traits.computesOnCpu = true;
    traits.mostFlops = 3e11;
    traits.mostBytes = 1.1e9;
    traits.firstIndex = 0;
  }

  Memory allocate(int64_t floats) override {
    constexpr size_t kLine = 64;
    void* memory = std::aligned_alloc(kLine, (bytesOf(floats) / kLine + 1) * kLine);
    if (memory == nullptr) throw std::bad_alloc();
    return {memory, std::free};
  }
  void upload(Address to, const float* from, int64_t floats) override {
    std::memcpy(to.pointer(), from, bytesOf(floats));
  }
  void download(float* to, Address from, int64_t floats) override {
    std::memcpy(to, from.pointer(), bytesOf(floats));
  }
  void copy(Address to, Address from, int64_t floats) override { upload(to, from.pointer(), floats); }
  bool supports(const Problem& p) const override {
    return p.routine < Routine::upload && (p.routine != Routine::geam || !p.transB);
  }
  void wait() override {}

  void run(const Problem& p, const Arguments& arguments) override {
    const auto [a, b, c, lda, ldb, ldc] = Pointers(p, arguments);
    const auto order = CblasColMajor;
    const auto opA = p.transA ? CblasTrans : CblasNoTrans;
    const auto opB = p.transB ? CblasTrans : CblasNoTrans;
    const auto uplo = p.upper ? CblasUpper : CblasLower;
    const auto side = p.right ? CblasRight : CblasLeft;
    const auto diag = CblasNonUnit;
    const auto& [first, second, third] = p.operands;
    Givens g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return cblas_sswap(p.n, a, lda, b, ldb);
      case scal: return cblas_sscal(p.n, p.alpha, a, lda);
      case copy: return cblas_scopy(p.n, a, lda, b, ldb);
      case axpy: return cblas_saxpy(p.n, p.alpha, a, lda, b, ldb);
      case axpby: return cblas_saxpby(p.n, p.alpha, a, lda, p.beta, b, ldb);
      case rot: return cblas_srot(p.n, a, lda, b, ldb, kCosine, kSine);
      case rotm: return cblas_srotm(p.n, a, lda, b, ldb, kModifiedRotation.data());
      case rotg: return cblas_srotg(&g.a, &g.b, arguments.hostResult, &g.sine);
      case rotmg: return cblas_srotmg(&g.d1, &g.d2, &(*arguments.hostResult = g.a), g.b, g.parameters.data());
      case dot: return store(arguments, cblas_sdot(p.n, a, lda, b, ldb));
      case sdsdot: return store(arguments, cblas_sdsdot(p.n, p.alpha, a, lda, b, ldb));
      case dsdot: return store(arguments, cblas_dsdot(p.n, a, lda, b, ldb));
      case asum: return store(arguments, cblas_sasum(p.n, a, lda));
      case nrm2: return store(arguments, cblas_snrm2(p.n, a, lda));
      case iamax: return store(arguments, static_cast<int>(cblas_isamax(p.n, a, lda)));
      case iamin: return store(arguments, static_cast<int>(cblas_isamin(p.n, a, lda)));
      case gbmv: return cblas_sgbmv(order, opA, p.m, p.n, p.k, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case symv: return cblas_ssymv(order, uplo, p.n, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case sbmv: return cblas_ssbmv(order, uplo, p.n, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case spmv: return cblas_sspmv(order, uplo, p.n, p.alpha, a, b, ldb, p.beta, c, ldc);
      case trmv: return cblas_strmv(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return cblas_stbmv(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return cblas_stpmv(order, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return cblas_strsv(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return cblas_stbsv(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return cblas_stpsv(order, uplo, opA, diag, p.n, a, b, ldb);
      case ger: return cblas_sger(order, p.m, p.n, p.alpha, a, lda, b, ldb, c, ldc);
      case syr: return cblas_ssyr(order, uplo, p.n, p.alpha, a, lda, c, ldc);
      case spr: return cblas_sspr(order, uplo, p.n, p.alpha, a, lda, c);
      case syr2: return cblas_ssyr2(order, uplo, p.n, p.alpha, a, lda, b, ldb, c, ldc);
      case spr2: return cblas_sspr2(order, uplo, p.n, p.alpha, a, lda, b, ldb, c);
      case symm: return cblas_ssymm(order, side, uplo, p.m, p.n, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case syrk: return cblas_ssyrk(order, uplo, opA, p.n, p.k, p.alpha, a, lda, p.beta, c, ldc);
      case syr2k: return cblas_ssyr2k(order, uplo, opA, p.n, p.k, p.alpha, a, lda, b, ldb, p.beta, c, ldc);
      case trmm: return cblas_strmm(order, side, uplo, opA, diag, p.m, p.n, p.alpha, a, lda, b, ldb);
      case trsm: return cblas_strsm(order, side, uplo, opA, diag, p.m, p.n, p.alpha, a, lda, b, ldb);
      // clang-format on
      case gemv:
      case gemvBatched:
        for (int i = 0; i < p.batch; ++i) {
          cblas_sgemv(order, opA, p.m, p.n, p.alpha, a + i * first.stride, lda, b + i * second.stride, ldb,
                      p.beta, c + i * third.stride, ldc);
        }
        return;
      case gemm:
      case gemmBatched:
        for (int i = 0; i < p.batch; ++i) {
          cblas_sgemm(order, opA, opB, p.m, p.n, p.k, p.alpha, a + i * first.stride, lda,
                      b + i * second.stride, ldb, p.beta, c + i * third.stride, ldc);
        }
        return;
      case geam:
        cblas_somatcopy(order, opA, p.transA ? p.n : p.m, p.transA ? p.m : p.n, p.alpha, a, lda, c, ldc);
        return cblas_sgeadd(order, p.m, p.n, p.beta, b, ldb, 1, c, ldc);
      case dgmm:
        for (int64_t j = 0; j < p.n; ++j) {
          if (p.right) {
            cblas_saxpby(p.m, b[j * ldb], a + j * lda, 1, 0, c + j * ldc, 1);
          } else {
            cblas_ssbmv(order, uplo, p.m, 0, 1, b, ldb, a + j * lda, 1, 0, c + j * ldc, 1);
          }
        }
        return;
      default:
        throw std::logic_error("it has no transfers");
    }
  }
};

}  // namespace

Library* openLibrary(const Settings& /*settings*/) {
  return new Openblas;
}

}  // namespace bench
