#include "device.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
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

Buffer::Buffer(const Encoding& encoding, size_t count)
    : encoding_(encoding),
      count_(count),
      memory_(static_cast<std::byte*>(glblasMalloc(handle(), count * encoding.bytes)), glblasFree) {
  if (!memory_) throw std::runtime_error(glblasGetLastError());
}

Buffer::Buffer(const Image& image) : Buffer(image.encoding(), image.count()) {
  upload(image.bytes());
}

void Buffer::upload(std::span<const std::byte> from) const {
  must(glblasMemcpy(at(0), from.data(), from.size(), glblasMemcpyHostToDevice));
}

void Buffer::download(std::span<std::byte> to) const {
  must(glblasMemcpy(to.data(), at(0), to.size(), glblasMemcpyDeviceToHost));
}

Image Buffer::read() const {
  Image image = Image::zeros(encoding_, count_);
  download(image.bytes());
  return image;
}

Array::Array(const Floats& values) : Array(values.size()) {
  write(values);
}

void Array::write(const Floats& values) const {
  buffer_.upload(std::as_bytes(std::span(values)));
}

Floats Array::read() const {
  Floats values(buffer_.count());
  buffer_.download(std::as_writable_bytes(std::span(values)));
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
  makeGuards(kEncodingOf<float>, std::as_writable_bytes(std::span(values)));
  return values;
}

std::string bitDifference(std::span<const float> actual, std::span<const float> expected) {
  return bitDifference(kEncodingOf<float>, std::as_bytes(actual), std::as_bytes(expected));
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
