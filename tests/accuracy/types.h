// The four types of element, and the routines that each has.
#pragma once

#include <cmath>
#include <map>
#include <optional>

#include "device.h"
#include "function.h"

namespace accuracy {

using DeviceFunction = Function<glblasStatus_t>;

#define GLBLAS_FUNCTION(name) ::accuracy::DeviceFunction("glblas" #name, glblas##name)

/// A routine apart from its type.
struct Operation {
  explicit Operation(const char* operationName, std::optional<DeviceFunction> exRoutine = {});

  std::string name;
  std::optional<DeviceFunction> ex;
};

#define OPERATION(name) ::accuracy::Operation(#name, GLBLAS_FUNCTION(name##Ex))

struct ElementType {
  const char* name;
  /// As BLAS's names have it.
  char letter;
  glblasDataType_t id;
  Encoding encoding;
  Encoding realEncoding;
  /// The largest relative error of one rounding.
  double roundoff;
  /// Normal numbers lie from 2^leastExponent to just under 2^(2 - leastExponent).
  int leastExponent;
  /// The typed routine of each operation that has one.
  std::map<std::string, DeviceFunction> routines;

  [[nodiscard]] bool isComplex() const { return encoding.parts == 2; }
  [[nodiscard]] bool hasDoubles() const { return realEncoding.bytes == sizeof(double); }
  [[nodiscard]] double leastSubnormal() const { return std::ldexp(2 * roundoff, leastExponent); }
  [[nodiscard]] double most() const { return std::ldexp(1 - roundoff, 2 - leastExponent); }
  /// The elements in a texel.
  [[nodiscard]] size_t lanes() const { return 16 / encoding.bytes; }
  /// Whether the operation has a typed routine.
  [[nodiscard]] bool names(const Operation& operation) const { return routines.contains(operation.name); }
  /// Whether it has any routine. If not, its Ex routine must refuse the type.
  [[nodiscard]] bool has(const Operation& operation) const;
  [[nodiscard]] DeviceFunction exRoutine(const Operation& operation) const {
    return operation.ex->withFirst(id);
  }
  [[nodiscard]] Image onHost(const Numbers& values) const { return Image::of(encoding, values); }
  [[nodiscard]] Buffer onDevice(const Numbers& values) const { return Buffer(onHost(values)); }
  /// Small integers, in both parts of a complex number.
  [[nodiscard]] Numbers integers(Random& random, size_t count) const;
  /// What asum, nrm2, iamax or iamin leaves at a host address.
  [[nodiscard]] double reduce(const std::string& operation, int n, const std::byte* x, int incx = 1) const;
  [[nodiscard]] double reduce(const std::string& operation, const Numbers& x) const {
    return reduce(operation, static_cast<int>(x.size()), onDevice(x).at(0));
  }
  /// Calls the typed routine, which must succeed.
  void call(const char* operation, const Arguments& arguments) const {
    must(routines.at(operation)(arguments));
  }
};

using ElementTypes = std::vector<std::reference_wrapper<const ElementType>>;

/// In the order of glblasDataType_t.
const std::vector<ElementType>& elementTypes();

/// Those that the device has and that GLBLAS_TEST_TYPES names: any of the letters sdcz, and all unless set.
ElementTypes testedTypes();

/// The complex ones among them.
ElementTypes testedComplexTypes();

}  // namespace accuracy
