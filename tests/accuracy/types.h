// The types of element that the sweeps and the refusals run for. Each is one definition in types.cpp.
#pragma once

#include "device.h"
#include "referees.h"

namespace accuracy {

using DeviceFunction = Function<glblasStatus_t>;

#define GLBLAS_FUNCTION(name) ::accuracy::DeviceFunction("glblas" #name, glblas##name)

struct ElementType {
  const char* name;
  glblasDataType_t id;
  Encoding encoding;
  /// The largest relative error of one rounding.
  double roundoff;
  const Referees& referees;
  /// The typed routine of each operation. Sweeps skip the others, whose Ex routines must refuse the type.
  std::map<std::string, DeviceFunction> routines;

  [[nodiscard]] bool has(const std::string& operation) const { return routines.contains(operation); }
};

const std::vector<ElementType>& elementTypes();

/// A routine apart from its type.
struct Operation {
  explicit Operation(const char* operationName, std::optional<DeviceFunction> exRoutine = {});

  std::string name;
  std::optional<DeviceFunction> ex;
};

#define OPERATION(name) ::accuracy::Operation(#name, GLBLAS_FUNCTION(name##Ex))

}  // namespace accuracy
