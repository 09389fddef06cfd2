#include "dropin/task.h"

#include "dropin/scalars.h"

namespace glblas::dropin {
namespace {

/// Makes operands of the arguments, as the routine sees them in either layout.
class OperandReader {
 public:
  explicit OperandReader(Arguments& arguments) : arguments_(arguments) {}

  Operand vector(Parameter array, int64_t length) {
    const int increment = arguments_[array == kX ? kIncx : kIncy];
    return placed(array, Operand::at(kVector, arguments_.array(array), increment, length));
  }

  /// op(array), which is rows x cols.
  Operand dense(Parameter array, int64_t rows, int64_t cols, Parameter option = kNone) {
    if (transposes(option)) std::swap(rows, cols);
    return matrix(array, kDense, rows, cols).transposedIf(transposes(option));
  }

  Operand triangle(Parameter array, int64_t order) {
    const Storage storage = arguments_.routine().storage;
    const int64_t diagonals = storage == kBand ? arguments_[kK] : Operand::kAllDiagonals;
    const bool isLower = arguments_[kUplo] == kLower;
    return matrix(array, storage, order, order, isLower ? diagonals : 0, isLower ? 0 : diagonals);
  }

  Operand matrix(Parameter array, Storage storage, int64_t rows, int64_t cols,
                 int64_t below = Operand::kAllDiagonals, int64_t above = Operand::kAllDiagonals) {
    if (arguments_.isRowMajor()) {
      std::swap(rows, cols);
      std::swap(below, above);
    }
    const auto leading = static_cast<Parameter>(kLda + (array - kA));
    const int64_t least = storage == kBand ? below + above + 1 : std::max<int64_t>(rows, 1);
    if (storage != kPacked && arguments_[leading] < least) arguments_.reject(leading);
    const Operand stored =
        Operand::at(storage, arguments_.array(array), arguments_[leading], rows, cols, below, above);
    return placed(array, stored).transposedIf(arguments_.isRowMajor());
  }

  [[nodiscard]] bool transposes(Parameter option) const { return arguments_[option] > kNoTrans; }

 private:
  [[nodiscard]] Operand placed(Parameter array, Operand operand) const {
    operand.isOnDevice = arguments_.isOnDevice(array);
    return operand;
  }

  Arguments& arguments_;
};

/// Netlib takes any flag: -2 is the identity, and otherwise its sign decides.
float rotationFlag(float flag) {
  if (flag == -2 || flag == 0) return flag;
  return flag < 0 ? -1 : 1;
}

void readLevel1(Task& task, Arguments& arguments) {
  OperandReader read(arguments);
  const Operation operation = task.operation;
  const int n = arguments[kN];
  const bool needsPositiveIncrement = operation == kScal || operation == kAsum || operation == kIamax;
  if (n <= 0 || (needsPositiveIncrement && arguments[kIncx] <= 0) ||
      (operation == kAxpy && task.alpha == 0)) {
    task.operation = kNothing;
    return;
  }
  (operation == kScal ? task.c : task.a) = read.vector(kX, n);
  if (arguments.routine().has(kY)) (operation >= kDot ? task.b : task.c) = read.vector(kY, n);
  task.rotation = {task.alpha, task.beta};
  task.beta = operation == kCopy ? 0 : 1;
  if (operation == kCopy && task.c.rowStep == 0) {
    task.a = task.a.block({n - 1, n}, {0, 1});
    task.c = task.c.block({n - 1, n}, {0, 1});
  }
  if (operation == kRotm) {
    copyScalars(task.rotation.data(), arguments.array(kParam), task.rotation.size());
    task.rotation[0] = rotationFlag(task.rotation[0]);
  }
}

void readLevel2(Task& task, Arguments& arguments) {
  OperandReader read(arguments);
  const Routine& routine = arguments.routine();
  const int n = arguments[kN];
  const int m = routine.has(kM) ? arguments[kM] : n;
  Operand matrix;
  if (routine.has(kUplo)) {
    matrix = read.triangle(kA, n);
  } else if (routine.has(kKl)) {
    matrix = read.matrix(kA, kBand, m, n, arguments[kKl], arguments[kKu]);
  } else {
    matrix = read.dense(kA, m, n);
  }
  matrix = matrix.transposedIf(read.transposes(kTransA));
  if (task.isTriangular()) {
    task.a = matrix;
    task.c = read.vector(kX, n);
  } else if (routine.has(kBeta)) {
    task.a = matrix;
    task.b = read.vector(kX, matrix.cols());
    // As in Netlib, an empty matrix leaves y unscaled.
    task.c = read.vector(kY, matrix.empty() ? 0 : matrix.rows());
  } else {
    task.a = read.vector(kX, m);
    task.b = read.vector(routine.has(kY) ? kY : kX, n).transposed();
    task.c = matrix;
  }
}

void readLevel3(Task& task, Arguments& arguments) {
  OperandReader read(arguments);
  const int m = arguments[kM];
  const int n = arguments[kN];
  const int k = arguments[kK];
  if (task.operation == kProduct) {
    task.a = read.dense(kA, m, k, kTransA);
    task.b = read.dense(kB, k, n, kTransB);
    task.c = read.dense(kC, m, n);
  } else if (task.updatesTriangle()) {
    task.a = read.dense(kA, n, k, kTransA);
    task.b = read.dense(arguments.routine().has(kB) ? kB : kA, n, k, kTransA).transposed();
    task.c = read.triangle(kC, n);
  } else {
    const bool onRight = arguments[kSide] == kRight;
    task.a = read.triangle(kA, onRight ? n : m).transposedIf(read.transposes(kTransA) != onRight);
    if (!task.isTriangular()) task.b = read.dense(kB, m, n).transposedIf(onRight);
    task.c = read.dense(task.isTriangular() ? kB : kC, m, n).transposedIf(onRight);
  }
}

}  // namespace

Task taskOf(Arguments& arguments) {
  const Routine& routine = arguments.routine();
  Task task{.operation = routine.operation,
            .alpha = arguments.scalar(kAlpha, 1),
            .beta = arguments.scalar(kBeta, 1),
            .hasUnitDiagonal = arguments[kDiag] == kUnit};
  if (routine.level == 1) {
    readLevel1(task, arguments);
    return task;
  }
  (routine.level == 2 ? readLevel2 : readLevel3)(task, arguments);
  if (task.c.empty()) return {};
  if (task.alpha != 0 && !task.a.empty()) return task;
  const float beta = task.isTriangular() ? 0 : task.beta;
  return beta == 1 ? Task{} : Task{.operation = kRescale, .beta = beta, .c = task.c};
}

}  // namespace glblas::dropin
