#include "referees.h"

#include <cblas.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace accuracy {
namespace {

void rotOfMagnitudes(int n, double* x, int incx, double* y, int incy, double c, double s) {
  cblas_drotm(n, x, incx, y, incy, std::array{-1.0, c, s, s, c}.data());
}

/// The entries that the flag implies are NaN, and stand for 1 or -1.
void rotmOfMagnitudes(int n, double* x, int incx, double* y, int incy, const double* param) {
  std::array<double, 5> magnitudes{param[0] == -2 ? -2.0 : -1.0};
  for (size_t index = 1; index < magnitudes.size(); ++index)
    magnitudes[index] = std::isnan(param[index]) ? 1 : std::abs(param[index]);
  cblas_drotm(n, x, incx, y, incy, magnitudes.data());
}

double dotPlus(int n, double addend, const double* x, int incx, const double* y, int incy) {
  return addend + cblas_ddot(n, x, incx, y, incy);
}

/// OpenBLAS gives 0 for a negative increment.
double normInAnyDirection(int n, const double* x, int incx) {
  return cblas_dnrm2(n, x, std::abs(incx));
}

/// CBLAS counts from 0.
template <auto Search>
CBLAS_INDEX fromOne(int n, const double* x, int incx) {
  return n == 0 ? 0 : Search(n, x, incx) + 1;
}

void gemvOfEach(CBLAS_TRANSPOSE trans, int m, int n, double alpha, const double* a, int lda,
                long long strideA, const double* x, int incx, long long strideX, double beta, double* y,
                int incy, long long strideY, int count) {
  for (int batch = 0; batch < count; ++batch) {
    cblas_dgemv(CblasColMajor, trans, m, n, alpha, a + batch * strideA, lda, x + batch * strideX, incx, beta,
                y + batch * strideY, incy);
  }
}

void gemmOfEach(CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n, int k, double alpha,
                const double* a, int lda, long long strideA, const double* b, int ldb, long long strideB,
                double beta, double* c, int ldc, long long strideC, int count) {
  for (int batch = 0; batch < count; ++batch) {
    cblas_dgemm(CblasColMajor, transa, transb, m, n, k, alpha, a + batch * strideA, lda, b + batch * strideB,
                ldb, beta, c + batch * strideC, ldc);
  }
}

void geamByColumns(CBLAS_TRANSPOSE transa, CBLAS_TRANSPOSE transb, int m, int n, double alpha,
                   const double* a, int lda, double beta, const double* b, int ldb, double* c, int ldc) {
  std::vector<double> sum(static_cast<size_t>(m));
  for (int64_t col = 0; col < n; ++col) {
    const auto add = [&](CBLAS_TRANSPOSE trans, double scalar, const double* from, int leading) {
      const bool isPlain = trans == CblasNoTrans;
      cblas_daxpy(m, scalar, from + (isPlain ? col * leading : col), isPlain ? 1 : leading, sum.data(), 1);
    };
    std::fill(sum.begin(), sum.end(), 0);
    add(transa, alpha, a, lda);
    add(transb, beta, b, ldb);
    cblas_dcopy(m, sum.data(), 1, c + col * ldc, 1);
  }
}

void dgmmByElements(CBLAS_SIDE side, int m, int n, const double* a, int lda, const double* x, int incx,
                    double* c, int ldc) {
  const int64_t first = incx < 0 ? int64_t{1 - (side == CblasLeft ? m : n)} * incx : 0;
  for (int64_t col = 0; col < n; ++col) {
    for (int64_t row = 0; row < m; ++row)
      c[row + col * ldc] = a[row + col * lda] * x[first + (side == CblasLeft ? row : col) * incx];
  }
}

}  // namespace

#define ON_HOST(function) HostFunction(#function, function)
#define COLUMN_MAJOR(function) ON_HOST(function).withFirst(CblasColMajor)

const Referees& realReferees() {
  static const Referees referees{
      {"Swap", {ON_HOST(cblas_dswap)}},
      {"Scal", {ON_HOST(cblas_dscal)}},
      {"Copy", {ON_HOST(cblas_dcopy)}},
      {"Axpy", {ON_HOST(cblas_daxpy)}},
      {"Axpby", {ON_HOST(cblas_daxpby)}},
      {"Rot", {ON_HOST(cblas_drot), ON_HOST(rotOfMagnitudes)}},
      {"Rotm", {ON_HOST(cblas_drotm), ON_HOST(rotmOfMagnitudes)}},
      {"Dot", {ON_HOST(cblas_ddot)}},
      {"Sdsdot", {ON_HOST(dotPlus)}},
      {"Dsdot", {ON_HOST(cblas_ddot)}},
      {"Asum", {ON_HOST(cblas_dasum)}},
      {"Nrm2", {ON_HOST(normInAnyDirection)}},
      {"Iamax", {ON_HOST(fromOne<cblas_idamax>)}},
      {"Iamin", {ON_HOST(fromOne<cblas_idamin>)}},
      {"Gemv", {COLUMN_MAJOR(cblas_dgemv)}},
      {"GemvStridedBatched", {ON_HOST(gemvOfEach)}},
      {"Gbmv", {COLUMN_MAJOR(cblas_dgbmv)}},
      {"Symv", {COLUMN_MAJOR(cblas_dsymv)}},
      {"Sbmv", {COLUMN_MAJOR(cblas_dsbmv)}},
      {"Spmv", {COLUMN_MAJOR(cblas_dspmv)}},
      {"Trmv", {COLUMN_MAJOR(cblas_dtrmv)}},
      {"Tbmv", {COLUMN_MAJOR(cblas_dtbmv)}},
      {"Tpmv", {COLUMN_MAJOR(cblas_dtpmv)}},
      {"Trsv", {COLUMN_MAJOR(cblas_dtrmv)}},
      {"Tbsv", {COLUMN_MAJOR(cblas_dtbmv)}},
      {"Tpsv", {COLUMN_MAJOR(cblas_dtpmv)}},
      {"Ger", {COLUMN_MAJOR(cblas_dger)}},
      {"Syr", {COLUMN_MAJOR(cblas_dsyr)}},
      {"Spr", {COLUMN_MAJOR(cblas_dspr)}},
      {"Syr2", {COLUMN_MAJOR(cblas_dsyr2)}},
      {"Spr2", {COLUMN_MAJOR(cblas_dspr2)}},
      {"Gemm", {COLUMN_MAJOR(cblas_dgemm)}},
      {"Gemm4x4", {COLUMN_MAJOR(cblas_dgemm)}},
      {"GemmStridedBatched", {ON_HOST(gemmOfEach)}},
      {"Symm", {COLUMN_MAJOR(cblas_dsymm)}},
      {"Syrk", {COLUMN_MAJOR(cblas_dsyrk)}},
      {"Syr2k", {COLUMN_MAJOR(cblas_dsyr2k)}},
      {"Trmm", {COLUMN_MAJOR(cblas_dtrmm)}},
      {"Trsm", {COLUMN_MAJOR(cblas_dtrmm)}},
      {"Geam", {ON_HOST(geamByColumns)}},
      {"Dgmm", {ON_HOST(dgmmByElements)}},
  };
  return referees;
}

}  // namespace accuracy
