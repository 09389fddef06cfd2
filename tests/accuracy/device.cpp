#include "device.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace accuracy {
namespace {

glblasHandle_t innermost = nullptr;

glblasHandle_t create(const glblasOptions_t& options) {
  glblasHandle_t created = nullptr;
  must(glblasCreateWithOptions(&created, &options));
  return created;
}

}  // namespace

void must(glblasStatus_t status) {
  if (status != GLBLAS_STATUS_SUCCESS) throw std::runtime_error(glblasGetLastError());
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): no test sets one
  return value == nullptr ? "" : value;
}

double numberIn(const char* name, double otherwise) {
  const std::string text = variable(name);
  return text.empty() ? otherwise : std::stod(text);
}

uint64_t seed() {
  return static_cast<uint64_t>(numberIn("GLBLAS_TEST_SEED", 0));
}

glblasHandle_t handle() {
  if (innermost != nullptr) return innermost;
  static glblasHandle_t shared = create({});
  return shared;
}

glblasDeviceInfo_t handleInfo() {
  glblasDeviceInfo_t info{};
  must(glblasGetHandleInfo(handle(), &info));
  return info;
}

Handle::Handle(const glblasOptions_t& options) : outer_(std::exchange(innermost, create(options))) {}

Handle::~Handle() {
  glblasDestroy(std::exchange(innermost, outer_));
}

Array::Array(size_t count)
    : memory_(static_cast<float*>(glblasMalloc(handle(), count * sizeof(float))), glblasFree), count_(count) {
  if (!memory_) throw std::runtime_error(glblasGetLastError());
}

Array::Array(const Floats& values) : Array(values.size()) {
  write(values);
}

void Array::write(const Floats& values) const {
  must(glblasMemcpy(*this, values.data(), values.size() * sizeof(float), glblasMemcpyHostToDevice));
}

Floats Array::read() const {
  Floats values(count_);
  must(glblasMemcpy(values.data(), *this, count_ * sizeof(float), glblasMemcpyDeviceToHost));
  return values;
}

double treeRoundings(int terms) {
  return std::min<double>(terms, 16 + std::log2(terms + 1.0));
}

Floats repeated(const Floats& period, size_t count) {
  Floats values(count);
  for (size_t first = 0; first < count; first += period.size())
    std::copy_n(period.begin(), std::min(period.size(), count - first), &values[first]);
  return values;
}

Floats guards(size_t count) {
  Floats values(count);
  uint32_t serial = 0;
  for (float& value : values) value = std::bit_cast<float>(0x7fc00000U | (++serial & 0x3fffffU));
  return values;
}

std::string bitDifference(std::span<const float> actual, std::span<const float> expected) {
  if (actual.size() != expected.size()) return "the lengths differ";
  if (actual.empty() || std::memcmp(actual.data(), expected.data(), actual.size_bytes()) == 0) return "";
  size_t index = 0;
  while (bitsOf(actual[index]) == bitsOf(expected[index])) ++index;
  std::ostringstream text;
  text << "float " << index << " is " << actual[index] << " and not " << expected[index] << std::hex
       << " (bits " << bitsOf(actual[index]) << ", " << bitsOf(expected[index]) << ")";
  return text.str();
}

Floats Random::patterns(size_t count) {
  constexpr uint32_t kExponent = 0x7f800000;
  Floats values(count);
  for (float& value : values) {
    const auto bits = static_cast<uint32_t>(next());
    const std::array choices{bits,          bits,        bits & ~kExponent, bits | kExponent,
                             bits ^ 0x100U, bits << 31U, bits & 0xffU,      bits << 31U | kExponent};
    value = std::bit_cast<float>(choices[below(choices.size())]);
  }
  return values;
}

}  // namespace accuracy
