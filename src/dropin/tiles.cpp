#include "dropin/tiles.h"

#include <utility>

#include "core/sizes.h"

namespace glblas::dropin {
namespace {

Range intersection(Range first, Range second) {
  return {std::max(first.first, second.first), std::min(first.end, second.end)};
}

template <class Visit>
void forEachPart(Range whole, int64_t length, const Visit& visit, bool isBackwards = false) {
  const int64_t parts = ceilDiv(whole.count(), length);
  for (int64_t part = 0; part < parts; ++part) {
    const int64_t first = whole.first + (isBackwards ? parts - 1 - part : part) * length;
    visit(Range{first, std::min(first + length, whole.end)});
  }
}

/// The steps for one block of c.
class BlockSteps {
 public:
  BlockSteps(const Task& task, int64_t edge, const StepVisitor& visit, Range rows, Range cols)
      : task_(task), edge_(edge), visit_(visit), rows_(rows), cols_(cols), beta_(task.beta) {}

  void visitAll() {
    const Operand& a = task_.a;
    switch (task_.operation) {
      case kProduct:
        // A band's products may each reach only some of the rows.
        if (a.storage == kBand) rescale();
        addProducts(task_.alpha, a, task_.b, {0, a.cols()});
        break;
      case kSymmetricProduct:
        onDiagonal(task_.alpha);
        addBesideDiagonal(task_.alpha, a, task_.b);
        addBesideDiagonal(task_.alpha, a.transposed(), task_.b);
        break;
      case kTriangularProduct:
        onDiagonal(task_.alpha);
        addBesideDiagonal(task_.alpha, a, task_.c);
        break;
      case kTriangularSolve:
        beta_ = task_.alpha;
        addBesideDiagonal(-1, a, task_.c);
        onDiagonal(std::exchange(beta_, 1));
        break;
      case kRankUpdate:
      case kPairUpdate:
        updateTriangle();
        break;
      default:
        rescale();
    }
  }

 private:
  /// Only the first step on the block applies the caller's beta.
  void emit(Operation operation, float alpha, const Operand& a, const Operand& b, Range rows) {
    visit_(
        {operation, alpha, a, b, std::exchange(beta_, 1), task_.c.block(rows, cols_), task_.hasUnitDiagonal});
  }

  void rescale() {
    if (beta_ != 1) emit(kRescale, 1, {}, {}, rows_);
  }

  void onDiagonal(float alpha) {
    emit(task_.operation, alpha, task_.a.block(rows_, rows_), task_.b.block(rows_, cols_), rows_);
  }

  /// Adds alpha a b over the columns `depth` of a, leaving out what lies beyond a's diagonals.
  void addProducts(float alpha, const Operand& a, const Operand& b, Range depth,
                   Operation operation = kProduct) {
    const Range reached{rows_.first - a.subdiagonals(), rows_.end + a.superdiagonals()};
    forEachPart(intersection(depth, reached), edge_, [&](Range part) {
      const Range rows = intersection(rows_, {part.first - a.superdiagonals(), part.end + a.subdiagonals()});
      emit(operation, alpha, a.block(rows, part), b.block(part, cols_), rows);
    });
  }

  void addBesideDiagonal(float alpha, const Operand& a, const Operand& b) {
    addProducts(alpha, a, b, {0, rows_.first});
    addProducts(alpha, a, b, {rows_.end, a.cols()});
  }

  void updateTriangle() {
    const Range depth{0, task_.a.cols()};
    const bool isOnDiagonal = rows_.first == cols_.first;
    addProducts(task_.alpha, task_.a, task_.b, depth, isOnDiagonal ? task_.operation : kProduct);
    if (!isOnDiagonal && task_.operation == kPairUpdate)
      addProducts(task_.alpha, task_.b.transposed(), task_.a.transposed(), depth);
  }

  const Task& task_;
  int64_t edge_;
  const StepVisitor& visit_;
  Range rows_;
  Range cols_;
  float beta_;
};

void forEachVectorStep(const Task& task, int64_t length, const StepVisitor& visit) {
  forEachPart({0, std::max(task.a.height, task.c.height)}, length, [&](Range part) {
    Task step = task;
    for (Operand* operand : {&step.a, &step.b, &step.c}) *operand = operand->block(part, {0, 1});
    visit(step);
  });
}

bool staysWhole(const Task& task, int64_t tileFloats) {
  const std::array operands{task.a, task.b, task.c};
  // No routine takes a block of a packed matrix in place. The vectors beside one are short anyway.
  const auto isPackedOnDevice = [](const Operand& operand) {
    return operand.isOnDevice && operand.storage == kPacked;
  };
  const auto fits = [&](const Operand& operand) {
    return operand.isOnDevice || operand.compactFloats() <= tileFloats;
  };
  return std::ranges::all_of(operands, fits) || std::ranges::any_of(operands, isPackedOnDevice);
}

}  // namespace

bool isSequential(const Task& task) {
  if (!task.isLevel1() || task.c.height <= 1) return false;
  if (task.c.rowStep == 0) return true;
  return task.writesA() && (task.a.rowStep == 0 || (task.a != task.c && mayShare(task.a, task.c)));
}

void forEachStep(const Task& task, int64_t edge, const StepVisitor& visit) {
  const int64_t tileFloats = edge * edge;
  if (task.operation == kNothing) return;
  if (isSequential(task)) return forEachVectorStep(task, 1, visit);
  if (staysWhole(task, tileFloats)) return visit(task);
  if (task.isLevel1()) return forEachVectorStep(task, tileFloats, visit);
  if (task.a.storage == kBand) edge = std::max(edge, tileFloats / (task.a.below + task.a.above + 1));
  // A product in place starts with the rows that no others need, and a solve with those that need no others.
  const bool isBackwards =
      task.isTriangular() && (task.a.superdiagonals() == 0) == (task.operation == kTriangularProduct);
  const Operand& c = task.c;
  forEachPart({0, c.cols()}, edge, [&](Range cols) {
    const Range held =
        intersection({0, c.rows()}, {cols.first - c.superdiagonals(), cols.end + c.subdiagonals()});
    forEachPart(
        held, edge, [&](Range rows) { BlockSteps(task, edge, visit, rows, cols).visitAll(); }, isBackwards);
  });
}

}  // namespace glblas::dropin
