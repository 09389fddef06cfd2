// Owning C++20 types over <glblas.h>. Every failure is a glblas::Error. For a routine that has no function
// here, pass data() to the C one and its status to check().
#ifndef GLBLAS_HPP
#define GLBLAS_HPP

#include <glblas.h>

#include <array>
#include <climits>
#include <complex>
#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

// The library's own classes have some of the same names.
namespace glblas::inline v1 {

/// A failed call. what() is the sentence that names the cause.
class Error : public std::runtime_error {
 public:
  Error(glblasStatus_t status, const std::string& sentence) : std::runtime_error(sentence), status_(status) {}
  /// What the C interface returned.
  [[nodiscard]] glblasStatus_t status() const { return status_; }

 private:
  glblasStatus_t status_;
};

/// Throws unless the C call that gave this status succeeded.
inline void check(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) throw Error(status, glblasGetLastError());
}

/// Describes every device. Throws if there is none.
inline std::vector<glblasDeviceInfo_t> devices() {
  int count = 0;
  check(glblasGetDeviceCount(&count));
  std::vector<glblasDeviceInfo_t> infos;
  for (int index = 0; index < count; ++index) check(glblasGetDeviceInfo(index, &infos.emplace_back()));
  return infos;
}

/// An open device. Copies share it, and it closes when they and everything made from them have gone.
class Handle {
 public:
  /// Opens the device that the options or the environment name, or the default one.
  explicit Handle(const glblasOptions_t& options = {}) {
    glblasHandle_t handle = nullptr;
    check(glblasCreateWithOptions(&handle, &options));
    handle_.reset(handle, glblasDestroy);
  }

  /// The value for the C interface.
  [[nodiscard]] glblasHandle_t get() const { return handle_.get(); }
  /// Describes the device.
  [[nodiscard]] glblasDeviceInfo_t info() const {
    glblasDeviceInfo_t found{};
    check(glblasGetHandleInfo(get(), &found));
    return found;
  }
  /// Whether the device computes in this type. After false, glblasGetLastError() says why not.
  [[nodiscard]] bool supports(glblasDataType_t type) const { return glblasSupportsType(get(), type) != 0; }
  /// Waits for this handle's calls so far.
  void sync() const { check(glblasSyncHandle(get())); }

 private:
  std::shared_ptr<void> handle_;
};

namespace detail {

template <class T>
concept Element = std::same_as<T, float> || std::same_as<T, double> || std::same_as<T, std::complex<float>> ||
                  std::same_as<T, std::complex<double>>;

template <auto Free>
struct Release {
  Handle keptOpen;
  template <class Object>
  void operator()(Object* object) const {
    Free(object);
  }
};

template <class Object, auto Free>
using Owned = std::unique_ptr<Object, Release<Free>>;

template <auto Create, auto Destroy, class Object, class... Arguments>
Owned<Object, Destroy> create(const Handle& handle, Arguments... arguments) {
  Object* object = nullptr;
  check(Create(handle.get(), &object, arguments...));
  return {object, {handle}};
}

/// An int made from any integer that is a valid size, so that a size_t is checked and never truncated.
class Length {
 public:
  template <std::integral Integer>
  Length(Integer count) : count_(static_cast<int>(count)) {
    if (count >= 0 && static_cast<unsigned long long>(count) <= INT_MAX) return;
    throw Error(GLBLAS_STATUS_INVALID_VALUE,
                "glblas: a size is " + std::to_string(count) + ", but must be from 0 to 2147483647.");
  }
  operator int() const { return count_; }

 private:
  int count_;
};

template <class T, auto Allocate, auto Free>
Owned<T, Free> allocate(const Handle& handle, int length) {
  // A size that would wrap round in a 32-bit size_t must be refused.
  const auto count = static_cast<size_t>(length);
  void* memory = Allocate(handle.get(), count > SIZE_MAX / sizeof(T) ? SIZE_MAX : count * sizeof(T));
  if (memory == nullptr) check(GLBLAS_STATUS_ALLOC_FAILED);
  return {static_cast<T*>(memory), {handle}};
}

inline void requireEqual(const char* what, int found, int wanted) {
  if (found == wanted) return;
  throw Error(GLBLAS_STATUS_INVALID_VALUE, std::string("glblas: ") + what + " is " + std::to_string(found) +
                                               ", but must be " + std::to_string(wanted) + ".");
}

}  // namespace detail

/// The code of a type of element: float, double, std::complex<float> or std::complex<double>.
template <detail::Element T>
inline constexpr glblasDataType_t kDataTypeOf = std::same_as<T, float>                 ? GLBLAS_R_32F
                                                : std::same_as<T, double>              ? GLBLAS_R_64F
                                                : std::same_as<T, std::complex<float>> ? GLBLAS_C_32F
                                                                                       : GLBLAS_C_64F;

/// Elements on the device. It can be moved and not copied. Each transfer takes a span of exactly its size.
template <detail::Element T>
class VectorOf {
 public:
  /// Holds zeros.
  VectorOf(const Handle& handle, detail::Length length)
      : memory_(detail::allocate<T, glblasMalloc, glblasFree>(handle, length)), size_(length) {}
  /// Holds a copy of the values.
  VectorOf(const Handle& handle, std::span<const T> values) : VectorOf(handle, values.size()) {
    upload(values);
  }

  /// The device address, which the host may add to but not read.
  [[nodiscard]] T* data() { return memory_.get(); }
  [[nodiscard]] const T* data() const { return memory_.get(); }
  /// The number of elements.
  [[nodiscard]] int size() const { return size_; }

  /// Replaces the contents.
  void upload(std::span<const T> values) {
    check(glblasMemcpy(data(), values.data(), bytesOf(values), glblasMemcpyHostToDevice));
  }
  /// Waits for the contents.
  void download(std::span<T> values) const {
    check(glblasMemcpy(values.data(), data(), bytesOf(values), glblasMemcpyDeviceToHost));
  }
  /// Waits for the contents, and gives them in new host memory.
  [[nodiscard]] std::vector<T> download() const {
    std::vector<T> values(static_cast<size_t>(size_));
    download(values);
    return values;
  }
  /// upload() that does not wait if the span is in a host vector; see glblasMemcpyAsync.
  void uploadAsync(std::span<const T> values) {
    check(glblasMemcpyAsync(data(), values.data(), bytesOf(values), glblasMemcpyHostToDevice));
  }
  /// download() that does not wait if the span is in a host vector; see glblasMemcpyAsync.
  void downloadAsync(std::span<T> values) const {
    check(glblasMemcpyAsync(values.data(), data(), bytesOf(values), glblasMemcpyDeviceToHost));
  }

 private:
  [[nodiscard]] size_t bytesOf(std::span<const T> values) const {
    detail::requireEqual("the size of the span", detail::Length(values.size()), size_);
    return values.size_bytes();
  }

  detail::Owned<T, glblasFree> memory_;
  int size_;
};

/// Floats on the device.
class Vector : public VectorOf<float> {
 public:
  using VectorOf::VectorOf;
};

namespace detail {

/// So that a Matrix is a Vector.
template <class T>
using VectorFor = std::conditional_t<std::same_as<T, float>, Vector, VectorOf<T>>;

}  // namespace detail

/// A column-major matrix with no padding, which is also the vector of its elements.
template <detail::Element T>
class MatrixOf : public detail::VectorFor<T> {
 public:
  /// Holds zeros.
  MatrixOf(const Handle& handle, detail::Length rowCount, detail::Length colCount)
      : detail::VectorFor<T>(handle, static_cast<long long>(rowCount) * colCount),
        rows_(rowCount),
        cols_(colCount) {}
  /// Holds a copy of the values, column after column.
  MatrixOf(const Handle& handle, detail::Length rowCount, detail::Length colCount, std::span<const T> values)
      : MatrixOf(handle, rowCount, colCount) {
    this->upload(values);
  }

  /// The rows of the matrix, or of its transpose.
  [[nodiscard]] int rows(glblasOperation_t op = GLBLAS_OP_N) const {
    return op == GLBLAS_OP_N ? rows_ : cols_;
  }
  /// The columns of the matrix, or of its transpose.
  [[nodiscard]] int cols(glblasOperation_t op = GLBLAS_OP_N) const {
    return op == GLBLAS_OP_N ? cols_ : rows_;
  }
  /// The leading dimension for the C interface.
  [[nodiscard]] int leading() const { return rows_ > 0 ? rows_ : 1; }

 private:
  int rows_;
  int cols_;
};

/// A matrix of floats.
class Matrix : public MatrixOf<float> {
 public:
  using MatrixOf::MatrixOf;
};

/// Elements from glblasMallocHost.
template <detail::Element T>
class HostVectorOf {
 public:
  /// The contents are undefined.
  HostVectorOf(const Handle& handle, detail::Length length)
      : memory_(detail::allocate<T, glblasMallocHost, glblasFreeHost>(handle, length)),
        size_(static_cast<size_t>(length)) {}

  /// The elements, for the host to read and write.
  [[nodiscard]] std::span<T> span() { return {memory_.get(), size_}; }

 private:
  detail::Owned<T, glblasFreeHost> memory_;
  size_t size_;
};

/// Floats from glblasMallocHost.
class HostVector : public HostVectorOf<float> {
 public:
  using HostVectorOf::HostVectorOf;
};

/// A point among a handle's calls.
class Event {
 public:
  /// It counts as done until it is recorded.
  explicit Event(const Handle& handle)
      : event_(detail::create<glblasEventCreate, glblasEventDestroy, glblasEvent>(handle)) {}

  /// The value for the C interface.
  [[nodiscard]] glblasEvent_t get() const { return event_.get(); }
  /// Places it after the handle's calls so far.
  void record() const { check(glblasEventRecord(get())); }
  /// Whether the calls before it have finished. It does not wait.
  [[nodiscard]] bool isDone() const {
    int done = 0;
    check(glblasEventQuery(get(), &done));
    return done != 0;
  }
  /// Waits for the calls before it.
  void wait() const { check(glblasEventSynchronize(get())); }
  /// Waits for both events, and gives the device's time between them.
  [[nodiscard]] float millisecondsSince(const Event& start) const {
    float milliseconds = 0;
    check(glblasEventElapsedTime(&milliseconds, start.get(), get()));
    return milliseconds;
  }

 private:
  detail::Owned<glblasEvent, glblasEventDestroy> event_;
};

namespace detail {

inline glblasArgument_t argument(const glblasArgument_t& value) {
  return value;
}
inline glblasArgument_t argument(const VectorOf<float>& vector) {
  return glblasArray(vector.data(), vector.size());
}
template <class Integer>
  requires std::integral<Integer> || std::is_enum_v<Integer>
glblasArgument_t argument(Integer value) {
  if (!std::in_range<int>(+value)) {
    throw Error(GLBLAS_STATUS_INVALID_VALUE,
                "glblas: an argument is " + std::to_string(+value) + ", but must fit an int.");
  }
  return glblasInt(static_cast<int>(value));
}
template <std::floating_point Real>
glblasArgument_t argument(Real value) {
  return glblasFloat(static_cast<float>(value));
}

/// Kernels compute in float, so a vector of another type is no argument.
template <class T>
concept Argument = requires(const T& value) { detail::argument(value); };

template <auto Create>
class Compiled {
 public:
  /// Compiles the source; see <glblas/kernel.h>.
  Compiled(const Handle& handle, const std::string& parameters, const std::string& source)
      : kernel_(
            create<Create, glblasKernelDestroy, glblasKernel>(handle, parameters.c_str(), source.c_str())) {}
  /// The value for the C interface.
  [[nodiscard]] glblasKernel_t get() const { return kernel_.get(); }

 private:
  Owned<glblasKernel, glblasKernelDestroy> kernel_;
};

}  // namespace detail

/// An element-wise kernel, made from a handle, a parameter list and a source. An argument is a Vector, a
/// Matrix, a float, an int, or glblasArray(address, length) for part of an allocation.
class Kernel : public detail::Compiled<glblasKernelCreate> {
 public:
  using Compiled::Compiled;

  /// Runs element(i) for i from 0 to n - 1.
  template <detail::Argument... Arguments>
  void operator()(detail::Length n, const Arguments&... arguments) const {
    const std::array<glblasArgument_t, sizeof...(Arguments)> list{detail::argument(arguments)...};
    check(glblasKernelLaunch(get(), n, static_cast<int>(list.size()), list.data()));
  }
};

/// A reduction, made and given arguments like a Kernel.
class Reduction : public detail::Compiled<glblasReductionCreate> {
 public:
  using Compiled::Compiled;

  /// Combines n terms into `result`: a device address, with no wait, or a host address.
  template <detail::Argument... Arguments>
  void into(void* result, detail::Length n, const Arguments&... arguments) const {
    const std::array<glblasArgument_t, sizeof...(Arguments)> list{detail::argument(arguments)...};
    check(glblasReductionLaunch(get(), n, result, static_cast<int>(list.size()), list.data()));
  }
  /// Combines n terms and waits for the result.
  template <detail::Argument... Arguments>
  float operator()(detail::Length n, const Arguments&... arguments) const {
    float result = 0;
    into(&result, n, arguments...);
    return result;
  }
};

namespace detail {

template <auto Dot, class T>
T dotBy(const VectorOf<T>& x, const VectorOf<T>& y) {
  requireEqual("the size of y", y.size(), x.size());
  T result = 0;
  check(Dot(kDataTypeOf<T>, x.size(), &result, x.data(), 1, y.data(), 1));
  return result;
}

}  // namespace detail

/// y += alpha x.
template <class T>
void axpy(std::type_identity_t<T> alpha, const VectorOf<T>& x, VectorOf<T>& y) {
  detail::requireEqual("the size of y", y.size(), x.size());
  check(glblasAxpyEx(kDataTypeOf<T>, x.size(), &alpha, x.data(), 1, y.data(), 1));
}

/// Waits for the sum of x[i] y[i].
template <class T>
T dot(const VectorOf<T>& x, const VectorOf<T>& y) {
  return detail::dotBy<glblasDotEx>(x, y);
}

/// Waits for the sum of conj(x[i]) y[i].
template <class T>
T dotc(const VectorOf<T>& x, const VectorOf<T>& y) {
  return detail::dotBy<glblasDotcEx>(x, y);
}

/// y = alpha op(a) x + beta y.
template <class T>
void gemv(glblasOperation_t op, std::type_identity_t<T> alpha, const MatrixOf<T>& a, const VectorOf<T>& x,
          std::type_identity_t<T> beta, VectorOf<T>& y) {
  detail::requireEqual("the size of x", x.size(), a.cols(op));
  detail::requireEqual("the size of y", y.size(), a.rows(op));
  check(glblasGemvEx(kDataTypeOf<T>, op, a.rows(), a.cols(), &alpha, a.data(), a.leading(), x.data(), 1,
                     &beta, y.data(), 1));
}

/// c = alpha opA(a) opB(b) + beta c.
template <class T>
void gemm(glblasOperation_t opA, glblasOperation_t opB, std::type_identity_t<T> alpha, const MatrixOf<T>& a,
          const MatrixOf<T>& b, std::type_identity_t<T> beta, MatrixOf<T>& c) {
  detail::requireEqual("the number of rows of op(b)", b.rows(opB), a.cols(opA));
  detail::requireEqual("the number of rows of c", c.rows(), a.rows(opA));
  detail::requireEqual("the number of columns of c", c.cols(), b.cols(opB));
  check(glblasGemmEx(kDataTypeOf<T>, opA, opB, c.rows(), c.cols(), a.cols(opA), &alpha, a.data(), a.leading(),
                     b.data(), b.leading(), &beta, c.data(), c.leading()));
}

// For float, an operand may also be a braced list or anything else that converts, as no template allows.
inline void axpy(float alpha, const Vector& x, Vector& y) {
  axpy<float>(alpha, x, y);
}
inline float dot(const Vector& x, const Vector& y) {
  return dot<float>(x, y);
}
inline void gemv(glblasOperation_t op, float alpha, const Matrix& a, const Vector& x, float beta, Vector& y) {
  gemv<float>(op, alpha, a, x, beta, y);
}
inline void gemm(glblasOperation_t opA, glblasOperation_t opB, float alpha, const Matrix& a, const Matrix& b,
                 float beta, Matrix& c) {
  gemm<float>(opA, opB, alpha, a, b, beta, c);
}

}  // namespace glblas::inline v1

#endif
