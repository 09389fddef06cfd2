#include "dropin/request.h"

#include "dropin/invoke.h"

namespace glblas::dropin {
namespace {

void fetchScalars(void* to, const void* from, const Parameter& parameter, NumberType type) {
  if (isHostAddress(from)) {
    std::memcpy(to, from, type.bytesOf(parameter.count()));
  } else {
    require(glblasMemcpy(to, from, type.bytesOf(parameter.count()), glblasMemcpyDeviceToHost));
  }
}

Value nativeValue(Role role, Interface interface, Value given) {
  if (isAddress(role)) return given;
  if (interface == kFortran)
    given =
        isOption(role) ? *static_cast<const char*>(given.address) : *static_cast<const int*>(given.address);
  return isOption(role) ? nativeOption(role, interface, given.integer) : given;
}

}  // namespace

bool isHostAddress(const void* address) {
  glblasPointerInfo_t info;
  return glblasGetPointerInfo(address, &info) == GLBLAS_STATUS_SUCCESS && info.isDevice == 0;
}

Request::Request(const Export& exported, std::span<const Value> passed) : exported_(exported) {
  auto next = passed.begin();
  if (takesLayout(exported.routine, exported.interface)) layout_ = next++->integer;
  for (const Parameter& parameter : exported.routine.signature.parameters()) {
    const Value value =
        values_.add(parameter.role != kResult ? nativeValue(parameter.role, exported.interface, *next++)
                    : exported.storesResult() ? passed.back()
                                              : Value());
    if (!isAddress(parameter.role) || value.address == nullptr) continue;
    // A freed device address fails here. It goes on to the native routine, which says what is wrong.
    glblasPointerInfo_t info{};
    isOnDevice_[values_.size() - 1] =
        glblasGetPointerInfo(value.address, &info) != GLBLAS_STATUS_SUCCESS || info.isDevice != 0;
    if (info.isDevice != 0 && (isArray(parameter.role) || handle_ == nullptr)) handle_ = info.handle;
  }
}

Task Request::readTask() {
  const Routine& routine = exported_.routine;
  if (routine.operation == Operation::kOnScalars) return {&routine, exported_.type};
  const Arguments arguments{routine, exported_.type, values_, fetchScalars, layout_ == kRowMajor};
  Reader reader(arguments);
  Task task = reader.readTask();
  for (const Role array : kArrays)
    task[array].isOnDevice = !task[array].empty() && isOnDevice_[routine.signature.positionOf(array) - 1];
  const std::optional<Fault>& fault = reader.fault();
  if (fault && routine.level > 1) badPosition_ = static_cast<int>(exported_.positionOf(fault->role));
  if (layout_ != kRowMajor && layout_ != kColMajor) badPosition_ = 1;
  return task;
}

Number Request::deliver(Number result) const {
  if (exported_.routine.result == Result::kIndex && exported_.interface == kCblas)
    return std::max(result.real() - 1, 0.0);
  if (!exported_.storesResult()) return result;
  const size_t index = exported_.routine.signature.positionOf(kResult) - 1;
  void* to = const_cast<void*>(values_[index].address);
  const Scalar scalar = Scalar::read(kComplexDouble, &result).as(exported_.type);
  const std::span words = scalar.words();
  if (isOnDevice_[index]) {
    require(glblasMemcpy(to, words.data(), words.size_bytes(), glblasMemcpyHostToDevice));
  } else {
    std::memcpy(to, words.data(), words.size_bytes());
  }
  return result;
}

std::string Request::describe() const {
  std::string text = exported_.name();
  const Value* value = values_.begin();
  for (const Parameter& parameter : exported_.routine.signature.parameters()) {
    if (isSize(parameter.role)) text += concat(" ", parameter.name, "=", value->integer);
    ++value;
  }
  return text;
}

}  // namespace glblas::dropin
