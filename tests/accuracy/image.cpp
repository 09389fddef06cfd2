#include "image.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iomanip>
#include <limits>
#include <sstream>

namespace accuracy {
namespace {

uint32_t wordAt(const std::byte* address) {
  uint32_t word = 0;
  std::memcpy(&word, address, sizeof word);
  return word;
}

std::string describe(const Encoding& encoding, const std::byte* element) {
  std::ostringstream text;
  text << encoding.load(element) << " (bits " << std::hex << std::setfill('0');
  for (size_t end = encoding.bytes; end > 0; end -= sizeof(uint32_t))
    text << std::setw(8) << wordAt(element + end - sizeof(uint32_t));
  return text.str() + ")";
}

}  // namespace

Number Encoding::rounded(Number value) const {
  std::array<std::byte, sizeof(Number)> element{};
  store(element.data(), value);
  return load(element.data());
}

void makeGuards(const Encoding& encoding, std::span<std::byte> elements) {
  // The low bits of a quiet NaN's first word are free at any width.
  constexpr uint32_t kPayload = 0x3fffff;
  uint32_t serial = 0;
  for (size_t first = 0; first < elements.size(); first += encoding.bytes) {
    std::byte* element = &elements[first];
    encoding.store(element, std::numeric_limits<Number>::quiet_NaN());
    const uint32_t word = wordAt(element) | (++serial & kPayload);
    std::memcpy(element, &word, sizeof word);
  }
}

std::string bitDifference(const Encoding& encoding, std::span<const std::byte> actual,
                          std::span<const std::byte> expected) {
  if (actual.size() != expected.size()) return "the lengths differ";
  if (actual.empty() || std::memcmp(actual.data(), expected.data(), actual.size()) == 0) return "";
  const auto byte = std::ranges::mismatch(actual, expected).in1 - actual.begin();
  const size_t index = static_cast<size_t>(byte) / encoding.bytes;
  return "element " + std::to_string(index) + " is " + describe(encoding, &actual[index * encoding.bytes]) +
         " and not " + describe(encoding, &expected[index * encoding.bytes]);
}

Image Image::guards(const Encoding& encoding, size_t count) {
  Image image(encoding, count);
  makeGuards(encoding, image.bytes());
  return image;
}

Image Image::of(const Encoding& encoding, const Numbers& values) {
  Image image(encoding, values.size());
  for (size_t index = 0; index < values.size(); ++index) image.set(index, values[index]);
  return image;
}

}  // namespace accuracy
