// What this suite's files share. Values are small integers, so results are exact and compared bit for bit.
#pragma once

#include <glblas.hpp>

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <random>

#include "support/catch.h"

using Floats = std::vector<float>;

/// One for the whole run, so that the built-in programs compile once.
inline const glblas::Handle& usualHandle() {
  static const glblas::Handle handle;
  return handle;
}

/// Takes a GPU's paths on any driver, and cuts even small jobs and copies in many parts.
inline const glblas::Handle& crampedHandle() {
  static const glblas::Handle handle({.tuning = "gpu, scratch_floats=1024, staging_floats=256"});
  return handle;
}

/// Tests that cannot do with one handle are tagged [handles].
inline const glblas::Handle& handleFor(bool isCramped) {
  return isCramped && std::getenv("GLBLAS_TEST_ONE_HANDLE") == nullptr ? crampedHandle() : usualHandle();
}

/// From -8 to 8.
inline Floats smallIntegers(int count, unsigned seed = 1) {
  std::minstd_rand generator(seed);
  Floats values(static_cast<size_t>(count));
  for (float& value : values) value = static_cast<float>(generator() % 17) - 8;
  return values;
}

/// What a kernel's read gives.
inline float elementOrZero(const float* array, int length, int index) {
  return index >= 0 && index < length ? array[index] : 0;
}

inline void requireSameBits(std::span<const float> found, std::span<const float> wanted) {
  REQUIRE(found.size() == wanted.size());
  size_t index = 0;
  while (index < found.size() &&
         std::bit_cast<uint32_t>(found[index]) == std::bit_cast<uint32_t>(wanted[index]))
    ++index;
  if (index < found.size())
    FAIL("element " << index << " is " << found[index] << " and should be " << wanted[index]);
}

/// The call must have failed with this status, and with a sentence that has these words.
inline void requireFailure(glblasStatus_t status, const std::string& words,
                           glblasStatus_t wanted = GLBLAS_STATUS_INVALID_VALUE) {
  const std::string sentence = glblasGetLastError();
  CAPTURE(sentence, words);
  REQUIRE(status == wanted);
  REQUIRE(sentence.contains(words));
}

template <class Action>
glblasStatus_t statusOf(const Action& action) {
  try {
    action();
    return GLBLAS_STATUS_SUCCESS;
  } catch (const glblas::Error& error) {
    return error.status();
  }
}

inline const std::string kSumFunctions =
    "\nfloat combine(float a, float b) { return a + b; }\nfloat identity() { return 0.0; }\n";
