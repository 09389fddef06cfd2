// The four types of element, and the routines that each has.
#pragma once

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
  /// The typed routine of each operation that has one.
  std::map<std::string, DeviceFunction> routines;

  [[nodiscard]] bool isComplex() const { return encoding.parts == 2; }
  [[nodiscard]] bool hasDoubles() const { return realEncoding.bytes == sizeof(double); }
  /// The elements in a texel.
  [[nodiscard]] size_t lanes() const { return 16 / encoding.bytes; }
  /// Whether the operation has a typed routine.
  [[nodiscard]] bool names(const Operation& operation) const { return routines.contains(operation.name); }
  /// Whether it has any routine. If not, its Ex routine must refuse the type.
  [[nodiscard]] bool has(const Operation& operation) const;
  [[nodiscard]] DeviceFunction exRoutine(const Operation& operation) const {
    return operation.ex->withFirst(id);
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

}  // namespace accuracy
