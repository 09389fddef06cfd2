#include "routines.h"

#include <algorithm>
#include <array>
#include <optional>

namespace accuracy {
namespace {

using enum Use;
using enum Format;

constexpr Bound kExact{0};
constexpr Bound kMoved{.isByParts = true};
/// The encoding of a result that is an element.
constexpr std::optional<Encoding> kElement;

/// A sum of products, then the scaling by alpha, and the addition of beta times the old value.
Bound sumOf(int terms) {
  return {terms + 3.0};
}

Bound treeOf(int terms) {
  return {treeRoundings(terms)};
}

Bound byParts(double roundings) {
  return {.roundings = roundings, .isByParts = true};
}

/// The roundings of a sum over each part of n elements.
double treeOfParts(const Trial& trial, int n) {
  return treeRoundings(trial.type.isComplex() ? 2 * n : n);
}

/// The encoding of a result that is real.
std::optional<Encoding> realResult(const Trial& trial) {
  return trial.type.isComplex() ? trial.type.realEncoding : kElement;
}

/// GLSL allows a division five roundings' worth of error.
Bound solveOf(int terms) {
  return {.roundings = terms + 8.0, .isSolve = true};
}

Use readUnlessZero(Number scalar) {
  return scalar == 0.0 ? kUnread : kRead;
}

Use scaledBy(Number beta) {
  return beta == 0.0 ? kWritten : kUpdated;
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

Shape triangle(glblasFillMode_t uplo, int n, Format format = kDense, int k = 0,
               glblasDiagType_t diag = GLBLAS_DIAG_NON_UNIT) {
  const int diagonals = format == kBand ? k : INT_MAX;
  const bool isLower = uplo == GLBLAS_FILL_MODE_LOWER;
  return {n, n, format, isLower ? diagonals : 0, isLower ? 0 : diagonals, diag == GLBLAS_DIAG_UNIT};
}

/// Whether a routine's transposes also conjugate: that of hemv, her or herk, and not of symv, syr or syrk.
enum class Symmetry { kPlain, kHermitian };
using enum Symmetry;

Shape mirrored(Symmetry symmetry, glblasFillMode_t uplo, int n, Format format = kDense, int k = 0) {
  Shape shape = triangle(uplo, n, format, k);
  shape.isHermitian = symmetry == kHermitian;
  return shape;
}

/// A Hermitian update takes some of its scalars as reals.
Given scalarFor(Symmetry symmetry, Number scalar) {
  return symmetry == kHermitian ? Given(Trial::realOf(scalar)) : Given(scalar);
}

#define EITHER(plain, hermitian) (symmetry == kHermitian ? OPERATION(hermitian) : OPERATION(plain))

/// A reduction whose result goes to the host or to the device.
template <class... Types>
void checkReduction(Trial& trial, const Operation& operation, const std::optional<Encoding>& encoding,
                    Bound bound, int n, const Types&... arguments) {
  const bool isOnHost = trial.any({false, true});
  trial.check(operation, bound, n, Outcome{trial.vector(kWritten, 1, 1), encoding, isOnHost}, arguments...);
}

void checkDot(Trial& trial, const Operation& operation, int n) {
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  // Equal terms round the same way again and again, so they keep only the bound of a plain sum.
  checkReduction(trial, operation, kElement, x.step == 0 && y.step == 0 ? sumOf(n) : treeOf(n), n, x, x.step,
                 y, y.step);
}

void checkRot(Trial& trial, int n, Operand x, int incx, Operand y, int incy) {
  const Real c = Trial::realOf(trial.factor());
  trial.check(OPERATION(Rot), byParts(2), n, x, incx, y, incy, c, Trial::realOf(trial.factor()));
}

void triangularVector(Trial& trial, Format format, int n, int k, Bound (*boundOf)(int),
                      const Operation& dense, const Operation& band, const Operation& packed) {
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto diag = eachDiagonal(trial);
  const Operand a = trial.matrix(kRead, triangle(uplo, n, format, k, diag));
  const Operand x = stepped(trial, kUpdated, n);
  if (format == kDense) trial.check(dense, boundOf(n), uplo, trans, diag, n, a, a.step, x, x.step);
  if (format == kBand) trial.check(band, boundOf(k + 1), uplo, trans, diag, n, k, a, a.step, x, x.step);
  if (format == kPacked) trial.check(packed, boundOf(n), uplo, trans, diag, n, a, x, x.step);
}

void triangularMatrix(Trial& trial, int m, int n, Bound (*boundOf)(int), const Operation& operation) {
  const auto side = eachSide(trial);
  const auto uplo = eachFill(trial);
  const auto trans = eachOperation(trial);
  const auto diag = eachDiagonal(trial);
  const int order = side == GLBLAS_SIDE_LEFT ? m : n;
  const Number alpha = trial.alpha();
  const Operand a = trial.matrix(readUnlessZero(alpha), triangle(uplo, order, kDense, 0, diag));
  const Operand b = trial.matrix(scaledBy(alpha), {m, n});
  trial.check(operation, alpha == 0.0 ? kExact : boundOf(order), side, uplo, trans, diag, m, n, alpha, a,
              a.step, b, b.step);
}

}  // namespace

glblasOperation_t eachOperation(Trial& trial) {
  if (trial.type.isComplex()) return trial.each({GLBLAS_OP_N, GLBLAS_OP_T, GLBLAS_OP_C});
  return trial.each({GLBLAS_OP_N, trial.any({GLBLAS_OP_T, GLBLAS_OP_T, GLBLAS_OP_C})});
}

void swap(Trial& trial, int n) {
  const Operand x = stepped(trial, kUpdated, n);
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(OPERATION(Swap), kMoved, n, x, x.step, y, y.step);
}

void scal(Trial& trial, int n) {
  const Operand x = forward(trial, kUpdated, n);
  trial.check(OPERATION(Scal), {1}, n, trial.factor(), x, x.step);
}

void scalReal(Trial& trial, int n) {
  const Operand x = forward(trial, kUpdated, n);
  trial.check(OPERATION(ScalReal), byParts(1), n, Trial::realOf(trial.factor()), x, x.step);
}

void copy(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = stepped(trial, kWritten, n);
  trial.check(OPERATION(Copy), kMoved, n, x, x.step, y, y.step);
}

void axpy(Trial& trial, int n) {
  const Number alpha = trial.alpha();
  const Operand x = input(trial, n, readUnlessZero(alpha));
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(OPERATION(Axpy), {2}, n, alpha, x, x.step, y, y.step);
}

void axpby(Trial& trial, int n) {
  const Number alpha = trial.alpha();
  const Number beta = trial.beta();
  const Operand x = input(trial, n, readUnlessZero(alpha));
  const Operand y = stepped(trial, scaledBy(beta), n);
  trial.check(OPERATION(Axpby), {2}, n, alpha, x, x.step, beta, y, y.step);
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
    return flag == impliedBy || flag == -2 ? Number(kNan) : h[index];
  };
  const Numbers param{static_cast<double>(flag), entry(0, 0), entry(1, 1), entry(2, 1), entry(3, 0)};
  const Operand x = stepped(trial, kUpdated, n);
  const Operand y = stepped(trial, kUpdated, n);
  trial.check(OPERATION(Rotm), {2}, n, x, x.step, y, y.step, param);
}

void rowPair(Trial& trial, int m, int n) {
  const Operand a = trial.matrix(kUpdated, {m, n});
  const Operand other = a + trial.any({1, m - 1});
  if (trial.each({false, true})) return checkRot(trial, n, a, a.step, other, a.step);
  trial.check(OPERATION(Swap), kMoved, n, other, a.step, a, a.step);
}

void dot(Trial& trial, int n) {
  checkDot(trial, OPERATION(Dot), n);
}

void dotc(Trial& trial, int n) {
  checkDot(trial, OPERATION(Dotc), n);
}

void sdsdot(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  checkReduction(trial, Operation("Sdsdot"), kElement, {1}, n, trial.beta(), x, x.step, y, y.step);
}

void dsdot(Trial& trial, int n) {
  const Operand x = input(trial, n);
  const Operand y = input(trial, n);
  checkReduction(trial, Operation("Dsdot"), kEncodingOf<double>, {1}, n, x, x.step, y, y.step);
}

void asum(Trial& trial, int n) {
  const Operand x = forward(trial, kRead, n);
  checkReduction(trial, OPERATION(Asum), realResult(trial), byParts(treeOfParts(trial, n)), n, x, x.step);
}

void nrm2(Trial& trial, int n) {
  const Operand x = stepped(trial, kRead, n);
  checkReduction(trial, OPERATION(Nrm2), realResult(trial),
                 {.roundings = treeOfParts(trial, n) / 2 + 2, .isExactOnIntegers = false, .isByParts = true},
                 n, x, x.step);
}

void iamax(Trial& trial, int n) {
  const Operand x = forward(trial, kRead, n);
  checkReduction(trial, OPERATION(Iamax), kEncodingOf<int>, kExact, n, x, x.step);
}

void iamin(Trial& trial, int n) {
  // A NaN wins here, which the huge value that stands for it in the referee does not.
  if (trial.values == Values::kPoisoned) trial.values = Values::kReals;
  const Operand x = forward(trial, kRead, n);
  checkReduction(trial, OPERATION(Iamin), kEncodingOf<int>, kExact, n, x, x.step);
}

namespace {

/// The scalars and vectors of y = alpha op(A) x + beta y, where A is m x n.
struct Vectors {
  Number alpha;
  Number beta;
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

void mirroredTimesVector(Trial& trial, Symmetry symmetry, Format format, int n, int k) {
  const auto uplo = eachFill(trial);
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, GLBLAS_OP_N, n, n);
  const Operand a = trial.matrix(factors, mirrored(symmetry, uplo, n, format, k));
  if (format == kDense)
    trial.check(EITHER(Symv, Hemv), sumOf(terms), uplo, n, alpha, a, a.step, x, x.step, beta, y, y.step);
  if (format == kBand)
    trial.check(EITHER(Sbmv, Hbmv), sumOf(2 * k + 1), uplo, n, k, alpha, a, a.step, x, x.step, beta, y,
                y.step);
  if (format == kPacked)
    trial.check(EITHER(Spmv, Hpmv), sumOf(terms), uplo, n, alpha, a, x, x.step, beta, y, y.step);
}

/// With nothing to add, even a Hermitian diagonal keeps its bits.
Use updatedUnlessZero(Number alpha) {
  return alpha == 0.0 ? kRead : kUpdated;
}

void outerProduct(Trial& trial, const Operation& operation, int m, int n) {
  const Number alpha = trial.alpha();
  const Operand x = stepped(trial, readUnlessZero(alpha), m);
  const Operand y = stepped(trial, readUnlessZero(alpha), n);
  const Operand a = trial.matrix(updatedUnlessZero(alpha), {m, n});
  trial.check(operation, {3}, m, n, alpha, x, x.step, y, y.step, a, a.step);
}

void rankOneUpdate(Trial& trial, Symmetry symmetry, Format format, int n) {
  const auto uplo = eachFill(trial);
  const Number drawn = trial.alpha();
  const Given alpha = scalarFor(symmetry, drawn);
  const Operand x = stepped(trial, readUnlessZero(drawn), n);
  const Operand a = trial.matrix(updatedUnlessZero(drawn), mirrored(symmetry, uplo, n, format));
  if (format == kDense) trial.check(EITHER(Syr, Her), {3}, uplo, n, alpha, x, x.step, a, a.step);
  if (format == kPacked) trial.check(EITHER(Spr, Hpr), {3}, uplo, n, alpha, x, x.step, a);
}

void rankTwoUpdate(Trial& trial, Symmetry symmetry, Format format, int n) {
  const auto uplo = eachFill(trial);
  const Number alpha = trial.alpha();
  const Operand x = stepped(trial, readUnlessZero(alpha), n);
  const Operand y = stepped(trial, readUnlessZero(alpha), n);
  const Operand a = trial.matrix(updatedUnlessZero(alpha), mirrored(symmetry, uplo, n, format));
  if (format == kDense) trial.check(EITHER(Syr2, Her2), {4}, uplo, n, alpha, x, x.step, y, y.step, a, a.step);
  if (format == kPacked) trial.check(EITHER(Spr2, Hpr2), {4}, uplo, n, alpha, x, x.step, y, y.step, a);
}

}  // namespace

void gemv(Trial& trial, glblasOperation_t trans, int m, int n) {
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, trans, m, n);
  const Operand a = trial.matrix(factors, {m, n});
  trial.check(OPERATION(Gemv), sumOf(terms), trans, m, n, alpha, a, a.step, x, x.step, beta, y, y.step);
}

void gemvBatched(Trial& trial, int m, int n, int count) {
  const auto trans = eachOperation(trial);
  const Vectors one(trial, trans, m, n);
  const Operand a = trial.batched(trial.matrix(one.factors, {m, n}), count);
  const Operand x = trial.batched(one.x, count);
  const Operand y = trial.batched(one.y, count);
  trial.check(OPERATION(GemvStridedBatched), sumOf(one.terms), trans, m, n, one.alpha, a, a.step, a.stride, x,
              x.step, x.stride, one.beta, y, y.step, y.stride, count);
}

void gbmv(Trial& trial, int m, int n, int kl, int ku) {
  const auto trans = eachOperation(trial);
  const auto [alpha, beta, factors, terms, x, y] = Vectors(trial, trans, m, n);
  const Operand a = trial.matrix(factors, {m, n, kBand, kl, ku});
  trial.check(OPERATION(Gbmv), sumOf(std::min(terms, kl + ku + 1)), trans, m, n, kl, ku, alpha, a, a.step, x,
              x.step, beta, y, y.step);
}

void symv(Trial& trial, Format format, int n, int k) {
  mirroredTimesVector(trial, kPlain, format, n, k);
}

void hemv(Trial& trial, Format format, int n, int k) {
  mirroredTimesVector(trial, kHermitian, format, n, k);
}

void trmv(Trial& trial, Format format, int n, int k) {
  triangularVector(trial, format, n, k, sumOf, OPERATION(Trmv), OPERATION(Tbmv), OPERATION(Tpmv));
}

void trsv(Trial& trial, Format format, int n, int k) {
  triangularVector(trial, format, n, k, solveOf, OPERATION(Trsv), OPERATION(Tbsv), OPERATION(Tpsv));
}

void ger(Trial& trial, int m, int n) {
  outerProduct(trial, OPERATION(Ger), m, n);
}

void gerc(Trial& trial, int m, int n) {
  outerProduct(trial, OPERATION(Gerc), m, n);
}

void syr(Trial& trial, Format format, int n) {
  rankOneUpdate(trial, kPlain, format, n);
}

void her(Trial& trial, Format format, int n) {
  rankOneUpdate(trial, kHermitian, format, n);
}

void syr2(Trial& trial, Format format, int n) {
  rankTwoUpdate(trial, kPlain, format, n);
}

void her2(Trial& trial, Format format, int n) {
  rankTwoUpdate(trial, kHermitian, format, n);
}

namespace {

/// The scalars and matrices of C = alpha A B + beta C and its relatives.
struct Matrices {
  Number alpha;
  Number beta;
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

void mirroredTimesMatrix(Trial& trial, Symmetry symmetry, int m, int n) {
  const auto side = eachSide(trial);
  const auto uplo = eachFill(trial);
  const int order = side == GLBLAS_SIDE_LEFT ? m : n;
  const auto [alpha, beta, a, b, c] = Matrices(trial, mirrored(symmetry, uplo, order), {m, n}, {m, n});
  trial.check(EITHER(Symm, Hemm), sumOf(order), side, uplo, m, n, alpha, a, a.step, b, b.step, beta, c,
              c.step);
}

/// syrk and herk, or with a second factor syr2k and her2k.
void productOnTriangle(Trial& trial, Symmetry symmetry, bool hasSecondFactor, int n, int k) {
  const auto uplo = eachFill(trial);
  const auto trans = trial.type.isComplex()
                         ? trial.each({GLBLAS_OP_N, symmetry == kHermitian ? GLBLAS_OP_C : GLBLAS_OP_T})
                         : eachOperation(trial);
  const Number alpha = trial.alpha();
  const Number beta = trial.beta();
  const auto factor = [&] { return trial.matrix(readUnlessZero(alpha), stored(trans, n, k)); };
  const Operand a = factor();
  const Operand b = hasSecondFactor ? factor() : a;
  const bool returnsAtOnce = (alpha == 0.0 || k == 0) && beta == 1.0;
  const Operand c = trial.matrix(returnsAtOnce ? kRead : scaledBy(beta), mirrored(symmetry, uplo, n));
  if (hasSecondFactor) {
    trial.check(EITHER(Syr2k, Her2k), sumOf(2 * k), uplo, trans, n, k, alpha, a, a.step, b, b.step,
                scalarFor(symmetry, beta), c, c.step);
  } else {
    trial.check(EITHER(Syrk, Herk), sumOf(k), uplo, trans, n, k, scalarFor(symmetry, alpha), a, a.step,
                scalarFor(symmetry, beta), c, c.step);
  }
}

}  // namespace

void gemm(Trial& trial, glblasOperation_t transa, glblasOperation_t transb, int m, int n, int k) {
  const auto [alpha, beta, a, b, c] = Matrices(trial, stored(transa, m, k), stored(transb, k, n), {m, n});
  const bool isAlias = trial.any({false, true}) && trial.type.routines.contains("Gemm4x4");
  trial.check(isAlias ? Operation("Gemm4x4", GLBLAS_FUNCTION(GemmEx)) : OPERATION(Gemm), sumOf(k), transa,
              transb, m, n, k, alpha, a, a.step, b, b.step, beta, c, c.step);
}

void gemmBatched(Trial& trial, int m, int n, int k, int count) {
  const auto transa = eachOperation(trial);
  const auto transb = eachOperation(trial);
  const Matrices one(trial, stored(transa, m, k), stored(transb, k, n), {m, n});
  const Operand a = trial.batched(one.a, count);
  const Operand b = trial.batched(one.b, count);
  const Operand c = trial.batched(one.c, count);
  trial.check(OPERATION(GemmStridedBatched), sumOf(k), transa, transb, m, n, k, one.alpha, a, a.step,
              a.stride, b, b.step, b.stride, one.beta, c, c.step, c.stride, count);
}

void symm(Trial& trial, int m, int n) {
  mirroredTimesMatrix(trial, kPlain, m, n);
}

void hemm(Trial& trial, int m, int n) {
  mirroredTimesMatrix(trial, kHermitian, m, n);
}

void syrk(Trial& trial, int n, int k) {
  productOnTriangle(trial, kPlain, false, n, k);
}

void herk(Trial& trial, int n, int k) {
  productOnTriangle(trial, kHermitian, false, n, k);
}

void syr2k(Trial& trial, int n, int k) {
  productOnTriangle(trial, kPlain, true, n, k);
}

void her2k(Trial& trial, int n, int k) {
  productOnTriangle(trial, kHermitian, true, n, k);
}

void trmm(Trial& trial, int m, int n) {
  triangularMatrix(trial, m, n, sumOf, OPERATION(Trmm));
}

void trsm(Trial& trial, int m, int n) {
  triangularMatrix(trial, m, n, solveOf, OPERATION(Trsm));
}

void trsmFromLeft(Trial& trial, glblasFillMode_t uplo, glblasOperation_t trans, int m, int n) {
  const auto diag = eachDiagonal(trial);
  const Operand a = trial.matrix(kRead, triangle(uplo, m, kDense, 0, diag));
  const Operand b = trial.matrix(kUpdated, {m, n});
  trial.check(OPERATION(Trsm), solveOf(m), GLBLAS_SIDE_LEFT, uplo, trans, diag, m, n, 1.0, a, a.step, b,
              b.step);
}

void geam(Trial& trial, int m, int n) {
  const auto transa = eachOperation(trial);
  const auto transb = eachOperation(trial);
  const Number alpha = trial.alpha();
  const Number beta = trial.beta();
  const int inPlace = trial.any({0, 0, 1, 2});
  const bool isA = inPlace == 1 && transa == GLBLAS_OP_N;
  const bool isB = inPlace == 2 && transb == GLBLAS_OP_N;
  const Operand c = trial.matrix(scaledBy(isA ? alpha : isB ? beta : 0.0), {m, n});
  const Operand a = isA ? c : trial.matrix(readUnlessZero(alpha), stored(transa, m, n));
  const Operand b = isB ? c : trial.matrix(readUnlessZero(beta), stored(transb, m, n));
  trial.check(OPERATION(Geam), {2}, transa, transb, m, n, alpha, a, a.step, beta, b, b.step, c, c.step);
}

void dgmm(Trial& trial, int m, int n) {
  const auto side = eachSide(trial);
  const bool inPlace = trial.each({false, true});
  const Operand c = trial.matrix(inPlace ? kUpdated : kWritten, {m, n});
  const Operand a = inPlace ? c : trial.matrix(kRead, {m, n});
  const Operand x = input(trial, side == GLBLAS_SIDE_LEFT ? m : n);
  trial.check(OPERATION(Dgmm), {1}, side, m, n, a, a.step, x, x.step, c, c.step);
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
    trial.check(OPERATION(Gemm), kExact, plain, plain, rest, rest, block, -1.0, under, lda, beside, lda, 1.0,
                corner, lda);
  if (routine == 1)
    trial.check(OPERATION(Syrk), kExact, lower, plain, rest, block, -1.0, under, lda, 1.0, corner, lda);
  if (routine == 2) trial.check(OPERATION(Ger), kExact, rest, rest, -1.0, under, 1, beside, lda, corner, lda);
  if (routine == 3)
    trial.check(OPERATION(Gemv), kExact, GLBLAS_OP_T, block, rest, -1.0, beside, lda, a, 1, 1.0, corner, lda);
  if (routine == 4)
    trial.check(OPERATION(Trmm), kExact, GLBLAS_SIDE_RIGHT, lower, GLBLAS_OP_T, GLBLAS_DIAG_UNIT, rest, block,
                2.0, a, lda, under, lda);
}

}  // namespace accuracy
