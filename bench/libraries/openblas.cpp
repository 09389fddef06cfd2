#include <cblas.h>

#include <cstdlib>
#include <cstring>

#include "library.h"

namespace bench {
namespace {

using OpenblasTypes = TypeList<float>;
#define ROUTINE(name) OpenblasTypes::choose<Element>(cblas_s##name)
#define SEARCH(name) OpenblasTypes::choose<Element>(cblas_is##name)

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

  Memory allocate(size_t bytes) override {
    constexpr size_t kLine = 64;
    void* memory = std::aligned_alloc(kLine, (bytes / kLine + 1) * kLine);
    if (memory == nullptr) throw std::bad_alloc();
    return {memory, std::free};
  }
  void upload(Address to, const void* from, size_t bytes) override { std::memcpy(to.pointer(), from, bytes); }
  void download(void* to, Address from, size_t bytes) override { std::memcpy(to, from.pointer(), bytes); }
  void copy(Address to, Address from, size_t bytes) override { upload(to, from.pointer(), bytes); }
  bool supports(const Problem& p) const override {
    return OpenblasTypes::has(p.type) && p.routine < Routine::upload &&
           (p.routine != Routine::geam || !p.transB);
  }
  void wait() override {}

  void run(const Problem& p, const Arguments& arguments) override {
    OpenblasTypes::dispatch(p.type, [&](auto zero) { call<decltype(zero)>(p, arguments); });
  }

 private:
  /// These two exist only for float.
  static void runWideDot(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<float>(p, arguments);
    if (p.routine == Routine::dsdot) return store(arguments, cblas_dsdot(p.n, a, lda, b, ldb));
    store(arguments, cblas_sdsdot(p.n, static_cast<float>(p.alpha), a, lda, b, ldb));
  }

  template <class Element>
  static void call(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto order = CblasColMajor;
    const auto opA = p.transA ? CblasTrans : CblasNoTrans;
    const auto opB = p.transB ? CblasTrans : CblasNoTrans;
    const auto uplo = p.upper ? CblasUpper : CblasLower;
    const auto side = p.right ? CblasRight : CblasLeft;
    const auto diag = CblasNonUnit;
    const auto& [first, second, third] = p.operands;
    const auto alpha = static_cast<Element>(p.alpha);
    const auto beta = static_cast<Element>(p.beta);
    auto* result = arguments.result<Element>();
    Givens<Element> g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return ROUTINE(swap)(p.n, a, lda, b, ldb);
      case scal: return ROUTINE(scal)(p.n, alpha, a, lda);
      case copy: return ROUTINE(copy)(p.n, a, lda, b, ldb);
      case axpy: return ROUTINE(axpy)(p.n, alpha, a, lda, b, ldb);
      case axpby: return ROUTINE(axpby)(p.n, alpha, a, lda, beta, b, ldb);
      case rot: return ROUTINE(rot)(p.n, a, lda, b, ldb, Rotation<Element>::kC, Rotation<Element>::kS);
      case rotm: return ROUTINE(rotm)(p.n, a, lda, b, ldb, Rotation<Element>::kModified.data());
      case rotg: return ROUTINE(rotg)(&g.a, &g.b, result, &g.sine);
      case rotmg: return ROUTINE(rotmg)(&g.d1, &g.d2, &(*result = g.a), g.b, g.parameters.data());
      case dot: return store(arguments, ROUTINE(dot)(p.n, a, lda, b, ldb));
      case sdsdot: case dsdot: return runWideDot(p, arguments);
      case asum: return store(arguments, ROUTINE(asum)(p.n, a, lda));
      case nrm2: return store(arguments, ROUTINE(nrm2)(p.n, a, lda));
      case iamax: return store(arguments, static_cast<int>(SEARCH(amax)(p.n, a, lda)));
      case iamin: return store(arguments, static_cast<int>(SEARCH(amin)(p.n, a, lda)));
      case gbmv: return ROUTINE(gbmv)(order, opA, p.m, p.n, p.k, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case symv: return ROUTINE(symv)(order, uplo, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case sbmv: return ROUTINE(sbmv)(order, uplo, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case spmv: return ROUTINE(spmv)(order, uplo, p.n, alpha, a, b, ldb, beta, c, ldc);
      case trmv: return ROUTINE(trmv)(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return ROUTINE(tbmv)(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return ROUTINE(tpmv)(order, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return ROUTINE(trsv)(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return ROUTINE(tbsv)(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return ROUTINE(tpsv)(order, uplo, opA, diag, p.n, a, b, ldb);
      case ger: return ROUTINE(ger)(order, p.m, p.n, alpha, a, lda, b, ldb, c, ldc);
      case syr: return ROUTINE(syr)(order, uplo, p.n, alpha, a, lda, c, ldc);
      case spr: return ROUTINE(spr)(order, uplo, p.n, alpha, a, lda, c);
      case syr2: return ROUTINE(syr2)(order, uplo, p.n, alpha, a, lda, b, ldb, c, ldc);
      case spr2: return ROUTINE(spr2)(order, uplo, p.n, alpha, a, lda, b, ldb, c);
      case symm: return ROUTINE(symm)(order, side, uplo, p.m, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case syrk: return ROUTINE(syrk)(order, uplo, opA, p.n, p.k, alpha, a, lda, beta, c, ldc);
      case syr2k: return ROUTINE(syr2k)(order, uplo, opA, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case trmm: return ROUTINE(trmm)(order, side, uplo, opA, diag, p.m, p.n, alpha, a, lda, b, ldb);
      case trsm: return ROUTINE(trsm)(order, side, uplo, opA, diag, p.m, p.n, alpha, a, lda, b, ldb);
      case gemv:
      case gemvBatched:
        for (int i = 0; i < p.batch; ++i) {
          ROUTINE(gemv)(order, opA, p.m, p.n, alpha, a + i * first.stride, lda, b + i * second.stride, ldb,
                        beta, c + i * third.stride, ldc);
        }
        return;
      case gemm:
      case gemmBatched:
        for (int i = 0; i < p.batch; ++i) {
          ROUTINE(gemm)(order, opA, opB, p.m, p.n, p.k, alpha, a + i * first.stride, lda,
                        b + i * second.stride, ldb, beta, c + i * third.stride, ldc);
        }
        return;
      case geam:
        ROUTINE(omatcopy)(order, opA, p.transA ? p.n : p.m, p.transA ? p.m : p.n, alpha, a, lda, c, ldc);
        return ROUTINE(geadd)(order, p.m, p.n, beta, b, ldb, 1, c, ldc);
      case dgmm:
        for (int64_t j = 0; j < p.n; ++j) {
          if (p.right) {
            ROUTINE(axpby)(p.m, b[j * ldb], a + j * lda, 1, 0, c + j * ldc, 1);
          } else {
            ROUTINE(sbmv)(order, uplo, p.m, 0, 1, b, ldb, a + j * lda, 1, 0, c + j * ldc, 1);
          }
        }
        return;
      default:
        throw std::logic_error("it has no transfers");
    }
    // clang-format on
  }
};

}  // namespace

Library* openLibrary(const Settings& /*settings*/) {
  return new Openblas;
}

}  // namespace bench
