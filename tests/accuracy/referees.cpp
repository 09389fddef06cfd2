#include "referees.h"

#include <cblas.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>

namespace accuracy {
namespace {

void rotOfMagnitudes(int n, double* x, int incx, double* y, int incy, double c, double s) {
  cblas_drotm(n, x, incx, y, incy, std::array{-1.0, c, s, s, c}.data());
}

/// The entries that the flag implies are NaN, and stand for 1 or -1.
void rotmOfMagnitudes(int n, double* x, int incx, double* y, int incy, const double* param) {
  std::array<double, 5> magnitudes{param[0] == -2 ? -2.0 : -1.0};
  for (size_t index = 1; index < magnitudes.size(); ++index)
    magnitudes[index] = std::isnan(param[index]) ? 1 : param[index];
  cblas_drotm(n, x, incx, y, incy, magnitudes.data());
}

double dotPlus(int n, double addend, const double* x, int incx, const double* y, int incy) {
  return addend + cblas_ddot(n, x, incx, y, incy);
}

template <auto Dot>
Number complexDot(int n, const Number* x, int incx, const Number* y, int incy) {
  Number sum;
  Dot(n, x, incx, y, incy, &sum);
  return sum;
}

template <auto Dot, class Element>
Number sumOfSquares(int n, const Element* x, int incx) {
  return std::real(Dot(n, x, incx, x, incx));
}

/// CBLAS counts from 0.
template <auto Search, class Element>
double fromOne(int n, const Element* x, int incx) {
  return n == 0 ? 0 : static_cast<double>(Search(n, x, incx) + 1);
}

/// `Scalar` is as CBLAS takes it: a double, or the address of a complex number.
template <auto Gemv, class Element, class Scalar>
void gemvOfEach(CBLAS_TRANSPOSE trans, int m, int n, Scalar alpha, const Element* a, int lda,
                long long strideA, const Element* x, int incx, long long strideX, Scalar beta, Element* y,
                int incy, long long strideY, int count) {
  for (int batch = 0; batch < count; ++batch) {
    Gemv(CblasColMajor, trans, m, n, alpha, a + batch * strideA, lda, x + batch * strideX, incx, beta,
         y + batch * strideY, incy);
  }
}

template <auto Gemm, class Element, class Scalar>
void gemmOfEach(CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n, int k, Scalar alpha,
                const Element* a, int lda, long long strideA, const Element* b, int ldb, long long strideB,
                Scalar beta, Element* c, int ldc, long long strideC, int count) {
  for (int batch = 0; batch < count; ++batch) {
    Gemm(CblasColMajor, transa, transb, m, n, k, alpha, a + batch * strideA, lda, b + batch * strideB, ldb,
         beta, c + batch * strideC, ldc);
  }
}

// The rest are operations that CBLAS lacks.

/// Element `index` of a vector of n.
template <class Element>
Element& elementOf(Element* x, int n, int incx, int64_t index) {
  return x[(incx < 0 ? index + 1 - n : index) * incx];
}

template <class Element>
void geamByElements(CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n, Element alpha,
                    const Element* a, int lda, Element beta, const Element* b, int ldb, Element* c, int ldc) {
  for (int64_t col = 0; col < n; ++col) {
    for (int64_t row = 0; row < m; ++row) {
      const auto in = [&](CBLAS_TRANSPOSE trans, const Element* from, int leading) {
        Element value = from[trans == CblasNoTrans ? row + col * leading : col + row * leading];
        if constexpr (std::is_same_v<Element, Number>)
          value = trans == CblasConjTrans ? std::conj(value) : value;
        return value;
      };
      c[row + col * ldc] = alpha * in(transa, a, lda) + beta * in(transb, b, ldb);
    }
  }
}

template <class Element>
void dgmmByElements(CBLAS_SIDE side, int m, int n, const Element* a, int lda, const Element* x, int incx,
                    Element* c, int ldc) {
  for (int64_t col = 0; col < n; ++col) {
    for (int64_t row = 0; row < m; ++row) {
      c[row + col * ldc] =
          a[row + col * lda] * (side == CblasLeft ? elementOf(x, m, incx, row) : elementOf(x, n, incx, col));
    }
  }
}

/// The stored triangle of a complex symmetric matrix. A dense one is a band whose columns start further
/// apart.
struct Triangle {
  CBLAS_UPLO uplo;
  int n;
  int diagonals;
  Number* corner;
  /// From one element of the main diagonal to the next, or 0 if it is packed.
  int diagonalStep;

  static Triangle dense(CBLAS_UPLO uplo, int n, Number* a, int lda) { return {uplo, n, n, a, lda + 1}; }
  static Triangle packed(CBLAS_UPLO uplo, int n, Number* ap) { return {uplo, n, n, ap, 0}; }

  /// Calls visit(element, row, col).
  template <class Visit>
  void forEach(const Visit& visit) const {
    Number* next = corner;
    for (int64_t col = 0; col < n; ++col) {
      const int64_t first = uplo == CblasLower ? col : std::max<int64_t>(col - diagonals, 0);
      const int64_t last = uplo == CblasLower ? std::min<int64_t>(col + diagonals, n - 1) : col;
      if (diagonalStep != 0) next = corner + col * diagonalStep + (first - col);
      for (int64_t row = first; row <= last; ++row) visit(*next++, row, col);
    }
  }

  void multiply(Number alpha, const Number* x, int incx, Number beta, Number* y, int incy) const {
    for (int64_t row = 0; row < n; ++row) elementOf(y, n, incy, row) *= beta;
    forEach([&](Number element, int64_t row, int64_t col) {
      elementOf(y, n, incy, row) += alpha * element * elementOf(x, n, incx, col);
      if (row != col) elementOf(y, n, incy, col) += alpha * element * elementOf(x, n, incx, row);
    });
  }

  void addOuterProduct(Number alpha, const Number* x, int incx, const Number* y, int incy) const {
    forEach([&](Number& element, int64_t row, int64_t col) {
      element += alpha * elementOf(x, n, incx, row) * elementOf(y, n, incy, col);
    });
  }

  void addBothOuterProducts(Number alpha, const Number* x, int incx, const Number* y, int incy) const {
    addOuterProduct(alpha, x, incx, y, incy);
    addOuterProduct(alpha, y, incy, x, incx);
  }
};

void complexSymv(CBLAS_UPLO uplo, int n, Number alpha, Number* a, int lda, Number* x, int incx, Number beta,
                 Number* y, int incy) {
  Triangle::dense(uplo, n, a, lda).multiply(alpha, x, incx, beta, y, incy);
}

void complexSbmv(CBLAS_UPLO uplo, int n, int k, Number alpha, Number* a, int lda, Number* x, int incx,
                 Number beta, Number* y, int incy) {
  Triangle{uplo, n, k, uplo == CblasLower || n == 0 ? a : a + k, lda}.multiply(alpha, x, incx, beta, y, incy);
}

void complexSpmv(CBLAS_UPLO uplo, int n, Number alpha, Number* ap, Number* x, int incx, Number beta,
                 Number* y, int incy) {
  Triangle::packed(uplo, n, ap).multiply(alpha, x, incx, beta, y, incy);
}

void complexSyr(CBLAS_UPLO uplo, int n, Number alpha, Number* x, int incx, Number* a, int lda) {
  Triangle::dense(uplo, n, a, lda).addOuterProduct(alpha, x, incx, x, incx);
}

void complexSpr(CBLAS_UPLO uplo, int n, Number alpha, Number* x, int incx, Number* ap) {
  Triangle::packed(uplo, n, ap).addOuterProduct(alpha, x, incx, x, incx);
}

void complexSyr2(CBLAS_UPLO uplo, int n, Number alpha, Number* x, int incx, Number* y, int incy, Number* a,
                 int lda) {
  Triangle::dense(uplo, n, a, lda).addBothOuterProducts(alpha, x, incx, y, incy);
}

void complexSpr2(CBLAS_UPLO uplo, int n, Number alpha, Number* x, int incx, Number* y, int incy, Number* ap) {
  Triangle::packed(uplo, n, ap).addBothOuterProducts(alpha, x, incx, y, incy);
}

#define ON_HOST(...) HostFunction(#__VA_ARGS__, __VA_ARGS__)
#define COLUMN_MAJOR(function) ON_HOST(function).withFirst(CblasColMajor)

struct Row {
  HostFunction onReals;
  std::optional<HostFunction> onComplex;
  /// Only where `onReals` would subtract some.
  std::optional<HostFunction> onMagnitudes;
};

const std::map<std::string, Row>& rows() {
  static const std::map<std::string, Row> all{
      {"Swap", {ON_HOST(cblas_dswap), ON_HOST(cblas_zswap)}},
      {"Scal", {ON_HOST(cblas_dscal), ON_HOST(cblas_zscal)}},
      {"ScalReal", {ON_HOST(cblas_dscal), ON_HOST(cblas_zdscal)}},
      {"Copy", {ON_HOST(cblas_dcopy), ON_HOST(cblas_zcopy)}},
      {"Axpy", {ON_HOST(cblas_daxpy), ON_HOST(cblas_zaxpy)}},
      {"Axpby", {ON_HOST(cblas_daxpby), ON_HOST(cblas_zaxpby)}},
      {"Rot", {ON_HOST(cblas_drot), ON_HOST(cblas_zdrot), ON_HOST(rotOfMagnitudes)}},
      {"Rotm", {ON_HOST(cblas_drotm), {}, ON_HOST(rotmOfMagnitudes)}},
      {"Dot", {ON_HOST(cblas_ddot), ON_HOST(complexDot<cblas_zdotu_sub>)}},
      {"Dotc", {ON_HOST(cblas_ddot), ON_HOST(complexDot<cblas_zdotc_sub>)}},
      {"Sdsdot", {ON_HOST(dotPlus)}},
      {"Dsdot", {ON_HOST(cblas_ddot)}},
      {"Asum", {ON_HOST(cblas_dasum), ON_HOST(cblas_dzasum)}},
      {"Nrm2",
       {ON_HOST(sumOfSquares<cblas_ddot, double>),
        ON_HOST(sumOfSquares<complexDot<cblas_zdotc_sub>, Number>)}},
      {"Iamax", {ON_HOST(fromOne<cblas_idamax, double>), ON_HOST(fromOne<cblas_izamax, Number>)}},
      {"Iamin", {ON_HOST(fromOne<cblas_idamin, double>), ON_HOST(fromOne<cblas_izamin, Number>)}},
      {"GemvStridedBatched",
       {ON_HOST(gemvOfEach<cblas_dgemv, double, double>),
        ON_HOST(gemvOfEach<cblas_zgemv, Number, const Number*>)}},
      {"GemmStridedBatched",
       {ON_HOST(gemmOfEach<cblas_dgemm, double, double>),
        ON_HOST(gemmOfEach<cblas_zgemm, Number, const Number*>)}},
      {"Gemv", {COLUMN_MAJOR(cblas_dgemv), COLUMN_MAJOR(cblas_zgemv)}},
      {"Gbmv", {COLUMN_MAJOR(cblas_dgbmv), COLUMN_MAJOR(cblas_zgbmv)}},
      {"Symv", {COLUMN_MAJOR(cblas_dsymv), ON_HOST(complexSymv)}},
      {"Sbmv", {COLUMN_MAJOR(cblas_dsbmv), ON_HOST(complexSbmv)}},
      {"Spmv", {COLUMN_MAJOR(cblas_dspmv), ON_HOST(complexSpmv)}},
      {"Hemv", {COLUMN_MAJOR(cblas_dsymv), COLUMN_MAJOR(cblas_zhemv)}},
      {"Hbmv", {COLUMN_MAJOR(cblas_dsbmv), COLUMN_MAJOR(cblas_zhbmv)}},
      {"Hpmv", {COLUMN_MAJOR(cblas_dspmv), COLUMN_MAJOR(cblas_zhpmv)}},
      {"Trmv", {COLUMN_MAJOR(cblas_dtrmv), COLUMN_MAJOR(cblas_ztrmv)}},
      {"Tbmv", {COLUMN_MAJOR(cblas_dtbmv), COLUMN_MAJOR(cblas_ztbmv)}},
      {"Tpmv", {COLUMN_MAJOR(cblas_dtpmv), COLUMN_MAJOR(cblas_ztpmv)}},
      {"Trsv", {COLUMN_MAJOR(cblas_dtrmv), COLUMN_MAJOR(cblas_ztrmv)}},
      {"Tbsv", {COLUMN_MAJOR(cblas_dtbmv), COLUMN_MAJOR(cblas_ztbmv)}},
      {"Tpsv", {COLUMN_MAJOR(cblas_dtpmv), COLUMN_MAJOR(cblas_ztpmv)}},
      {"Ger", {COLUMN_MAJOR(cblas_dger), COLUMN_MAJOR(cblas_zgeru)}},
      {"Gerc", {COLUMN_MAJOR(cblas_dger), COLUMN_MAJOR(cblas_zgerc)}},
      {"Syr", {COLUMN_MAJOR(cblas_dsyr), ON_HOST(complexSyr)}},
      {"Spr", {COLUMN_MAJOR(cblas_dspr), ON_HOST(complexSpr)}},
      {"Syr2", {COLUMN_MAJOR(cblas_dsyr2), ON_HOST(complexSyr2)}},
      {"Spr2", {COLUMN_MAJOR(cblas_dspr2), ON_HOST(complexSpr2)}},
      {"Her", {COLUMN_MAJOR(cblas_dsyr), COLUMN_MAJOR(cblas_zher)}},
      {"Hpr", {COLUMN_MAJOR(cblas_dspr), COLUMN_MAJOR(cblas_zhpr)}},
      {"Her2", {COLUMN_MAJOR(cblas_dsyr2), COLUMN_MAJOR(cblas_zher2)}},
      {"Hpr2", {COLUMN_MAJOR(cblas_dspr2), COLUMN_MAJOR(cblas_zhpr2)}},
      {"Gemm", {COLUMN_MAJOR(cblas_dgemm), COLUMN_MAJOR(cblas_zgemm)}},
      {"Symm", {COLUMN_MAJOR(cblas_dsymm), COLUMN_MAJOR(cblas_zsymm)}},
      {"Hemm", {COLUMN_MAJOR(cblas_dsymm), COLUMN_MAJOR(cblas_zhemm)}},
      {"Syrk", {COLUMN_MAJOR(cblas_dsyrk), COLUMN_MAJOR(cblas_zsyrk)}},
      {"Herk", {COLUMN_MAJOR(cblas_dsyrk), COLUMN_MAJOR(cblas_zherk)}},
      {"Syr2k", {COLUMN_MAJOR(cblas_dsyr2k), COLUMN_MAJOR(cblas_zsyr2k)}},
      {"Her2k", {COLUMN_MAJOR(cblas_dsyr2k), COLUMN_MAJOR(cblas_zher2k)}},
      {"Trmm", {COLUMN_MAJOR(cblas_dtrmm), COLUMN_MAJOR(cblas_ztrmm)}},
      {"Trsm", {COLUMN_MAJOR(cblas_dtrmm), COLUMN_MAJOR(cblas_ztrmm)}},
      {"Gemm4x4", {COLUMN_MAJOR(cblas_dgemm)}},
      {"Geam", {ON_HOST(geamByElements<double>), ON_HOST(geamByElements<Number>)}},
      {"Dgmm", {ON_HOST(dgmmByElements<double>), ON_HOST(dgmmByElements<Number>)}},
  };
  return all;
}

}  // namespace

Referee refereeOf(const std::string& operation, bool isComplex) {
  const Row& row = rows().at(operation);
  return {isComplex ? row.onComplex.value() : row.onReals, row.onMagnitudes.value_or(row.onReals),
          operation == "Nrm2"};
}

}  // namespace accuracy
