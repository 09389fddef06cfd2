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
  text << encoding.text(encoding.load(element)) << " (bits " << std::hex << std::setfill('0');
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

std::string Encoding::text(Number value) const {
  std::ostringstream out;
  // Enough digits to tell neighbouring elements apart.
  out.precision(bytes == parts * sizeof(float) ? 9 : 17);
  out << value.real();
  if (parts == 2) out << std::showpos << value.imag() << 'i';
  return out.str();
}

void makeGuards(const Encoding& encoding, std::span<std::byte> elements) {
  // The low bits of a quiet NaN's first word are free at any width.
  constexpr uint32_t kPayload = 0x3fffff;
  constexpr double kQuiet = std::numeric_limits<double>::quiet_NaN();
  for (size_t first = 0; first < elements.size(); first += encoding.bytes)
    encoding.store(&elements[first], {kQuiet, kQuiet});
  uint32_t serial = 0;
  const size_t partBytes = encoding.bytes / encoding.parts;
  for (size_t first = 0; first < elements.size(); first += partBytes) {
    const uint32_t word = wordAt(&elements[first]) | (++serial & kPayload);
    std::memcpy(&elements[first], &word, sizeof word);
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

Numbers Image::values() const {
  Numbers all(count());
  for (size_t index = 0; index < all.size(); ++index) all[index] = (*this)[index];
  return all;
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
