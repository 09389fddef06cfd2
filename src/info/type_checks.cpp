#include "type_checks.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <random>

namespace {

template <class T>
using RealOf = decltype(std::abs(T{}));

/// From 1 to 2 in each part, with every digit in use. Two in three of the doubles have a low word that would
/// be a subnormal or a NaN as a float.
template <class T>
std::vector<T> denseValues(size_t count, std::mt19937_64& random) {
  const auto part = [&](size_t index) {
    constexpr uint64_t kFloatExponent = 0x7f800000;
    uint64_t bits = std::bit_cast<uint64_t>(1.0) | random() >> 12U;
    if (index % 3 == 1) bits &= ~kFloatExponent;
    if (index % 3 == 2) bits |= kFloatExponent;
    return static_cast<RealOf<T>>(std::bit_cast<double>(bits));
  };
  std::vector<T> values(count);
  for (size_t index = 0; index < count; ++index) {
    values[index] = part(index);
    if constexpr (!std::floating_point<T>) values[index].imag(part(index + 1));
  }
  return values;
}

/// To 16 roundings, which are shared between the device and the host. A double that has only a float's
/// digits is wrong by millions.
template <class T>
bool isNear(T found, T wanted) {
  return std::abs(found - wanted) <= 8 * std::numeric_limits<RealOf<T>>::epsilon() * std::abs(wanted);
}

/// Three calls, since each compiles a program: a product, a quotient and a root.
template <class T>
const char* findFault(const glblas::Handle& handle) {
  constexpr int kLength = 8;
  constexpr glblasDataType_t kType = glblas::kDataTypeOf<T>;
  std::mt19937_64 random(1);
  const std::vector<T> values = denseValues<T>(kLength, random);
  // The inputs are worked back from these, so that the awkward words are stored as well as loaded.
  const std::vector<T> answers = denseValues<T>(kLength, random);
  const T alpha = answers[1] / RealOf<T>{8};
  std::vector<T> addends(kLength);
  std::vector<T> dividends(kLength);
  RealOf<T> squares = 0;
  for (size_t index = 0; index < kLength; ++index) {
    addends[index] = answers[index] - alpha * values[index];
    dividends[index] = answers[index] * values[index];
    squares += std::norm(values[index]);
  }

  const glblas::VectorOf<T> x(handle, values);
  glblas::VectorOf<T> y(handle, addends);
  glblas::axpy(alpha, x, y);
  if (!std::ranges::equal(y.download(), answers, isNear<T>)) return "axpy gave a wrong result.";

  // x is a diagonal matrix, as a band.
  y.upload(dividends);
  glblas::check(glblasTbsvEx(kType, GLBLAS_FILL_MODE_LOWER, GLBLAS_OP_N, GLBLAS_DIAG_NON_UNIT, kLength, 0,
                             x.data(), 1, y.data(), 1));
  if (!std::ranges::equal(y.download(), answers, isNear<T>)) return "tbsv gave a wrong quotient.";

  RealOf<T> norm = 0;
  glblas::check(glblasNrm2Ex(kType, kLength, &norm, x.data(), 1));
  return isNear(norm, std::sqrt(squares)) ? nullptr : "nrm2 gave a wrong root.";
}

template <class T>
constexpr CheckedType checked(const char* name) {
  return {glblas::kDataTypeOf<T>, name, findFault<T>};
}

}  // namespace

std::span<const CheckedType> checkedTypes() {
  static constexpr std::array kTypes{checked<float>("float"), checked<double>("double"),
                                     checked<std::complex<float>>("complex float"),
                                     checked<std::complex<double>>("complex double")};
  return kTypes;
}
