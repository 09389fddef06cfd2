#include "dropin/scalars.h"

#include "dropin/launch.h"

namespace glblas::dropin {

bool isHostAddress(const float* address) {
  glblasPointerInfo_t info;
  return glblasGetPointerInfo(address, &info) == GLBLAS_STATUS_SUCCESS && info.isDevice == 0;
}

void copyScalars(float* to, const float* from, size_t count) {
  if (isHostAddress(to) && isHostAddress(from)) {
    std::copy_n(from, count, to);
  } else {
    require(glblasMemcpy(to, from, count * sizeof(float), glblasMemcpyInfer));
  }
}

void findRotation(const Arguments& arguments) {
  const bool isModified = arguments.routine().operation == kRotmg;
  const std::array parameters{kA, kB, kX, isModified ? kParam : kY};
  // One float for each, and four more for srotmg's param.
  std::array<float, 8> values{};
  const auto countOf = [&](size_t index) -> size_t { return parameters[index] == kParam ? 5 : 1; };
  for (size_t index = 0; index < parameters.size(); ++index)
    copyScalars(&values[index], arguments.array(parameters[index]), countOf(index));
  require(isModified
              ? glblasSrotmg(values.data(), &values[1], &values[2], arguments.scalar(kAlpha, 0), &values[3])
              : glblasSrotg(values.data(), &values[1], &values[2], &values[3]));
  for (size_t index = 0; index < parameters.size(); ++index)
    copyScalars(arguments.array(parameters[index]), &values[index], countOf(index));
}

}  // namespace glblas::dropin
