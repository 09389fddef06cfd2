// Owning C++20 types over <glblas.h>. Every failure is a glblas::Error. For a routine that has no function
// here, pass data() to the C one and its status to check().
#ifndef GLBLAS_HPP
#define GLBLAS_HPP

#include <glblas.h>

#include <array>
#include <climits>
#include <concepts>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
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
  /// Waits for this handle's calls so far.
  void sync() const { check(glblasSyncHandle(get())); }

 private:
  std::shared_ptr<void> handle_;
};

namespace detail {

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

template <auto Allocate, auto Free>
Owned<float, Free> allocate(const Handle& handle, int length) {
  void* memory = Allocate(handle.get(), static_cast<size_t>(length) * sizeof(float));
  if (memory == nullptr) check(GLBLAS_STATUS_ALLOC_FAILED);
  return {static_cast<float*>(memory), {handle}};
}

inline void requireEqual(const char* what, int found, int wanted) {
  if (found == wanted) return;
  throw Error(GLBLAS_STATUS_INVALID_VALUE, std::string("glblas: ") + what + " is " + std::to_string(found) +
                                               ", but must be " + std::to_string(wanted) + ".");
}

}  // namespace detail

/// Floats on the device. It can be moved and not copied. Each transfer takes a span of exactly its size.
class Vector {
 public:
  /// Holds zeros.
  Vector(const Handle& handle, detail::Length length)
      : memory_(detail::allocate<glblasMalloc, glblasFree>(handle, length)), size_(length) {}
  /// Holds a copy of the values.
  Vector(const Handle& handle, std::span<const float> values) : Vector(handle, values.size()) {
    upload(values);
  }

  /// The device address, which the host may add to but not read.
  [[nodiscard]] float* data() { return memory_.get(); }
  [[nodiscard]] const float* data() const { return memory_.get(); }
  /// The number of floats.
  [[nodiscard]] int size() const { return size_; }

  /// Replaces the contents.
  void upload(std::span<const float> values) {
    check(glblasMemcpy(data(), values.data(), bytesOf(values), glblasMemcpyHostToDevice));
  }
  /// Waits for the contents.
  void download(std::span<float> values) const {
    check(glblasMemcpy(values.data(), data(), bytesOf(values), glblasMemcpyDeviceToHost));
  }
  /// Waits for the contents, and gives them in new host memory.
  [[nodiscard]] std::vector<float> download() const {
    std::vector<float> values(static_cast<size_t>(size_));
    download(values);
    return values;
  }
  /// upload() that does not wait if the span is in a HostVector; see glblasMemcpyAsync.
  void uploadAsync(std::span<const float> values) {
    check(glblasMemcpyAsync(data(), values.data(), bytesOf(values), glblasMemcpyHostToDevice));
  }
  /// download() that does not wait if the span is in a HostVector; see glblasMemcpyAsync.
  void downloadAsync(std::span<float> values) const {
    check(glblasMemcpyAsync(values.data(), data(), bytesOf(values), glblasMemcpyDeviceToHost));
  }

 private:
  [[nodiscard]] size_t bytesOf(std::span<const float> values) const {
    detail::requireEqual("the size of the span", detail::Length(values.size()), size_);
    return values.size_bytes();
  }

  detail::Owned<float, glblasFree> memory_;
  int size_;
};

/// A column-major matrix with no padding, which is also the vector of its elements.
class Matrix : public Vector {
 public:
  /// Holds zeros.
  Matrix(const Handle& handle, detail::Length rowCount, detail::Length colCount)
      : Vector(handle, static_cast<long long>(rowCount) * colCount), rows_(rowCount), cols_(colCount) {}
  /// Holds a copy of the values, column after column.
  Matrix(const Handle& handle, detail::Length rowCount, detail::Length colCount,
         std::span<const float> values)
      : Matrix(handle, rowCount, colCount) {
    upload(values);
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

/// Floats from glblasMallocHost.
class HostVector {
 public:
  /// The contents are undefined.
  HostVector(const Handle& handle, detail::Length length)
      : memory_(detail::allocate<glblasMallocHost, glblasFreeHost>(handle, length)),
        size_(static_cast<size_t>(length)) {}

  /// The floats, for the host to read and write.
  [[nodiscard]] std::span<float> span() { return {memory_.get(), size_}; }

 private:
  detail::Owned<float, glblasFreeHost> memory_;
  size_t size_;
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
inline glblasArgument_t argument(const Vector& vector) {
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
  template <class... Arguments>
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
  template <class... Arguments>
  void into(void* result, detail::Length n, const Arguments&... arguments) const {
    const std::array<glblasArgument_t, sizeof...(Arguments)> list{detail::argument(arguments)...};
    check(glblasReductionLaunch(get(), n, result, static_cast<int>(list.size()), list.data()));
  }
  /// Combines n terms and waits for the result.
  template <class... Arguments>
  float operator()(detail::Length n, const Arguments&... arguments) const {
    float result = 0;
    into(&result, n, arguments...);
    return result;
  }
};

/// y += alpha x.
inline void axpy(float alpha, const Vector& x, Vector& y) {
  detail::requireEqual("the size of y", y.size(), x.size());
  check(glblasSaxpy(x.size(), alpha, x.data(), 1, y.data(), 1));
}

/// Waits for the dot product.
inline float dot(const Vector& x, const Vector& y) {
  detail::requireEqual("the size of y", y.size(), x.size());
  float result = 0;
  check(glblasSdot(x.size(), &result, x.data(), 1, y.data(), 1));
  return result;
}

/// y = alpha op(a) x + beta y.
inline void gemv(glblasOperation_t op, float alpha, const Matrix& a, const Vector& x, float beta, Vector& y) {
  detail::requireEqual("the size of x", x.size(), a.cols(op));
  detail::requireEqual("the size of y", y.size(), a.rows(op));
  check(glblasSgemv(op, a.rows(), a.cols(), alpha, a.data(), a.leading(), x.data(), 1, beta, y.data(), 1));
}

/// c = alpha opA(a) opB(b) + beta c.
inline void gemm(glblasOperation_t opA, glblasOperation_t opB, float alpha, const Matrix& a, const Matrix& b,
                 float beta, Matrix& c) {
  detail::requireEqual("the number of rows of op(b)", b.rows(opB), a.cols(opA));
  detail::requireEqual("the number of rows of c", c.rows(), a.rows(opA));
  detail::requireEqual("the number of columns of c", c.cols(), b.cols(opB));
  check(glblasSgemm(opA, opB, c.rows(), c.cols(), a.cols(opA), alpha, a.data(), a.leading(), b.data(),
                    b.leading(), beta, c.data(), c.leading()));
}

}  // namespace glblas::inline v1

#endif
