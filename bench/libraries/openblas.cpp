#include <cblas.h>

#include <cstdlib>
#include <cstring>

#include "library.h"

namespace bench {
namespace {

#define NAMED(s, d, c, z) choose<Element>(cblas_##s, cblas_##d, cblas_##c, cblas_##z)
#define BY_KIND(real, complex) NAMED(s##real, d##real, c##complex, z##complex)
#define ROUTINE(name) BY_KIND(name, name)
#define SEARCH(name) NAMED(is##name, id##name, ic##name, iz##name)

/// CBLAS takes a real scalar by value, and a complex one by the address of its parts.
template <class Element>
auto passed(const Element& scalar) {
  if constexpr (kIsReal<Element>) {
    return scalar;
  } else {
    return reinterpret_cast<const RealOf<Element>*>(&scalar);
  }
}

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
    return p.routine < Routine::upload && (p.routine != Routine::geam || !p.transB);
  }
  void wait() override {}

  void run(const Problem& p, const Arguments& arguments) override {
    dispatch(p.type, [&](auto zero) { call<decltype(zero)>(p, arguments); });
  }

 private:
  /// These two exist only for float.
  static void runWideDot(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<float>(p, arguments);
    if (p.routine == Routine::dsdot) return store(arguments, cblas_dsdot(p.n, a, lda, b, ldb));
    store(arguments, cblas_sdsdot(p.n, elementOf<float>(p.alpha), a, lda, b, ldb));
  }

  /// These two have no complex form.
  template <class Real>
  static void runModifiedRotation(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Real>(p, arguments);
    if (p.routine == Routine::rotm) {
      return choose<Real>(cblas_srotm, cblas_drotm, 0, 0)(p.n, a, lda, b, ldb,
                                                          Rotation<Real>::kModified.data());
    }
    Givens<Real> g;
    choose<Real>(cblas_srotmg, cblas_drotmg, 0, 0)(&g.d1, &g.d2, &(*arguments.result<Real>() = g.a), g.b,
                                                   g.parameters.data());
  }

  template <class Element>
  static void runDot(const Problem& p, const Arguments& arguments) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto dot = p.conjugates ? BY_KIND(dot, dotc_sub) : BY_KIND(dot, dotu_sub);
    if constexpr (kIsReal<Element>) {
      store(arguments, dot(p.n, a, lda, b, ldb));
    } else {
      dot(p.n, a, lda, b, ldb, arguments.result());
    }
  }

  template <class Element>
  static void runDgmm(const Problem& p, const Arguments& arguments) {
    const auto [a, x, c, lda, incx, ldc] = Pointers<Element>(p, arguments);
    const Element zero = 0;
    const Element one = 1;
    for (int64_t j = 0; j < p.n; ++j) {
      if (p.right) {
        ROUTINE(axpby)(p.m, passed(x[j * incx]), a + j * lda, 1, passed(zero), c + j * ldc, 1);
      } else {
        ROUTINE(gbmv)(CblasColMajor, CblasNoTrans, p.m, p.m, 0, 0, passed(one), x, incx, a + j * lda, 1,
                      passed(zero), c + j * ldc, 1);
      }
    }
  }

  template <class Element>
  static void runGeam(const Problem& p, const Arguments& arguments, CBLAS_TRANSPOSE opA) {
    const auto [a, b, c, lda, ldb, ldc] = Pointers<RealOf<Element>>(p, arguments);
    const Scalars<Element> scalars(p);
    const Element one = 1;
    ROUTINE(omatcopy)(CblasColMajor, opA, p.transA ? p.n : p.m, p.transA ? p.m : p.n, passed(scalars.alpha),
                      a, lda, c, ldc);
    ROUTINE(geadd)(CblasColMajor, p.m, p.n, passed(scalars.beta), b, ldb, passed(one), c, ldc);
  }

  template <class Element>
  static void call(const Problem& p, const Arguments& arguments) {
    using Real = RealOf<Element>;
    const auto [a, b, c, lda, ldb, ldc] = Pointers<Element>(p, arguments);
    const auto order = CblasColMajor;
    const auto opA = p.operation(0, CblasNoTrans, CblasTrans, CblasConjTrans);
    const auto opB = p.operation(1, CblasNoTrans, CblasTrans, CblasConjTrans);
    const auto uplo = p.upper ? CblasUpper : CblasLower;
    const auto side = p.right ? CblasRight : CblasLeft;
    const auto diag = CblasNonUnit;
    const auto& [first, second, third] = p.operands;
    const Scalars<Element> scalars(p);
    const auto alpha = passed(scalars.alpha);
    const auto beta = passed(scalars.beta);
    const Real realAlpha = scalars.realAlpha;
    const Real realBeta = scalars.realBeta;
    Givens<Element> g;
    // clang-format off
    switch (p.routine) {
      using enum Routine;
      case swap: return ROUTINE(swap)(p.n, a, lda, b, ldb);
      case scal:
        if (p.scalesByReal) return NAMED(sscal, dscal, csscal, zdscal)(p.n, realAlpha, a, lda);
        return ROUTINE(scal)(p.n, alpha, a, lda);
      case copy: return ROUTINE(copy)(p.n, a, lda, b, ldb);
      case axpy: return ROUTINE(axpy)(p.n, alpha, a, lda, b, ldb);
      case axpby: return ROUTINE(axpby)(p.n, alpha, a, lda, beta, b, ldb);
      case rot:
        return NAMED(srot, drot, csrot, zdrot)(p.n, a, lda, b, ldb, Rotation<Real>::kC, Rotation<Real>::kS);
      case rotg: return ROUTINE(rotg)(&g.a, &g.b, arguments.result<Real>(), &g.sine);
      case rotm: case rotmg: return runModifiedRotation<Real>(p, arguments);
      case dot: return runDot<Element>(p, arguments);
      case sdsdot: case dsdot: return runWideDot(p, arguments);
      case asum: return store(arguments, NAMED(sasum, dasum, scasum, dzasum)(p.n, a, lda));
      case nrm2: return store(arguments, NAMED(snrm2, dnrm2, scnrm2, dznrm2)(p.n, a, lda));
      case iamax: return store(arguments, static_cast<int>(SEARCH(amax)(p.n, a, lda)));
      case iamin: return store(arguments, static_cast<int>(SEARCH(amin)(p.n, a, lda)));
      case gbmv: return ROUTINE(gbmv)(order, opA, p.m, p.n, p.k, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case symv: return BY_KIND(symv, hemv)(order, uplo, p.n, alpha, a, lda, b, ldb, beta, c, ldc);
      case sbmv: return BY_KIND(sbmv, hbmv)(order, uplo, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
      case spmv: return BY_KIND(spmv, hpmv)(order, uplo, p.n, alpha, a, b, ldb, beta, c, ldc);
      case trmv: return ROUTINE(trmv)(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbmv: return ROUTINE(tbmv)(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpmv: return ROUTINE(tpmv)(order, uplo, opA, diag, p.n, a, b, ldb);
      case trsv: return ROUTINE(trsv)(order, uplo, opA, diag, p.n, a, lda, b, ldb);
      case tbsv: return ROUTINE(tbsv)(order, uplo, opA, diag, p.n, p.k, a, lda, b, ldb);
      case tpsv: return ROUTINE(tpsv)(order, uplo, opA, diag, p.n, a, b, ldb);
      case ger:
        return (p.conjugates ? BY_KIND(ger, gerc) : BY_KIND(ger, geru))(order, p.m, p.n, alpha, a, lda, b,
                                                                        ldb, c, ldc);
      case syr: return BY_KIND(syr, her)(order, uplo, p.n, realAlpha, a, lda, c, ldc);
      case spr: return BY_KIND(spr, hpr)(order, uplo, p.n, realAlpha, a, lda, c);
      case syr2: return BY_KIND(syr2, her2)(order, uplo, p.n, alpha, a, lda, b, ldb, c, ldc);
      case spr2: return BY_KIND(spr2, hpr2)(order, uplo, p.n, alpha, a, lda, b, ldb, c);
      case symm:
        return (p.conjugates ? BY_KIND(symm, hemm) : ROUTINE(symm))(order, side, uplo, p.m, p.n, alpha, a,
                                                                    lda, b, ldb, beta, c, ldc);
      case syrk:
        if (p.conjugates) return BY_KIND(syrk, herk)(order, uplo, opA, p.n, p.k, realAlpha, a, lda, realBeta, c, ldc);
        return ROUTINE(syrk)(order, uplo, opA, p.n, p.k, alpha, a, lda, beta, c, ldc);
      case syr2k:
        if (p.conjugates) {
          return BY_KIND(syr2k, her2k)(order, uplo, opA, p.n, p.k, alpha, a, lda, b, ldb, realBeta, c, ldc);
        }
        return ROUTINE(syr2k)(order, uplo, opA, p.n, p.k, alpha, a, lda, b, ldb, beta, c, ldc);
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
      case geam: return runGeam<Element>(p, arguments, opA);
      case dgmm: return runDgmm<Element>(p, arguments);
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
