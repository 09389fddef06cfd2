#include "routines.h"

#include <algorithm>
#include <array>

// A routine beside its counterpart in double precision. A solve's counterpart is the matching product.
#define VECTOR_ROUTINE(name) (Routine{#name, glblasS##name, cblas_d##name})
#define JUDGED_BY(name, referee) \
  (Routine{#name, glblasS##name, [](auto... arguments) { cblas_d##referee(CblasColMajor, arguments...); }})
#define MATRIX_ROUTINE(name) JUDGED_BY(name, name)

namespace accuracy {
namespace {

using enum Use;
using enum Storage;

constexpr Bound kExact{0};

/// A sum of products, then the scaling by alpha, and the addition of beta times the old value.
Bound sumOf(int terms) {
  return {terms + 3.0};
}

Bound treeOf(int terms) {
  return {treeRoundings(terms)};
}

/// GLSL allows a division five roundings' worth of error.
Bound solveOf(int terms) {
  return {.roundings = terms + 8.0, .isSolve = true};
}

Use readUnlessZero(float scalar) {
  return scalar == 0 ? kUnread : kRead;
}

Use scaledBy(float beta) {
  return beta == 0 ? kWritten : kUpdated;
}

/// Level 1 lets an input repeat one element.
Operand input(Trial& trial, int n, Use use = kRead) {
  return trial.vector(use, n, trial.increment({1, 1, 2, 5, 0, -1, -3}));
}

Operand stepped(Trial& trial, Use use, int n) {
  return trial.vector(use, n, trial.increment());
}

Operand forward(Trial& trial, Use use, int n) {
  return trial.vector(use, n, trial.increment({1, 2, 5}));
}

glblasFillMode_t eachFill(Trial& trial) {
  return trial.each({GLBLAS_FILL_MODE_LOWER, GLBLAS_FILL_MODE_UPPER});
}

glblasSideMode_t eachSide(Trial& trial) {
  return trial.each({GLBLAS_SIDE_LEFT, GLBLAS_SIDE_RIGHT});
}

glblasDiagType_t eachDiagonal(Trial& trial) {
  return trial.each({GLBLAS_DIAG_NON_UNIT, GLBLAS_DIAG_UNIT});
}

/// The matrix that is stored for an op(A) of this size.
Shape stored(glblasOperation_t op, int rows, int cols) {
  return op == GLBLAS_OP_N ? Shape{rows, cols} : Shape{cols, rows};
}

Shape triangle(glblasFillMode_t uplo, int n, Storage storage = kDense, int k = 0,
               glblasDiagType_t diag = GLBLAS_DIAG_NON_UNIT) {
  const int diagonals = storage == kBand ? k : INT_MAX;
  const bool isLower = uplo == GLBLAS_FILL_MODE_LOWER;
  return {n, n, storage, isLower ? diagonals : 0, isLower ? 0 : diagonals, diag == GLBLAS_DIAG_UNIT};
}

/// A reduction whose Result goes to the host or to the device, and from there as a float to its operand.
template <class Result, class OnDevice, class OnHost, class... Arguments>
void checkReduction(Trial& trial, const Routine<OnDevice, OnHost>& routine, Bound bound, int n,
                    Arguments... arguments) {
  const bool onHost = trial.any({false, true});
  const auto onDevice = [&](float* target, auto... rest) {
    if (std::is_same_v<Result, float> && !onHost) return routine.onDevice(n, target, rest...);
    Result result = -1;
    const Array words(guards(4));
    must(routine.onDevice(n, onHost ? static_cast<void*>(&result) : words + 2, rest...));
    if (!onHost) must(glblasMemcpy(&result, words + 2, sizeof result, glblasMemcpyInfer));
    const auto value = static_cast<float>(result);
    return glblasMemcpy(target, &value, sizeof value, glblasMemcpyInfer);
  };
  const auto referee = [&](double* target, auto... rest) {
    *target = static_cast<double>(routine.referee(n, rest...));
  };
  const std::string name = std::string(routine.name) + (onHost ? " to the host " : " ") + std::to_string(n);
  trial.check(Routine{name.c_str(), onDevice, referee}, bound, trial.vector(kWritten, 1, 1), arguments...);
}

/// CBLAS counts from 0.
auto fromOne(CBLAS_INDEX (*search)(blasint, const double*, blasint)) {
  return [=](int n, const double* x, int incx) { return n == 0 ? 0 : search(n, x, incx) + 1; };
}

void checkRot(Trial& trial, int n, Operand x, int incx, Operand y, int incy) {
  const auto referee = [&](int count, double* first, int step, double* second, int otherStep, double c,
                           double s) {
    const std::array magnitudes{-1.0, c, s, s, c};
    if (trial.wantsMagnitudes()) return cblas_drotm(count, first, step, second, otherStep, magnitudes.data());
    cblas_drot(count, first, step, second, otherStep, c, s);
  };
  const float c = trial.factor();
  trial.check(Routine{"rot", glblasSrot, referee}, {2}, n, x, incx, y, incy, c, trial.factor());
}

template <class Dense, class Band, class Packed>
void triangularVector(Trial& trial, Storage storage, int n, int k, Bound (*boundOf)(int), const Dense& dense,
                      const Band& band, const Packed& packed) {
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto diag = eachDiagonal(trial);
  const Operand a = trial.matrix(kRead, triangle(uplo, n, storage, k, diag));
  const Operand x = stepped(trial, kUpdated, n);
  if (storage == kDense) trial.check(dense, boundOf(n), uplo, trans, diag, n, a, a.step, x, x.step);
  if (storage == kBand) trial.check(band, boundOf(k + 1), uplo, trans, diag, n, k, a, a.step, x, x.step);
  if (storage == kPacked) trial.check(packed, boundOf(n), uplo, trans, diag, n, a, x, x.step);
}

template <class Dense>
void triangularMatrix(Trial& trial, int m, int n, Bound (*boundOf)(int), const Dense& routine) {
  const auto side = eachSide(trial);
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto diag = eachDiagonal(trial);
  const int order = side == GLBLAS_SIDE_LEFT ? m : n;
  const float alpha = trial.alpha();
  const Operand a = trial.matrix(readUnlessZero(alpha), triangle(uplo, order, kDense, 0, diag));
  const Operand b = trial.matrix(scaledBy(alpha), {m, n});
  trial.check(routine, alpha == 0 ? kExact : boundOf(order), side, uplo, trans, diag, m, n, alpha, a, a.step,
              b, b.step);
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

glblasOperation_t eachOperation(Trial& trial) {
  return trial.each({GLBLAS_OP_N, trial.any({GLBLAS_OP_T, GLBLAS_OP_T, GLBLAS_OP_C})});
}

void swap(Trial& trial, int n) {
  const Operand x = stepped(trial, kUpdated, n);
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(VECTOR_ROUTINE(swap), kExact, n, x, x.step, y, y.step);
}

void scal(Trial& trial, int n) {
  const Operand x = forward(trial, kUpdated, n);
  trial.check(VECTOR_ROUTINE(scal), {1}, n, trial.factor(), x, x.step);
}

void copy(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = stepped(trial, kWritten, n);
  trial.check(VECTOR_ROUTINE(copy), kExact, n, x, x.step, y, y.step);
}

void axpy(Trial& trial, int n) {
  const float alpha = trial.alpha();
  const Operand x = input(trial, n, readUnlessZero(alpha));
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(VECTOR_ROUTINE(axpy), {2}, n, alpha, x, x.step, y, y.step);
}

void axpby(Trial& trial, int n) {
  const float alpha = trial.alpha();
  const float beta = trial.beta();
  const Operand x = input(trial, n, readUnlessZero(alpha));
  const Operand y = stepped(trial, scaledBy(beta), n);
  trial.check(VECTOR_ROUTINE(axpby), {2}, n, alpha, x, x.step, beta, y, y.step);
}

void rot(Trial& trial, int n) {
  const Operand x = stepped(trial, kUpdated, n);
  const Operand y = stepped(trial, kUpdated, n);
  checkRot(trial, n, x, x.step, y, y.step);
}

void rotm(Trial& trial, int n) {
  const int flag = trial.any({-2, -1, -1, 0, 0, 1, 1});
  const std::array h{trial.factor(), trial.factor(), trial.factor(), trial.factor()};
  // The entries that the flag implies must not be read.
  const auto entry = [&](size_t index, int impliedBy) {
    return flag == impliedBy || flag == -2 ? kNan : h[index];
  };
  const std::array param{static_cast<float>(flag), entry(0, 0), entry(1, 1), entry(2, 1), entry(3, 0)};
  const auto onDevice = [&](int, auto... vectors) { return glblasSrotm(n, vectors..., param.data()); };
  const auto referee = [&](int, auto... vectors) {
    std::array<double, 5> wide{param[0], param[1], param[2], param[3], param[4]};
    if (trial.wantsMagnitudes() && flag != -2) {
      for (double& value : wide) value = std::isnan(value) ? 1 : std::abs(value);
      wide[0] = -1;
    }
    cblas_drotm(n, vectors..., wide.data());
  };
  const Operand x = stepped(trial, kUpdated, n);
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(Routine{"rotm with flag", onDevice, referee}, {2}, flag, x, x.step, y, y.step);
}

void rowPair(Trial& trial, int m, int n) {
  const Operand a = trial.matrix(kUpdated, {m, n});
  const Operand other = a + trial.any({1, m - 1});
  if (trial.each({false, true})) return checkRot(trial, n, a, a.step, other, a.step);
  trial.check(VECTOR_ROUTINE(swap), kExact, n, other, a.step, a, a.step);
}

void dot(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  // Equal terms round the same way again and again, so they keep only the bound of a plain sum.
  checkReduction<float>(trial, VECTOR_ROUTINE(dot), x.step == 0 && y.step == 0 ? sumOf(n) : treeOf(n), n, x,
                        x.step, y, y.step);
}

void sdsdot(Trial& trial, int n) {
  const auto referee = [](int count, double sb, auto... vectors) {
    return sb + cblas_ddot(count, vectors...);
  };
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  checkReduction<float>(trial, Routine{"sdsdot", glblasSdsdot, referee}, {1}, n, trial.beta(), x, x.step, y,
                        y.step);
}

void dsdot(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  checkReduction<double>(trial, Routine{"dsdot", glblasDsdot, cblas_ddot}, {1}, n, x, x.step, y, y.step);
}

void asum(Trial& trial, int n) {
  const Operand x = forward(trial, kRead, n);
  checkReduction<float>(trial, VECTOR_ROUTINE(asum), treeOf(n), n, x, x.step);
}

void nrm2(Trial& trial, int n) {
  // OpenBLAS gives 0 for a negative increment.
  const auto referee = [](int count, const double* x, int incx) {
    return cblas_dnrm2(count, x, std::abs(incx));
  };
  const Operand x = stepped(trial, kRead, n);
  checkReduction<float>(trial, Routine{"nrm2", glblasSnrm2, referee},
                        {.roundings = treeOf(n).roundings / 2 + 2, .isExactOnIntegers = false}, n, x, x.step);
}

void iamax(Trial& trial, int n) {
  const Operand x = forward(trial, kRead, n);
  checkReduction<int>(trial, Routine{"iamax", glblasIsamax, fromOne(cblas_idamax)}, kExact, n, x, x.step);
}

void iamin(Trial& trial, int n) {
  // A NaN wins here, which the huge value that stands for it in the referee does not.
  if (trial.values == Values::kPoisoned) trial.values = Values::kReals;
  const Operand x = forward(trial, kRead, n);
  checkReduction<int>(trial, Routine{"iamin", glblasIsamin, fromOne(cblas_idamin)}, kExact, n, x, x.step);
}

namespace {

/// The scalars and vectors of y = alpha op(A) x + beta y, where A is m x n.
struct Vectors {
  float alpha;
  float beta;
  Use factors;
  int terms;
  Operand x;
  Operand y;

  Vectors(Trial& trial, glblasOperation_t trans, int m, int n)
      : alpha(trial.alpha()),
        beta(trial.beta()),
        factors(readUnlessZero(alpha)),
        terms(trans == GLBLAS_OP_N ? n : m),
        x(stepped(trial, factors, terms)),
        y(stepped(trial, terms == 0 ? kUnread : scaledBy(beta), m + n - terms)) {}
};

}  // namespace

void gemv(Trial& trial, glblasOperation_t trans, int m, int n) {
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, trans, m, n);
  const Operand a = trial.matrix(factors, {m, n});
  trial.check(MATRIX_ROUTINE(gemv), sumOf(terms), trans, m, n, alpha, a, a.step, x, x.step, beta, y, y.step);
}

void gemvBatched(Trial& trial, int m, int n, int count) {
  const auto trans = eachOperation(trial);
  const Vectors one(trial, trans, m, n);
  const Operand a = trial.batched(trial.matrix(one.factors, {m, n}), count);
  const Operand x = trial.batched(one.x, count);
  const Operand y = trial.batched(one.y, count);
  trial.check(Routine{"gemvStridedBatched", glblasSgemvStridedBatched, gemvOfEach}, sumOf(one.terms), trans,
              m, n, one.alpha, a, a.step, a.stride, x, x.step, x.stride, one.beta, y, y.step, y.stride,
              count);
}

void gbmv(Trial& trial, int m, int n, int kl, int ku) {
  const auto trans = eachOperation(trial);
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, trans, m, n);
  const Operand a = trial.matrix(factors, {m, n, kBand, kl, ku});
  trial.check(MATRIX_ROUTINE(gbmv), sumOf(std::min(terms, kl + ku + 1)), trans, m, n, kl, ku, alpha, a,
              a.step, x, x.step, beta, y, y.step);
}

void symv(Trial& trial, Storage storage, int n, int k) {
  const auto uplo = eachFill(trial);
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, GLBLAS_OP_N, n, n);
  const Operand a = trial.matrix(factors, triangle(uplo, n, storage, k));
  if (storage == kDense)
    trial.check(MATRIX_ROUTINE(symv), sumOf(terms), uplo, n, alpha, a, a.step, x, x.step, beta, y, y.step);
  if (storage == kBand)
    trial.check(MATRIX_ROUTINE(sbmv), sumOf(2 * k + 1), uplo, n, k, alpha, a, a.step, x, x.step, beta, y,
                y.step);
  if (storage == kPacked)
    trial.check(MATRIX_ROUTINE(spmv), sumOf(terms), uplo, n, alpha, a, x, x.step, beta, y, y.step);
}

void trmv(Trial& trial, Storage storage, int n, int k) {
  triangularVector(trial, storage, n, k, sumOf, MATRIX_ROUTINE(trmv), MATRIX_ROUTINE(tbmv),
                   MATRIX_ROUTINE(tpmv));
}

void trsv(Trial& trial, Storage storage, int n, int k) {
  triangularVector(trial, storage, n, k, solveOf, JUDGED_BY(trsv, trmv), JUDGED_BY(tbsv, tbmv),
                   JUDGED_BY(tpsv, tpmv));
}

void ger(Trial& trial, int m, int n) {
  const float alpha = trial.alpha();
  const Operand x = stepped(trial, readUnlessZero(alpha), m);
  const Operand y = stepped(trial, readUnlessZero(alpha), n);
  const Operand a = trial.matrix(kUpdated, {m, n});
  trial.check(MATRIX_ROUTINE(ger), {3}, m, n, alpha, x, x.step, y, y.step, a, a.step);
}

void syr(Trial& trial, Storage storage, int n) {
  const auto uplo = eachFill(trial);
  const float alpha = trial.alpha();
  const Operand x = stepped(trial, readUnlessZero(alpha), n);
  const Operand a = trial.matrix(kUpdated, triangle(uplo, n, storage));
  if (storage == kDense) trial.check(MATRIX_ROUTINE(syr), {3}, uplo, n, alpha, x, x.step, a, a.step);
  if (storage == kPacked) trial.check(MATRIX_ROUTINE(spr), {3}, uplo, n, alpha, x, x.step, a);
}

void syr2(Trial& trial, Storage storage, int n) {
  const auto uplo = eachFill(trial);
  const float alpha = trial.alpha();
  const Operand x = stepped(trial, readUnlessZero(alpha), n);
  const Operand y = stepped(trial, readUnlessZero(alpha), n);
  const Operand a = trial.matrix(kUpdated, triangle(uplo, n, storage));
  if (storage == kDense)
    trial.check(MATRIX_ROUTINE(syr2), {4}, uplo, n, alpha, x, x.step, y, y.step, a, a.step);
  if (storage == kPacked) trial.check(MATRIX_ROUTINE(spr2), {4}, uplo, n, alpha, x, x.step, y, y.step, a);
}

namespace {

/// The scalars and matrices of C = alpha A B + beta C and its relatives.
struct Matrices {
  float alpha;
  float beta;
  Operand a;
  Operand b;
  Operand c;

  Matrices(Trial& trial, const Shape& ofA, const Shape& ofB, const Shape& ofC)
      : alpha(trial.alpha()),
        beta(trial.beta()),
        a(trial.matrix(readUnlessZero(alpha), ofA)),
        b(trial.matrix(readUnlessZero(alpha), ofB)),
        c(trial.matrix(scaledBy(beta), ofC)) {}
};

}  // namespace

void gemm(Trial& trial, glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k) {
  const auto [alpha, beta, a, b, c] = Matrices(trial, stored(transa, m, k), stored(transb, k, n), {m, n});
  auto routine = MATRIX_ROUTINE(gemm);
  routine.onDevice = trial.any({glblasSgemm, glblasSgemm4x4});
  trial.check(routine, sumOf(k), transa, transb, m, n, k, alpha, a, a.step, b, b.step, beta, c, c.step);
}

void gemmBatched(Trial& trial, int m, int n, int k, int count) {
  const auto transa = eachOperation(trial);
  const auto transb = eachOperation(trial);
  const Matrices one(trial, stored(transa, m, k), stored(transb, k, n), {m, n});
  const Operand a = trial.batched(one.a, count);
  const Operand b = trial.batched(one.b, count);
  const Operand c = trial.batched(one.c, count);
  trial.check(Routine{"gemmStridedBatched", glblasSgemmStridedBatched, gemmOfEach}, sumOf(k), transa, transb,
              m, n, k, one.alpha, a, a.step, a.stride, b, b.step, b.stride, one.beta, c, c.step, c.stride,
              count);
}

void symm(Trial& trial, int m, int n) {
  const auto side = eachSide(trial);
  const auto uplo = eachFill(trial);
  const int order = side == GLBLAS_SIDE_LEFT ? m : n;
  const auto [alpha, beta, a, b, c] = Matrices(trial, triangle(uplo, order), {m, n}, {m, n});
  trial.check(MATRIX_ROUTINE(symm), sumOf(order), side, uplo, m, n, alpha, a, a.step, b, b.step, beta, c,
              c.step);
}

void syrk(Trial& trial, int n, int k) {
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto [alpha, beta, a, none, c] = Matrices(trial, stored(trans, n, k), {}, triangle(uplo, n));
  trial.check(MATRIX_ROUTINE(syrk), sumOf(k), uplo, trans, n, k, alpha, a, a.step, beta, c, c.step);
}

void syr2k(Trial& trial, int n, int k) {
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto [alpha, beta, a, b, c] =
      Matrices(trial, stored(trans, n, k), stored(trans, n, k), triangle(uplo, n));
  trial.check(MATRIX_ROUTINE(syr2k), sumOf(2 * k), uplo, trans, n, k, alpha, a, a.step, b, b.step, beta, c,
              c.step);
}

void trmm(Trial& trial, int m, int n) {
  triangularMatrix(trial, m, n, sumOf, MATRIX_ROUTINE(trmm));
}

void trsm(Trial& trial, int m, int n) {
  triangularMatrix(trial, m, n, solveOf, JUDGED_BY(trsm, trmm));
}

void geam(Trial& trial, int m, int n) {
  const auto transa = eachOperation(trial);
  const auto transb = eachOperation(trial);
  const float alpha = trial.alpha();
  const float beta = trial.beta();
  const int inPlace = trial.any({0, 0, 1, 2});
  const bool isA = inPlace == 1 && transa == GLBLAS_OP_N;
  const bool isB = inPlace == 2 && transb == GLBLAS_OP_N;
  const Operand c = trial.matrix(scaledBy(isA ? alpha : isB ? beta : 0), {m, n});
  const Operand a = isA ? c : trial.matrix(readUnlessZero(alpha), stored(transa, m, n));
  const Operand b = isB ? c : trial.matrix(readUnlessZero(beta), stored(transb, m, n));
  trial.check(Routine{"geam", glblasSgeam, geamByColumns}, {2}, transa, transb, m, n, alpha, a, a.step, beta,
              b, b.step, c, c.step);
}

void dgmm(Trial& trial, int m, int n) {
  const auto side = eachSide(trial);
  const bool inPlace = trial.each({false, true});
  const Operand c = trial.matrix(inPlace ? kUpdated : kWritten, {m, n});
  const Operand a = inPlace ? c : trial.matrix(kRead, {m, n});
  const Operand x = input(trial, side == GLBLAS_SIDE_LEFT ? m : n);
  trial.check(Routine{"dgmm", glblasSdgmm, dgmmByElements}, {1}, side, m, n, a, a.step, x, x.step, c, c.step);
}

void blockUpdate(Trial& trial, int n, int block) {
  // The whole matrix is the output, and only exact values show that the rest of it has not changed.
  trial.values = Values::kIntegers;
  const Operand a = trial.matrix(kUpdated, {n, n});
  const int lda = a.step;
  const int rest = n - block;
  const Operand under = a + block;
  const Operand beside = a + block * lda;
  const Operand corner = beside + block;
  const auto lower = GLBLAS_FILL_MODE_LOWER;
  const auto plain = GLBLAS_OP_N;
  const int routine = trial.each({0, 1, 2, 3, 4});
  if (routine == 0)
    trial.check(MATRIX_ROUTINE(gemm), kExact, plain, plain, rest, rest, block, -1.0F, under, lda, beside, lda,
                1.0F, corner, lda);
  if (routine == 1)
    trial.check(MATRIX_ROUTINE(syrk), kExact, lower, plain, rest, block, -1.0F, under, lda, 1.0F, corner,
                lda);
  if (routine == 2)
    trial.check(MATRIX_ROUTINE(ger), kExact, rest, rest, -1.0F, under, 1, beside, lda, corner, lda);
  if (routine == 3)
    trial.check(MATRIX_ROUTINE(gemv), kExact, GLBLAS_OP_T, block, rest, -1.0F, beside, lda, a, 1, 1.0F,
                corner, lda);
  if (routine == 4)
    trial.check(MATRIX_ROUTINE(trmm), kExact, GLBLAS_SIDE_RIGHT, lower, GLBLAS_OP_T, GLBLAS_DIAG_UNIT, rest,
                block, 2.0F, a, lda, under, lda);
}

}  // namespace accuracy
