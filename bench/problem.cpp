#include "problem.h"

#include <cstdlib>
#include <utility>

namespace bench {
namespace {

using enum Role;
using enum Routine;

/// Builds the operands of a shape.
struct Layout {
  Operand vector(Role role, int64_t length) const {
    return {role, Form::vector, length, 1, shape.inc, (length - 1) * shape.inc + 1, length};
  }
  Operand matrix(Role role, int64_t rows, int64_t columns, bool transposed = false) const {
    if (transposed) std::swap(rows, columns);
    const int ld = static_cast<int>(rows) + shape.padding;
    return {role, Form::general, rows, columns, ld, (columns - 1) * ld + rows, rows * columns};
  }
  Operand band(Form form, int rows, int diagonals) const {
    Operand operand = matrix(input, diagonals, shape.n);
    operand.form = form;
    operand.rows = rows;
    return operand;
  }
  Operand triangle(Role role, int order) const {
    Operand operand = matrix(role, order, order);
    operand.form = Form::triangle;
    operand.elements = packed(role, order).elements;
    return operand;
  }
  static Operand packed(Role role, int64_t order) {
    const int64_t elements = order * (order + 1) / 2;
    return {role, Form::packed, order, order, 1, elements, elements};
  }
  /// Room for one value of this size.
  Operand result(size_t bytes) const {
    const auto elements = static_cast<int64_t>((bytes + shape.type.bytes - 1) / shape.type.bytes);
    return {output, Form::vector, 1, 1, 1, elements, elements};
  }
  /// The role of an operand that is multiplied by beta.
  Role scaled() const { return shape.beta == 0.0 ? output : updated; }

  const Shape& shape;
};

void layOutVectors(Problem& p) {
  const Layout make{p};
  const auto pair = [&](Role x, Role y) { p.operands = {make.vector(x, p.n), make.vector(y, p.n)}; };
  const auto reduction = [&](Role y) {
    p.operands = {make.vector(input, p.n), make.vector(y, p.n),
                  make.result(p.routine == dsdot ? sizeof(double) : p.type.bytes)};
    p.terms = p.n;
  };
  switch (p.routine) {
    case scal:
      return pair(updated, unused);
    case copy:
      return pair(input, output);
    case axpby:
      p.beta = 0.5;
      [[fallthrough]];
    case axpy:
      return pair(input, updated);
    case swap:
    case rot:
    case rotm:
      return pair(updated, updated);
    case dot:
    case sdsdot:
    case dsdot:
      return reduction(input);
    default:
      return reduction(unused);
  }
}

/// The symmetric or triangular matrix of a level-2 routine.
Operand squareOf(Problem& p, Role role) {
  const Layout make{p};
  const bool isBand = p.isAny(sbmv, tbmv, tbsv);
  if (role == input) p.terms = isBand ? p.k + 1 : p.n;
  if (isBand) return make.band(Form::triangularBand, p.n, p.k + 1);
  return p.isAny(spmv, tpmv, tpsv, spr, spr2) ? Layout::packed(role, p.n) : make.triangle(role, p.n);
}

void layOutMatrixVector(Problem& p) {
  const Layout make{p};
  const auto product = [&](const Operand& a, int terms) {
    p.operands = {a, make.vector(input, p.transA ? p.m : p.n),
                  make.vector(make.scaled(), p.transA ? p.n : p.m)};
    p.terms = terms;
  };
  switch (p.routine) {
    case gemv:
    case gemvBatched:
      return product(make.matrix(input, p.m, p.n), p.transA ? p.m : p.n);
    case gbmv:
      return product(make.band(Form::band, p.m, 2 * p.k + 1), 2 * p.k + 1);
    case symv:
    case sbmv:
    case spmv:
      p.operands = {squareOf(p, input), make.vector(input, p.n), make.vector(make.scaled(), p.n)};
      return;
    case ger:
      p.operands = {make.vector(input, p.m), make.vector(input, p.n), make.matrix(updated, p.m, p.n)};
      return;
    case syr:
    case spr:
      p.operands = {make.vector(input, p.n), Operand{}, squareOf(p, updated)};
      return;
    case syr2:
    case spr2:
      p.operands = {make.vector(input, p.n), make.vector(input, p.n), squareOf(p, updated)};
      return;
    default:
      p.operands = {squareOf(p, input), make.vector(updated, p.n)};
  }
}

void layOutMatrices(Problem& p) {
  const Layout make{p};
  const int order = p.right ? p.n : p.m;
  const auto whole = [&](Role role, bool transposed = false) {
    return make.matrix(role, p.m, p.n, transposed);
  };
  const auto sums = [&](int terms, double count) {
    p.terms = terms;
    p.flops = (p.type.isComplex ? 8 : 2) * count * terms;
  };
  const double area = static_cast<double>(p.m) * p.n;
  switch (p.routine) {
    case gemm:
    case gemmBatched:
      p.operands = {make.matrix(input, p.m, p.k, p.transA), make.matrix(input, p.k, p.n, p.transB),
                    whole(make.scaled())};
      return sums(p.k, p.routine == gemm ? area : 0);
    case symm:
      p.operands = {make.triangle(input, order), whole(input), whole(make.scaled())};
      return sums(order, area);
    case syrk:
    case syr2k:
      p.operands = {make.matrix(input, p.n, p.k, p.transA),
                    make.matrix(p.routine == syrk ? unused : input, p.n, p.k, p.transA),
                    make.triangle(make.scaled(), p.n)};
      return sums(p.routine == syrk ? p.k : 2 * p.k, static_cast<double>(p.operands[2].elements));
    case trmm:
    case trsm:
      p.operands = {make.triangle(input, order), whole(updated), whole(p.routine == trmm ? spare : unused)};
      return sums(order, area / 2);
    case geam:
      p.beta = 0.5;
      p.operands = {whole(input, p.transA), whole(input, p.transB), whole(output)};
      return;
    default:
      p.operands = {whole(input), make.vector(input, order), whole(output)};
  }
}

void chooseScalars(Problem& p) {
  const bool isRankUpdate = p.isAny(syr, spr, syrk);
  const bool hasRealAlpha = !p.type.isComplex || p.scalesByReal || (p.conjugates && isRankUpdate);
  const bool hasRealBeta = p.conjugates && p.isAny(syrk, syr2k);
  // These work in place, so any other magnitude would drift to zero or infinity.
  if (p.routine == scal) p.alpha = hasRealAlpha ? -1 : kUnit;
  if (p.isTriangular()) p.alpha = !hasRealAlpha && p.isAny(trmm, trsm) ? kUnit : 1;
  p.alpha = p.type.rounded(hasRealAlpha ? p.alpha.real() : p.alpha);
  p.beta = p.type.rounded({p.beta.real(), hasRealBeta ? 0 : p.beta.real() / 2});
}

}  // namespace

Problem::Problem(Routine which, const Shape& shape) : Shape(shape), routine(which) {
  if (routine <= iamin) {
    layOutVectors(*this);
  } else if (routine <= spr2 || routine == gemvBatched) {
    layOutMatrixVector(*this);
  } else if (routine <= gemmBatched) {
    layOutMatrices(*this);
  } else if (routine <= rotmg) {
    resultOnHost = true;
    operands[2] = Layout{*this}.result(type.bytes);
  } else {
    operands[2] = Layout{*this}.vector(routine == upload ? input : output, n);
  }
  chooseScalars(*this);
  int64_t start = 0;
  for (Operand& operand : operands) {
    operand.offset = start += offset;
    operand.stride = operand.span;
    operand.span *= batch;
    operand.elements *= batch;
    if (operand.role == unused) operand = {};
  }
  if (isReduction()) operands[2].offset = 0;
}

int64_t Problem::allocation(size_t slot) const {
  if (home(slot) != slot) return 0;
  return rowsOfOneMatrix && slot == 0 ? int64_t{n} * inc : operands[slot].offset + operands[slot].span;
}

int64_t Problem::position(size_t slot, int64_t i, int64_t j, int64_t inBatch) const {
  const Operand& operand = operands[slot];
  const int64_t first = operand.offset + inBatch * operand.stride;
  const int64_t column = first + j * operand.ld;
  const bool isInTriangle = upper ? i <= j : i >= j;
  const bool isInBand = std::abs(i - j) <= k;
  switch (operand.form) {
    case Form::vector:
      return first + i * operand.ld;
    case Form::general:
      return column + i;
    case Form::band:
      return isInBand ? column + k + i - j : -1;
    case Form::triangle:
      return isInTriangle ? column + i : -1;
    case Form::triangularBand:
      return isInTriangle && isInBand ? column + (upper ? k : 0) + i - j : -1;
    default:
      return isInTriangle ? first + i + j * (upper ? j + 1 : 2 * operand.rows - j - 1) / 2 : -1;
  }
}

double Problem::bytes() const {
  int64_t moved = 0;
  for (const Operand& operand : operands) {
    if (operand.role != spare) moved += operand.elements * (operand.role == updated ? 2 : 1);
  }
  return static_cast<double>(moved) * static_cast<double>(type.bytes);
}

}  // namespace bench
