#include "dropin/launch.h"

#include "core/error.h"
#include "dropin/system_blas.h"

namespace glblas::dropin {
namespace {

/// An operand as BLAS takes it.
struct Passed {
  float* data;
  int stride;
  int height;
  int width;
  glblasOperation_t op;
  glblasFillMode_t uplo;
  int diagonals;  ///< Of a triangular band.

  explicit Passed(const Operand& operand)
      : data(operand.data()),
        stride(operand.stride()),
        height(static_cast<int>(operand.height)),
        width(static_cast<int>(operand.width)),
        op(operand.isTransposed ? GLBLAS_OP_T : GLBLAS_OP_N),
        uplo(operand.above == 0 ? GLBLAS_FILL_MODE_LOWER : GLBLAS_FILL_MODE_UPPER),
        diagonals(operand.storage == kBand ? static_cast<int>(operand.below + operand.above) : 0) {}
};

/// The native routines take Fortran's arguments in Fortran's order, so one call serves both backends.
class Launch {
 public:
  Launch(const Task& step, Backend backend)
      : step_(step), backend_(backend), a_(step.a), b_(step.b), c_(step.c) {}

  [[nodiscard]] double run() const {
    switch (step_.operation) {
      case kDot:
        return reduce<float>(glblasSdot, b_.data, b_.stride);
      case kWideDot:
        return reduce<double>(glblasDsdot, b_.data, b_.stride);
      case kAsum:
        return reduce<float>(glblasSasum);
      case kNrm2:
        return reduce<float>(glblasSnrm2);
      case kIamax:
        return reduce<int>(glblasIsamax);
      case kProduct:
        product();
        break;
      case kSymmetricProduct:
        symmetricProduct();
        break;
      case kRankUpdate:
        rankUpdate();
        break;
      case kPairUpdate:
        pairUpdate();
        break;
      case kTriangularProduct:
      case kTriangularSolve:
        triangular(step_.operation == kTriangularSolve);
        break;
      case kRescale:
        rescale();
        break;
      default:
        elementwise();
    }
    return 0;
  }

 private:
  template <class... Parameters>
  void call(glblasStatus_t (*native)(Parameters...), const Routine& routine,
            std::type_identity_t<Parameters>... arguments) const {
    if (backend_ == Backend::kGl) {
      require(native(arguments...));
    } else {
      callSystem(routine, arguments...);
    }
  }

  template <class Result, class Native, class... Second>
  [[nodiscard]] double reduce(Native native, Second... second) const {
    Result result{};
    require(native(a_.height, &result, a_.data, a_.stride, second...));
    return result;
  }

  /// A transposed c means that a multiplies the stored c from the right.
  [[nodiscard]] glblasSideMode_t side() const {
    return step_.c.isTransposed ? GLBLAS_SIDE_RIGHT : GLBLAS_SIDE_LEFT;
  }
  [[nodiscard]] int depth() const { return static_cast<int>(step_.a.cols()); }

  void elementwise() const {
    const int n = c_.height;
    const auto& h = step_.rotation;
    if (step_.operation == kSwap) return call(glblasSswap, kSswap, n, a_.data, a_.stride, c_.data, c_.stride);
    if (step_.operation == kCopy) return call(glblasScopy, kScopy, n, a_.data, a_.stride, c_.data, c_.stride);
    if (step_.operation == kScal) return call(glblasSscal, kSscal, n, step_.alpha, c_.data, c_.stride);
    if (step_.operation == kRot)
      return call(glblasSrot, kSrot, n, a_.data, a_.stride, c_.data, c_.stride, h[0], h[1]);
    if (step_.operation == kRotm)
      return call(glblasSrotm, kSrotm, n, a_.data, a_.stride, c_.data, c_.stride, h.data());
    call(glblasSaxpy, kSaxpy, n, step_.alpha, a_.data, a_.stride, c_.data, c_.stride);
  }

  void product() const {
    const Task& s = step_;
    if (s.c.isTransposed) {
      const Task turned{kProduct, s.alpha, s.b.transposed(), s.a.transposed(), s.beta, s.c.transposed()};
      Launch(turned, backend_).product();
    } else if (s.a.storage == kBand) {
      call(glblasSgbmv, kSgbmv, a_.op, a_.height, a_.width, static_cast<int>(s.a.below),
           static_cast<int>(s.a.above), s.alpha, a_.data, a_.stride, b_.data, b_.stride, s.beta, c_.data,
           c_.stride);
    } else if (s.c.isVector()) {
      call(glblasSgemv, kSgemv, a_.op, a_.height, a_.width, s.alpha, a_.data, a_.stride, b_.data, b_.stride,
           s.beta, c_.data, c_.stride);
    } else if (s.a.isVector()) {
      call(glblasSger, kSger, c_.height, c_.width, s.alpha, a_.data, a_.stride, b_.data, b_.stride, c_.data,
           c_.stride);
    } else {
      call(glblasSgemm, kSgemm, a_.op, b_.op, c_.height, c_.width, depth(), s.alpha, a_.data, a_.stride,
           b_.data, b_.stride, s.beta, c_.data, c_.stride);
    }
  }

  void symmetricProduct() const {
    const auto multiply = [&](auto native, const Routine& routine, auto... upToA) {
      call(native, routine, upToA..., b_.data, b_.stride, step_.beta, c_.data, c_.stride);
    };
    const float alpha = step_.alpha;
    if (!step_.c.isVector()) {
      multiply(glblasSsymm, kSsymm, side(), a_.uplo, c_.height, c_.width, alpha, a_.data, a_.stride);
    } else if (step_.a.storage == kBand) {
      multiply(glblasSsbmv, kSsbmv, a_.uplo, a_.height, a_.diagonals, alpha, a_.data, a_.stride);
    } else if (step_.a.storage == kPacked) {
      multiply(glblasSspmv, kSspmv, a_.uplo, a_.height, alpha, a_.data);
    } else {
      multiply(glblasSsymv, kSsymv, a_.uplo, a_.height, alpha, a_.data, a_.stride);
    }
  }

  void rankUpdate() const {
    if (!step_.a.isVector()) {
      call(glblasSsyrk, kSsyrk, c_.uplo, a_.op, c_.height, depth(), step_.alpha, a_.data, a_.stride,
           step_.beta, c_.data, c_.stride);
    } else if (step_.c.storage == kPacked) {
      call(glblasSspr, kSspr, c_.uplo, c_.height, step_.alpha, a_.data, a_.stride, c_.data);
    } else {
      call(glblasSsyr, kSsyr, c_.uplo, c_.height, step_.alpha, a_.data, a_.stride, c_.data, c_.stride);
    }
  }

  void pairUpdate() const {
    if (!step_.a.isVector()) {
      call(glblasSsyr2k, kSsyr2k, c_.uplo, a_.op, c_.height, depth(), step_.alpha, a_.data, a_.stride,
           b_.data, b_.stride, step_.beta, c_.data, c_.stride);
    } else if (step_.c.storage == kPacked) {
      call(glblasSspr2, kSspr2, c_.uplo, c_.height, step_.alpha, a_.data, a_.stride, b_.data, b_.stride,
           c_.data);
    } else {
      call(glblasSsyr2, kSsyr2, c_.uplo, c_.height, step_.alpha, a_.data, a_.stride, b_.data, b_.stride,
           c_.data, c_.stride);
    }
  }

  void triangular(bool solves) const {
    const glblasDiagType_t diag = step_.hasUnitDiagonal ? GLBLAS_DIAG_UNIT : GLBLAS_DIAG_NON_UNIT;
    if (!step_.c.isVector()) {
      call(solves ? glblasStrsm : glblasStrmm, solves ? kStrsm : kStrmm, side(), a_.uplo,
           a_.op == c_.op ? GLBLAS_OP_N : GLBLAS_OP_T, diag, c_.height, c_.width, step_.alpha, a_.data,
           a_.stride, c_.data, c_.stride);
    } else if (step_.a.storage == kBand) {
      call(solves ? glblasStbsv : glblasStbmv, solves ? kStbsv : kStbmv, a_.uplo, a_.op, diag, a_.height,
           a_.diagonals, a_.data, a_.stride, c_.data, c_.stride);
    } else if (step_.a.storage == kPacked) {
      call(solves ? glblasStpsv : glblasStpmv, solves ? kStpsv : kStpmv, a_.uplo, a_.op, diag, a_.height,
           a_.data, c_.data, c_.stride);
    } else {
      call(solves ? glblasStrsv : glblasStrmv, solves ? kStrsv : kStrmv, a_.uplo, a_.op, diag, a_.height,
           a_.data, a_.stride, c_.data, c_.stride);
    }
  }

  /// A product of depth 0. Unlike scal, it does not read c when beta is 0.
  void rescale() const {
    if (step_.c.isTriangle()) {
      return call(glblasSsyrk, kSsyrk, c_.uplo, GLBLAS_OP_N, c_.height, 0, 0, nullptr, c_.height, step_.beta,
                  c_.data, c_.stride);
    }
    const bool isRow = step_.c.isVector() && c_.stride != 1;
    const int rows = isRow ? 1 : c_.height;
    call(glblasSgemm, kSgemm, GLBLAS_OP_N, GLBLAS_OP_N, rows, isRow ? c_.height : c_.width, 0, 0, nullptr,
         rows, nullptr, 1, step_.beta, c_.data, std::max(std::abs(c_.stride), rows));
  }

  const Task& step_;
  Backend backend_;
  Passed a_;
  Passed b_;
  Passed c_;
};

}  // namespace

double launch(const Task& step, Backend backend) {
  return Launch(step, backend).run();
}

void require(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) fail(status, glblasGetLastError());
}

}  // namespace glblas::dropin
