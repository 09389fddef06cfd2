#include "dropin/launch.h"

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
  for (const Binding& binding : bindings()) {
    if (binding.type == type && suits(binding.routine)) return binding;
  }
  fail(GLBLAS_STATUS_NOT_SUPPORTED, "BLAS has no routine for a part of this call");
}

/// Level 1 is cut into calls of the same routine. Otherwise the operation and the formats tell which it is.
const Binding& bindingFor(const Task& step) {
  return findBinding(step.type, [&](const Routine& routine) {
    const auto hasFormat = [&](Role array) {
      return routine.signature.formatOf(array) == step[array].format;
    };
    if (step.routine->level == 1) return &routine == step.routine;
    return routine.operation == step.operation && std::ranges::all_of(kArrays, hasFormat);
  });
}

/// c = beta c as a product of depth 0. Unlike scal, that does not read c when beta is 0.
Task asEmptyProduct(Task step) {
  View& c = (step.c = stored(step.c)).view;
  if (step.c.format == Format::kVector) {
    const int64_t increment = std::max<int64_t>(std::abs(c.stride[kRows]), 1);
    c = View::matrix(step.type, 1, c.rows(), increment).in(nullptr, c.span().first);
    if (increment == 1) c = View::matrix(step.type, c.cols(), 1, c.cols()).in(nullptr, c.offset);
  }
  step.operation = isTriangle(c) ? kRankUpdate : kProduct;
  step.a = {.view = View::matrix(step.type, c.rows(), 0, c.rows())};
  step.b = {.view = View::matrix(step.type, 0, c.cols(), 1)};
  step.a.format = step.b.format = step.c.format = Format::kDense;
  return step;
}

/// A general product has no side, so it is turned until c is as stored.
Task asCallable(Task step) {
  if (step.routine->level > 1 && step.a.empty()) return asEmptyProduct(step);
  if (step.operation != kProduct || !step.c.isTransposed) return step;
  step.a = std::exchange(step.b, step.a.transposed()).transposed();
  step.c = step.c.transposed();
  return step;
}

/// The inverse of routines::Reader: the arguments that describe a step.
class Writer {
 public:
  Writer(const Task& step, const Routine& routine) : step_(step), routine_(routine) {}

  Value operator()(Role role) {
    if (isArray(role)) return addressOf(step_[role]);
    if (role >= kStepOfA && role <= kStepOfC) return incrementOrLeading(step_[kArrays[role - kStepOfA]]);
    if (isScalar(role)) return (role == kAlpha ? step_.alpha : step_.beta).words().data();
    if (role == kParam) return fullRotation();
    if (role == kResult) return &result_;
    return isOption(role) ? option(role) : size(role);
  }

  [[nodiscard]] double result() const {
    if (routine_.result == Result::kIndex) return result_[0];
    return Scalar::read(routine_.resultType(step_.type), &result_).real();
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

  const void* fullRotation() {
    uint32_t* next = param_.data();
    for (const Scalar& entry : {Scalar(-1).as(step_.type), step_.alpha, step_.gamma, step_.beta, step_.delta})
      next = std::ranges::copy(entry.words(), next).out;
    return &param_;
  }

  const Task& step_;
  const Routine& routine_;
  alignas(double) std::array<int, kTexelWords> result_{};
  alignas(double) std::array<uint32_t, 5 * kTexelWords> param_;
};

/// In whichever interface the system's BLAS has.
void launchOnCpu(const Binding& binding, const Values& values) {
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

double launch(const Task& step, Backend backend) {
  const Task callable = asCallable(step);
  const Binding& binding = bindingFor(callable);
  Writer writer(callable, binding.routine);
  Values values;
  for (const Parameter& parameter : binding.routine.signature.parameters())
    values.add(writer(parameter.role));
  if (backend == Backend::kGl) {
    require(binding.callNative(step.type, values.begin()));
  } else {
    launchOnCpu(binding, values);
  }
  return writer.result();
}

void launchAsItIs(const Routine& routine, NumberType type, std::span<const Value> values) {
  require(findBinding(type, [&](const Routine& other) {
            return &other == &routine;
          }).callNative(type, values.data()));
}

void require(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) fail(status, glblasGetLastError());
}

}  // namespace glblas::dropin
