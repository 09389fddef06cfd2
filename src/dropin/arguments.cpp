#include "dropin/arguments.h"

#include "core/text.h"
#include "dropin/scalars.h"

namespace glblas::dropin {
namespace {

Value readFortran(Parameter parameter, const void* address) {
  if (isArray(parameter) || isScalar(parameter)) return Value(address);
  if (!isOption(parameter)) return Value(*static_cast<const int*>(address));
  const Choices choices = choicesOf(parameter);
  const size_t index =
      choices.letters.find(static_cast<char>(*static_cast<const char*>(address) & ~kCaseBit));
  return Value(index == std::string_view::npos ? 0 : choices.firstValue + static_cast<int>(index));
}

}  // namespace

std::string symbolOf(const char* routine, Interface interface) {
  return interface == Interface::kCblas ? concat("cblas_", routine) : concat(routine, "_");
}

Arguments::Arguments(const Routine& routine, Interface interface, std::span<const Value> values)
    : routine_(routine), interface_(interface) {
  if (takesLayout(routine, interface)) {
    layout_ = values.front().integer;
    values = values.subspan(1);
    if (layout_ != kRowMajor && layout_ != kColMajor) badPosition_ = 1;
  }
  for (size_t index = 0; index < values.size(); ++index) {
    const Parameter parameter = routine.parameters[index];
    values_[parameter] =
        interface == Interface::kFortran ? readFortran(parameter, values[index].address) : values[index];
    if (values_[parameter].address != nullptr) {
      // A freed device address fails here. It goes on to the native routine, which says what is wrong.
      glblasPointerInfo_t info{};
      isOnDevice_[parameter] =
          glblasGetPointerInfo(array(parameter), &info) != GLBLAS_STATUS_SUCCESS || info.isDevice != 0;
      if (info.isDevice != 0) handle_ = info.handle;
    } else if (routine.level > 1) {
      check(parameter);
    }
  }
}

void Arguments::check(Parameter parameter) {
  const int value = (*this)[parameter];
  if (isOption(parameter)) {
    const Choices choices = choicesOf(parameter);
    if (value < choices.firstValue || value >= choices.firstValue + std::ssize(choices.letters))
      reject(parameter);
  }
  if ((isSize(parameter) && value < 0) || ((parameter == kIncx || parameter == kIncy) && value == 0))
    reject(parameter);
}

float Arguments::scalar(Parameter parameter, float ifAbsent) const {
  if (!routine_.has(parameter)) return ifAbsent;
  float value = values_[parameter].real;
  if (interface_ == Interface::kFortran) copyScalars(&value, array(parameter), 1);
  return value;
}

float* Arguments::array(Parameter parameter) const {
  return static_cast<float*>(const_cast<void*>(values_[parameter].address));
}

void Arguments::reject(Parameter parameter) {
  const int position = routine_.positionOf(parameter) + (takesLayout(routine_, interface_) ? 1 : 0);
  if (badPosition_ == 0 || position < badPosition_) badPosition_ = position;
}

std::string Arguments::describe() const {
  constexpr std::array kSizeNames{"m", "n", "k", "kl", "ku"};
  std::string text = symbolOf(routine_.name, interface_);
  for (const Parameter parameter : routine_.parameters) {
    if (isSize(parameter)) text += concat(" ", kSizeNames[parameter - kM], "=", (*this)[parameter]);
  }
  return text;
}

}  // namespace glblas::dropin
