#include "core/scalar.h"

#include <cmath>
#include <cstring>

namespace glblas {

static_assert(std::endian::native == std::endian::little,
              "a double's sign is taken to be in its second word");

constexpr uint32_t kSign = 0x80000000;

Scalar Scalar::read(NumberType type, const void* address) {
  Scalar scalar = 0;
  scalar.type_ = type;
  for (size_t word = 0; word < scalar.words().size(); ++word)
    std::memcpy(&scalar.words_[word], static_cast<const char*>(address) + word * kWordBytes, kWordBytes);
  return scalar;
}

Scalar Scalar::negated() const {
  Scalar result = *this;
  const auto partWords = static_cast<size_t>(type_.real().words());
  for (size_t last = partWords - 1; last < words().size(); last += partWords) result.words_[last] ^= kSign;
  return result;
}

Scalar Scalar::conjugatedIf(bool condition) const {
  Scalar result = *this;
  if (condition && type_.isComplex()) result.words_[words().size() - 1] ^= kSign;
  return result;
}

bool Scalar::isNormal() const {
  const auto isPartNormal = [&](size_t index) {
    return type_.real() == kFloat ? std::isnormal(static_cast<float>(part(index)))
                                  : std::isnormal(part(index));
  };
  return isPartNormal(0) || isPartNormal(1);
}

Scalar Scalar::converted(NumberType type) const {
  const std::array wide{part(0), part(1)};
  const std::array narrow{static_cast<float>(wide[0]), static_cast<float>(wide[1])};
  return type.real() == kFloat ? read(type, narrow.data()) : read(type, wide.data());
}

}  // namespace glblas
