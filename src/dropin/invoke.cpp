#include "dropin/invoke.h"

#include "core/error.h"
#include "core/small_list.h"
#include "dropin/arrays.h"
#include "dropin/bindings.h"

namespace glblas::dropin {
namespace {

using enum Operation;
using Values = SmallList<Value, Signature::kMostParameters>;

template <class Predicate>
const Binding& findBinding(NumberType type, const Predicate& suits) {
  for (const Binding& binding : bindings(type)) {
    if (suits(binding.routine)) return binding;
  }
  fail(GLBLAS_STATUS_NOT_SUPPORTED, "BLAS has no routine for a part of this call");
}

const Binding& bindingFor(const Routine& routine, NumberType type) {
  return findBinding(type, [&](const Routine& other) { return &other == &routine; });
}

/// Level 1 is cut into calls of the same routine. Otherwise the operation, the formats and the kind of
/// transpose tell which it is.
const Binding& bindingFor(const Task& step) {
  if (step.routine->level == 1) return bindingFor(*step.routine, step.type);
  const bool isOuterProduct = step.operation == kProduct && step.a.format == Format::kVector;
  const bool conjugates =
      step.operation == kProduct ? isOuterProduct && step.b.view.isConjugated : step.routine->conjugates;
  return findBinding(step.type, [&](const Routine& routine) {
    const auto hasFormat = [&](Role array) {
      return routine.signature.formatOf(array) == step[array].format;
    };
    return routine.operation == step.operation && routine.conjugates == conjugates &&
           std::ranges::all_of(kArrays, hasFormat);
  });
}

/// The inverse of routines::Reader: the arguments that describe a step.
class Writer {
 public:
  Writer(const Task& step, const Routine& routine) : step_(step), routine_(routine) {}

  Value operator()(Role role) {
    if (isArray(role)) return addressOf(step_[role]);
    if (role >= kStepOfA && role <= kStepOfC) return incrementOrLeading(step_[kArrays[role - kStepOfA]]);
    if (isScalar(role)) return scalar(role);
    if (role == kParam) return fullRotation();
    if (role == kResult) return &result_;
    return isOption(role) ? option(role) : size(role);
  }

  [[nodiscard]] Number result() const {
    if (routine_.result == Result::kIndex) return result_[0];
    return routine_.has(kResult) ? numberAt(routine_.resultType(step_.type), &result_) : 0;
  }

 private:
  static char* addressOf(const Array& array) {
    return array.empty() ? nullptr : array.address + array.view.type.bytesOf(extentOf(array).first);
  }

  static int64_t incrementOrLeading(const Array& array) {
    const View view = stored(array).view;
    if (array.format == Format::kVector) return view.rows() > 1 ? view.stride[kRows] : 1;
    return view.stride[kCols] + (array.format == Format::kBand ? 1 : 0);
  }

  /// The one that may be a triangle or a band.
  [[nodiscard]] View specialMatrix() const {
    return stored(step_.updatesTriangle() || step_.a.format == Format::kVector ? step_.c : step_.a).view;
  }

  [[nodiscard]] int option(Role role) const {
    // A transposed c means that a multiplies the stored c from the right.
    const bool isOnRight = routine_.has(kSide) && step_.c.isTransposed;
    if (role == kSide) return isOnRight ? GLBLAS_SIDE_RIGHT : GLBLAS_SIDE_LEFT;
    if (role == kDiag) return step_.hasUnitDiagonal ? GLBLAS_DIAG_UNIT : GLBLAS_DIAG_NON_UNIT;
    if (role == kUplo)
      return specialMatrix().storedTriangle() == Triangle::kLower ? GLBLAS_FILL_MODE_LOWER
                                                                  : GLBLAS_FILL_MODE_UPPER;
    const Array& array = role == kTransA ? step_.a : step_.b;
    return array.isTransposed == isOnRight ? GLBLAS_OP_N
           : array.view.isConjugated       ? GLBLAS_OP_C
                                           : GLBLAS_OP_T;
  }

  [[nodiscard]] int64_t size(Role role) const {
    if (routine_.level == 1) return std::max(step_.a.view.rows(), step_.c.view.rows());
    const View matrix = routine_.level == 2 ? specialMatrix() : stored(step_.c).view;
    if (role == kM || role == kN) return role == kM ? matrix.rows() : matrix.cols();
    if (routine_.level == 3) return step_.a.view.cols();
    return (role == kKu ? 0 : diagonalsBelow(matrix)) + (role == kKl ? 0 : diagonalsAbove(matrix));
  }

  /// Appends it to those that the arguments point to.
  const void* keep(const Scalar& scalar, NumberType type) {
    uint32_t* start = next_;
    const Scalar converted = scalar.as(type);
    next_ = std::ranges::copy(converted.words(), start).out;
    return start;
  }

  const void* scalar(Role role) {
    return keep(role == kAlpha ? step_.alpha : step_.beta, routine_.signature[role].typeIn(step_.type));
  }

  const void* fullRotation() {
    const void* flag = keep(-1, step_.type);
    for (const Scalar& entry : {step_.alpha, step_.gamma, step_.beta, step_.delta}) keep(entry, step_.type);
    return flag;
  }

  const Task& step_;
  const Routine& routine_;
  alignas(double) std::array<int, kTexelWords> result_{};
  alignas(double) std::array<uint32_t, 5 * kTexelWords> scalars_;
  uint32_t* next_ = scalars_.data();
};

/// In whichever interface the system's BLAS has.
void invokeOnCpu(const Binding& binding, const Values& values) {
  const Routine& routine = binding.routine;
  // Fortran's arguments, and then the length of each option. A function ignores those that it does not take.
  std::array<Value, Signature::kMostParameters> fortran;
  fortran.fill(1);
  Values cblas;
  if (takesLayout(routine, kCblas)) cblas.add(kColMajor);
  for (size_t index = 0; index < values.size(); ++index) {
    const Role role = routine.signature.parameters()[index].role;
    const auto choice = static_cast<size_t>(values[index].integer);
    fortran[index] = isOption(role)    ? &spellingsOf(role).letters[choice]
                     : isAddress(role) ? values[index].address
                                       : &values[index];
    cblas.add(isOption(role) ? spellingsOf(role).values.at(choice) : values[index]);
  }
  if (void* function = findSystem({routine, binding.type, kFortran}))
    return std::apply([&](auto... all) { callFunction<void>(function, kFortran, all.address...); }, fortran);
  void* function = findSystem({routine, binding.type, kCblas});
  if (function == nullptr)
    fail(GLBLAS_STATUS_NOT_SUPPORTED, "the system's BLAS has no ", routine.nameFor(binding.type));
  binding.callCblas(function, cblas.begin());
}

}  // namespace

Number invoke(const Task& step, Backend backend) {
  const Binding& binding = bindingFor(step);
  Writer writer(step, binding.routine);
  Values values;
  for (const Parameter& parameter : binding.routine.signature.parameters())
    values.add(writer(parameter.role));
  if (backend == Backend::kGl) {
    require(binding.callNative(step.type, values.begin()));
  } else {
    invokeOnCpu(binding, values);
  }
  return writer.result();
}

bool routineConjugates(const Task& step, Role vector) {
  const Routine& routine = bindingFor(step).routine;
  return routine.conjugates && (routine.level == 1 ? vector == kA : step[vector].isTransposed);
}

void invokeAsItIs(const Routine& routine, NumberType type, std::span<const Value> values) {
  require(bindingFor(routine, type).callNative(type, values.data()));
}

void require(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) fail(status, glblasGetLastError());
}

}  // namespace glblas::dropin
