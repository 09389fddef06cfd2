#include "dropin/tiles.h"

#include <utility>

namespace glblas::dropin {
namespace {

using enum Operation;

Span intersection(Span first, Span second) {
  return {std::max(first.first, second.first), std::min(first.last, second.last)};
}

/// The rows in which some columns of a view have elements.
Span rowsReached(const View& view, Span cols) {
  return intersection({0, view.rows() - 1}, {cols.first + view.minDiagonal, cols.last + view.maxDiagonal});
}

template <class Visit>
void forEachPart(Span whole, int64_t length, const Visit& visit, bool isBackwards = false) {
  const int64_t parts = ceilDiv(whole.count(), length);
  for (int64_t part = 0; part < parts; ++part) {
    const int64_t first = whole.first + (isBackwards ? parts - 1 - part : part) * length;
    visit(Span{first, std::min(first + length - 1, whole.last)});
  }
}

/// The steps for one block of c.
class BlockSteps {
 public:
  BlockSteps(const Task& task, int64_t edge, const StepVisitor& visit, Span rows, Span cols)
      : task_(task), edge_(edge), visit_(visit), rows_(rows), cols_(cols), beta_(task.beta) {}

  void visitAll() {
    const Array& a = task_.a;
    if (a.empty()) return rescale();
    switch (task_.operation) {
      case kProduct:
        // A band's products may each reach only some of the rows.
        if (a.format == Format::kBand) rescale();
        return addProducts(task_.alpha, a, task_.b);
      case kSymmetricProduct:
        onDiagonal(task_.alpha);
        addBesideDiagonal(task_.alpha, a, task_.b);
        return addBesideDiagonal(task_.alpha, mirrored(task_, a), task_.b);
      case kTriangularProduct:
        onDiagonal(task_.alpha);
        return addBesideDiagonal(task_.alpha, a, task_.c);
      case kTriangularSolve:
        beta_ = task_.alpha;
        addBesideDiagonal(-1, a, task_.c);
        return onDiagonal(std::exchange(beta_, 1));
      default:
        return updateTriangle();
    }
  }

 private:
  static constexpr Span kWholeDepth{0, View::kNoLimit};

  /// Only the first step on the block applies the caller's beta.
  void emit(Operation operation, const Scalar& alpha, const Array& a, const Array& b, Span rows) {
    visit_({.routine = task_.routine,
            .type = task_.type,
            .operation = operation,
            .alpha = alpha,
            .beta = std::exchange(beta_, 1),
            .a = a,
            .b = b,
            .c = blockOf(task_.c, rows, cols_),
            .hasUnitDiagonal = task_.hasUnitDiagonal});
  }

  void rescale() {
    if (!beta_.isOne()) emit(kProduct, 0, {}, {}, rows_);
  }

  void onDiagonal(const Scalar& alpha) {
    emit(task_.operation, alpha, blockOf(task_.a, rows_, rows_), blockOf(task_.b, rows_, cols_), rows_);
  }

  /// Adds alpha a b over the columns `depth` of a, leaving out what lies beyond a's diagonals.
  void addProducts(const Scalar& alpha, const Array& a, const Array& b, Span depth = kWholeDepth,
                   Operation operation = kProduct) {
    forEachPart(intersection(depth, rowsReached(a.view.transposed(), rows_)), edge_, [&](Span part) {
      const Span rows = intersection(rows_, rowsReached(a.view, part));
      emit(operation, alpha, blockOf(a, rows, part), blockOf(b, part, cols_), rows);
    });
  }

  void addBesideDiagonal(const Scalar& alpha, const Array& a, const Array& b) {
    addProducts(alpha, a, b, {0, rows_.first - 1});
    addProducts(alpha, a, b, {rows_.last + 1, kWholeDepth.last});
  }

  void updateTriangle() {
    const bool isOnDiagonal = rows_.first == cols_.first;
    addProducts(task_.alpha, task_.a, task_.b, kWholeDepth, isOnDiagonal ? task_.operation : kProduct);
    if (!isOnDiagonal && task_.operation == kPairUpdate) {
      addProducts(task_.alpha.conjugatedIf(task_.routine->conjugates), mirrored(task_, task_.b),
                  mirrored(task_, task_.a));
    }
  }

  const Task& task_;
  int64_t edge_;
  const StepVisitor& visit_;
  Span rows_;
  Span cols_;
  Scalar beta_;
};

void forEachVectorStep(const Task& task, int64_t length, const StepVisitor& visit) {
  forEachPart({0, std::max(task.a.view.rows(), task.c.view.rows()) - 1}, length, [&](Span part) {
    Task step = task;
    for (const Role array : kArrays) step[array] = blockOf(task[array], part, {0, 0});
    visit(step);
  });
}

bool staysWhole(const Task& task, int64_t tileCells) {
  // No routine takes a block of a packed matrix in place. The vectors beside one are short anyway.
  const auto isPackedOnDevice = [&](Role array) {
    return task[array].isOnDevice && task[array].format == Format::kPacked;
  };
  const auto fits = [&](Role array) {
    return task[array].isOnDevice || compactBytes(task[array]) <= tileCells * task.type.bytes();
  };
  return std::ranges::all_of(kArrays, fits) || std::ranges::any_of(kArrays, isPackedOnDevice);
}

}  // namespace

bool isSequential(const Task& task) {
  if (task.routine->level > 1 || task.c.view.rows() <= 1) return false;
  if (task.c.view.stride[kRows] == 0) return true;
  return task.writesA() && (task.a.view.stride[kRows] == 0 || (task.a != task.c && share(task.a, task.c)));
}

void forEachStep(const Task& task, int64_t edge, const StepVisitor& visit) {
  const int64_t tileCells = edge * edge;
  if (isSequential(task)) return forEachVectorStep(task, 1, visit);
  if (staysWhole(task, tileCells)) return visit(task);
  if (task.routine->level == 1) return forEachVectorStep(task, tileCells, visit);
  const View& a = task.a.view;
  if (task.a.format == Format::kBand)
    edge = std::max(edge, tileCells / (diagonalsBelow(a) + diagonalsAbove(a) + 1));
  // A product in place starts with the rows that no others need, and a solve with those that need no others.
  const bool isBackwards = task.isTriangular() &&
                           (a.storedTriangle() == Triangle::kLower) == (task.operation == kTriangularProduct);
  forEachPart({0, task.c.view.cols() - 1}, edge, [&](Span cols) {
    forEachPart(
        rowsReached(task.c.view, cols), edge,
        [&](Span rows) { BlockSteps(task, edge, visit, rows, cols).visitAll(); }, isBackwards);
  });
}

}  // namespace glblas::dropin
