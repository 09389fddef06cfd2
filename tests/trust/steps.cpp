#include "steps.h"

#include <algorithm>

namespace trust {
namespace {

// The largest parts of inputs that keep every partial result below 2^24.
constexpr double kSummand = 1 << 21;
constexpr double kLongSummand = 1 << 12;
constexpr double kFactor = 200;
constexpr double kLongFactor = 64;

/// A scalar for an Ex routine. Its bits start with the real part, so it also serves where one must be real.
struct Factor {
  Factor(const Model& model, Number wanted)
      : value(model.type().narrowed(wanted)), bits(bitsOf(model.type(), wanted)) {}

  Number value;
  Bits bits;
};

size_t bytesOf(const Region& region) {
  return static_cast<size_t>(region.spanWords()) * sizeof(float);
}

glblasOperation_t anyOperation(Model& model) {
  return model.oneIn(2) ? GLBLAS_OP_N : model.oneIn(4) ? GLBLAS_OP_T : GLBLAS_OP_C;
}

glblasFillMode_t anyTriangle(Model& model) {
  return model.oneIn(2) ? GLBLAS_FILL_MODE_LOWER : GLBLAS_FILL_MODE_UPPER;
}

bool isStored(glblasFillMode_t fill, int row, int col) {
  return fill == GLBLAS_FILL_MODE_LOWER ? row >= col : row <= col;
}

template <class Term>
Number sumOf(int terms, const Term& term) {
  Number sum = 0;
  for (int index = 0; index < terms; ++index) sum += term(index);
  return sum;
}

/// Finds every element before it stores one, since an input may lie under the output.
template <class Element>
void assign(const Region& output, const Element& element) {
  std::vector<Number> values;
  output.forEach([&](int row, int col) { values.push_back(element(row, col)); });
  auto next = values.begin();
  output.forEach([&](int row, int col) { output.set(row, col, *next++); });
}

template <class Element>
void assignHermitian(const Region& output, glblasFillMode_t fill, const Element& element) {
  output.forEach([&](int i, int j) {
    if (isStored(fill, i, j)) output.set(i, j, i == j ? element(i, j).real() : element(i, j));
  });
}

/// The output of a routine that may lie over its input x, if their increments agree.
Region shiftedOrApart(Model& model, const Region& x, double limit) {
  if (!model.oneIn(4)) return model.vector(x.cols, limit);
  model.allowOverlap();
  return model.vector(x.cols, x.leading, limit);
}

void stepUpload(Model& model) {
  model.uploadInto(model.vector(model.length(), kAnyBits));
}

void stepMemset(Model& model) {
  const Region x = model.contiguous(model.between(1, 12), kAnyBits);
  COUNTED(model, glblasMemset, x.device(), 0, bytesOf(x));
  x.setWords(std::vector<Word>(static_cast<size_t>(x.spanWords())));
}

void stepMemmove(Model& model) {
  const Region from = model.contiguous(model.length(), kAnyBits);
  model.allowOverlap();
  const Region to = model.contiguous(from.cols, kAnyBits);
  COUNTED(model, glblasMemcpy, to.device(), from.device(), bytesOf(to), glblasMemcpyInfer);
  to.setWords(from.words());
}

void stepRecord(Model& model) {
  const Region latest = model.latest();
  const Region from{latest.mirror, kS, latest.firstWord(), 1, std::min(latest.spanWords(), 64)};
  const Region to = model.record(from.cols);
  COUNTED(model, glblasMemcpy, to.device(), from.device(), bytesOf(to), glblasMemcpyInfer);
  to.setWords(from.words());
}

void stepScal(Model& model) {
  const Region x = model.vector(model.length(), kSummand);
  const Factor alpha(model, {-2, 1});
  COUNTED_EX(model, glblasScalEx, x.cols, &alpha.bits, x.device(), std::abs(x.leading));
  assign(x, [&](int, int i) { return alpha.value * x[i]; });
}

void stepCopy(Model& model) {
  const Region x = model.vector(model.length(), kAnyBits);
  const Region y = shiftedOrApart(model, x, kAnyBits);
  COUNTED_EX(model, glblasCopyEx, x.cols, x.device(), x.leading, y.device(), y.leading);
  y.setWords(x.words());
}

void stepAxpy(Model& model) {
  const Region x = model.vector(model.length(), kSummand);
  const Region y = shiftedOrApart(model, x, kSummand);
  const Factor alpha(model, model.oneIn(2) ? Number(1) : Number(-1, 1));
  COUNTED_EX(model, glblasAxpyEx, x.cols, &alpha.bits, x.device(), x.leading, y.device(), y.leading);
  assign(y, [&](int, int i) { return y[i] + alpha.value * x[i]; });
}

/// Calls of one kind, most of them independent, which may share a launch on a GPU.
void stepStreak(Model& model) {
  const Factor alpha(model, -1);
  for (int left = model.oneIn(16) ? model.between(9, 40) : 0; left > 0; --left) {
    model.allowOverlap();
    const Region x = model.contiguous(model.between(2, 40), kSummand);
    COUNTED_EX(model, glblasScalRealEx, x.cols, &alpha.bits, x.device(), 1);
    assign(x, [&](int, int i) { return -x[i]; });
  }
}

void stepSwap(Model& model) {
  const Region x = model.vector(model.length(), kAnyBits);
  const Region y = model.vector(x.cols, kAnyBits);
  COUNTED_EX(model, glblasSwapEx, x.cols, x.device(), x.leading, y.device(), y.leading);
  const std::vector<Word> fromX = x.words();
  x.setWords(y.words());
  y.setWords(fromX);
}

void stepDotc(Model& model) {
  const Region x = model.contiguous(model.length(), kLongFactor);
  model.allowOverlap();
  const Region y = model.contiguous(x.cols, kLongFactor);
  model.allowOverlap();
  const Region result = model.contiguous(1, kAnyBits);
  COUNTED_EX(model, glblasDotcEx, x.cols, result.device(), x.device(), 1, y.device(), 1);
  result.set(0, 0, sumOf(x.cols, [&](int i) { return std::conj(x[i]) * y[i]; }));
}

void stepGemv(Model& model) {
  const glblasOperation_t op = anyOperation(model);
  const Region x = model.contiguous(model.side(), kFactor);
  const int length = model.side();
  const Region a = model.matrix(length, x.cols, kFactor, op);
  const Region y = model.contiguous(length, kSummand);
  const Factor alpha(model, 2);
  const Factor beta(model, {-1, 1});
  COUNTED_EX(model, glblasGemvEx, op, a.rows, a.cols, &alpha.bits, a.device(), a.leading, x.device(), 1,
             &beta.bits, y.device(), 1);
  assign(y, [&](int, int i) {
    return alpha.value * sumOf(x.cols, [&](int j) { return a.at(i, j, op) * x[j]; }) + beta.value * y[i];
  });
}

void stepHemv(Model& model) {
  const glblasFillMode_t fill = anyTriangle(model);
  const Region x = model.contiguous(model.side(), kFactor);
  const Region a = model.matrix(x.cols, x.cols, kFactor);
  const Region y = model.contiguous(x.cols, kSummand);
  const Factor alpha(model, 2);
  const Factor beta(model, {-1, 1});
  COUNTED_EX(model, glblasHemvEx, fill, x.cols, &alpha.bits, a.device(), a.leading, x.device(), 1, &beta.bits,
             y.device(), 1);
  const auto element = [&](int i, int j) {
    return i == j ? a.at(i, i).real() : a.at(i, j, isStored(fill, i, j) ? GLBLAS_OP_N : GLBLAS_OP_C);
  };
  assign(y, [&](int, int i) {
    return alpha.value * sumOf(x.cols, [&](int j) { return element(i, j) * x[j]; }) + beta.value * y[i];
  });
}

void stepGerc(Model& model) {
  const Region x = model.contiguous(model.side(), kFactor);
  const Region y = model.contiguous(model.side(), kFactor);
  const Region a = model.matrix(x.cols, y.cols, kSummand);
  const Factor alpha(model, {-1, 1});
  COUNTED_EX(model, glblasGercEx, a.rows, a.cols, &alpha.bits, x.device(), 1, y.device(), 1, a.device(),
             a.leading);
  assign(a, [&](int i, int j) { return a.at(i, j) + alpha.value * x[i] * std::conj(y[j]); });
}

void stepGemm(Model& model) {
  const glblasOperation_t op = anyOperation(model);
  const int depth = model.side();
  const int cols = model.side();
  const Region a = model.matrix(model.side(), depth, kFactor);
  const Region b = model.matrix(depth, cols, kFactor, op);
  const Region c = model.matrix(a.rows, cols, kSummand);
  const Factor alpha(model, {-1, 1});
  const Factor beta(model, 2);
  COUNTED_EX(model, glblasGemmEx, GLBLAS_OP_N, op, c.rows, cols, depth, &alpha.bits, a.device(), a.leading,
             b.device(), b.leading, &beta.bits, c.device(), c.leading);
  assign(c, [&](int i, int j) {
    return alpha.value * sumOf(depth, [&](int k) { return a.at(i, k) * b.at(k, j, op); }) +
           beta.value * c.at(i, j);
  });
}

void stepHerk(Model& model) {
  const glblasFillMode_t fill = anyTriangle(model);
  const int depth = model.side();
  const Region a = model.matrix(model.side(), depth, kFactor);
  const Region c = model.matrix(a.rows, a.rows, kSummand);
  const Factor alpha(model, -1);
  const Factor beta(model, 2);
  COUNTED_EX(model, glblasHerkEx, fill, GLBLAS_OP_N, c.rows, depth, &alpha.bits, a.device(), a.leading,
             &beta.bits, c.device(), c.leading);
  assignHermitian(c, fill, [&](int i, int j) {
    return alpha.value * sumOf(depth, [&](int k) { return a.at(i, k) * std::conj(a.at(j, k)); }) +
           beta.value * c.at(i, j);
  });
}

/// A solve is exact only where its answer is known to be small, so it undoes a product.
void stepTrmmThenTrsm(Model& model) {
  const glblasFillMode_t fill = anyTriangle(model);
  const int order = model.side();
  const Region a = model.matrix(order, order, kFactor);
  const Region b = model.matrix(order, model.side(), kFactor);
  const Factor there(model, 2);
  const Factor back(model, -1);
  COUNTED_EX(model, glblasTrmmEx, GLBLAS_SIDE_LEFT, fill, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, order, b.cols,
             &there.bits, a.device(), a.leading, b.device(), b.leading);
  COUNTED_EX(model, glblasTrsmEx, GLBLAS_SIDE_LEFT, fill, GLBLAS_OP_N, GLBLAS_DIAG_UNIT, order, b.cols,
             &back.bits, a.device(), a.leading, b.device(), b.leading);
  assign(b, [&](int i, int j) { return there.value * back.value * b.at(i, j); });
}

void stepReallocate(Model& model) {
  if (model.oneIn(32)) model.reallocate();
}

}  // namespace

std::span<const Step> steps() {
  // The cheap steps come more often, and are the likeliest to overlap on a GPU.
  // clang-format off
  static constexpr std::array<Step, 28> kSteps{{
      {stepUpload, kD, false}, {stepMemset, kS, false}, {stepMemmove, kS, false}, {stepMemmove, kZ, false},
      {stepRecord, kS, false}, {stepRecord, kS, false}, {stepRecord, kS, false}, {stepRecord, kS, false},
      {stepCopy, kZ, false}, {stepCopy, kZ, false}, {stepSwap, kZ, false}, {stepReallocate, kD, false},
      {stepScal, kZ}, {stepScal, kZ}, {stepScal, kZ}, {stepStreak, kS},
      {stepAxpy, kC}, {stepAxpy, kC}, {stepAxpy, kC}, {stepAxpy, kC},
      {stepDotc, kZ}, {stepDotc, kZ}, {stepGemv, kD}, {stepHemv, kZ},
      {stepGerc, kC}, {stepGemm, kS}, {stepHerk, kZ}, {stepTrmmThenTrsm, kD}}};
  // clang-format on
  return kSteps;
}

void stepAsumToHost(Model& model) {
  const Region x = model.contiguous(model.length(), kLongSummand);
  Bits result = bitsOf(x.type, -1);
  COUNTED_EX(model, glblasAsumEx, x.cols, &result, x.device(), 1);
  const Number found = numberIn(x.type, result);
  const Number wanted = sumOf(x.cols, [&](int i) { return std::abs(x[i].real()) + std::abs(x[i].imag()); });
  if (found != wanted) model.failOn("asum", std::to_string(found.real()), std::to_string(wanted.real()));
}

}  // namespace trust
