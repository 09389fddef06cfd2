#include "routines/reader.h"

#include <utility>

#include "core/text.h"

namespace glblas::routines {
namespace {

struct Choices {
  int count;
  const char* names;
};

constexpr Choices choicesOf(Role option) {
  switch (option) {
    case kSide:
      return {2, "GLBLAS_SIDE_LEFT or GLBLAS_SIDE_RIGHT"};
    case kUplo:
      return {2, "GLBLAS_FILL_MODE_LOWER or GLBLAS_FILL_MODE_UPPER"};
    case kDiag:
      return {2, "GLBLAS_DIAG_NON_UNIT or GLBLAS_DIAG_UNIT"};
    default:
      return {3, "GLBLAS_OP_N, GLBLAS_OP_T or GLBLAS_OP_C"};
  }
}

}  // namespace

std::string mustBeAtLeast(int64_t least) {
  return concat(", but must be at least ", least);
}

Task Reader::readTask() {
  const Routine& routine = arguments_.routine;
  if (routine.level > 1) {
    for (const Parameter& parameter : routine.signature.parameters()) check(parameter.role);
  }
  Task task{&routine, arguments_.type};
  if (has(kAlpha)) task.alpha = scalar(kAlpha);
  if (has(kBeta)) task.beta = scalar(kBeta);
  task.hasUnitDiagonal = (*this)[kDiag] == GLBLAS_DIAG_UNIT;
  routine.shapes(*this, task);
  task.isIdle = task.isIdle || (has(kResult) ? task.a : task.c).empty();
  return task;
}

void Reader::check(Role role) {
  if (isSize(role) || isStride(role)) requireAtLeast(role, 0);
  if (isOption(role) && ((*this)[role] < 0 || (*this)[role] >= choicesOf(role).count))
    rejectValue(role, concat(", but must be ", choicesOf(role).names));
}

void Reader::requireOwnTranspose(Role option) {
  const int64_t given = (*this)[option];
  if (!arguments_.type.isComplex() || given == GLBLAS_OP_N ||
      given == (conjugates() ? GLBLAS_OP_C : GLBLAS_OP_T))
    return;
  rejectValue(option, conjugates()
                          ? ", but must be GLBLAS_OP_N or GLBLAS_OP_C for a Hermitian matrix"
                          : ", but must be GLBLAS_OP_N or GLBLAS_OP_T for a complex symmetric matrix");
}

void Reader::requireAtLeast(Role role, int64_t least) {
  if ((*this)[role] < least) [[unlikely]]
    rejectValue(role, mustBeAtLeast(least));
}

void Reader::rejectValue(Role role, std::string_view rule) {
  reject(role, concat(arguments_.routine.signature[role].name, " is ", (*this)[role], rule));
}

void Reader::reject(Role role, const std::string& sentence) {
  const Signature& signature = arguments_.routine.signature;
  // Of two rules for one argument, the later is the narrower.
  if (!fault_ || signature.positionOf(role) <= signature.positionOf(fault_->role)) fault_ = {role, sentence};
}

Scalar Reader::scalar(Role role) const {
  std::array<char, kTexelBytes> bytes;
  const Parameter& parameter = arguments_.routine.signature[role];
  const NumberType type = parameter.typeIn(arguments_.type);
  arguments_.fetch(bytes.data(), valueOf(role).address, parameter, type);
  return Scalar::read(type, bytes.data());
}

std::array<Scalar, 5> Reader::param() const {
  const NumberType real = arguments_.type.real();
  std::array<char, 5 * kTexelBytes> bytes;
  arguments_.fetch(bytes.data(), valueOf(kParam).address, arguments_.routine.signature[kParam], real);
  const auto at = [&](int64_t index) { return Scalar::read(real, &bytes[real.bytesOf(index)]); };
  return {at(0), at(1), at(2), at(3), at(4)};
}

Array Reader::vector(Role array, int64_t length) {
  const Routine& routine = arguments_.routine;
  const int64_t increment = (*this)[stepOf(array)];
  if (increment == 0 && routine.level == 2) {
    rejectValue(stepOf(array), ", but must not be zero");
  } else if (increment == 0 && length > 1 && routine.writes(array)) {
    rejectValue(stepOf(array),
                concat(" with n = ", length,
                       ", but an output of more than one element needs an increment that is not zero"));
  }
  return placed(array,
                View::vector(arguments_.type, std::max<int64_t>(length, 0), length > 1 ? increment : 1));
}

Array Reader::general(Role array, int64_t rows, int64_t cols) {
  if (has(kKl)) return matrix(array, rows, cols, (*this)[kKl], (*this)[kKu]);
  return matrix(array, rows, cols, View::kNoLimit, View::kNoLimit);
}

Array Reader::triangle(Role array, int64_t order) {
  const bool isBand = arguments_.routine.signature.formatOf(array) == Format::kBand;
  const int64_t diagonals = isBand ? (*this)[kK] : View::kNoLimit;
  const bool isLower = (*this)[kUplo] == GLBLAS_FILL_MODE_LOWER;
  Array stored = matrix(array, order, order, isLower ? diagonals : 0, isLower ? 0 : diagonals);
  stored.view = stored.view.hermitianIf(conjugates());
  return stored;
}

Array Reader::op(Role option, const Array& stored) const {
  return stored.transposedIf((*this)[option] != GLBLAS_OP_N).conjugatedIf((*this)[option] == GLBLAS_OP_C);
}

Array Reader::op(Role option, Role array, int64_t rows, int64_t cols) {
  return (*this)[option] == GLBLAS_OP_N ? general(array, rows, cols) : op(option, general(array, cols, rows));
}

Array Reader::matrix(Role array, int64_t rows, int64_t cols, int64_t below, int64_t above) {
  if (arguments_.isRowMajor) {
    std::swap(rows, cols);
    std::swap(below, above);
  }
  const NumberType type = arguments_.type;
  const Format format = arguments_.routine.signature.formatOf(array);
  const int64_t leading = (*this)[stepOf(array)];
  View view;
  if (format == Format::kPacked) {
    view = View::packed(type, rows, above == 0 ? Triangle::kLower : Triangle::kUpper);
  } else if (format == Format::kBand) {
    requireAtLeast(stepOf(array), below + above + 1);
    view = View::band(type, rows, cols, below, above, leading);
  } else {
    requireAtLeast(stepOf(array), std::max<int64_t>(rows, 1));
    view = View::matrix(type, rows, cols, leading);
    view.minDiagonal = -above;
    view.maxDiagonal = below;
  }
  return arguments_.isRowMajor ? placed(array, view).transposed() : placed(array, view);
}

Array Reader::placed(Role array, const View& view) const {
  Array result{static_cast<char*>(const_cast<void*>(valueOf(array).address)), view,
               arguments_.routine.signature.formatOf(array)};
  if (has(kBatchCount)) {
    const int64_t count = (*this)[kBatchCount];
    result.view = view.repeated(kBatches, count, count > 1 ? (*this)[strideOf(array)] : 0);
  }
  return result;
}

}  // namespace glblas::routines
