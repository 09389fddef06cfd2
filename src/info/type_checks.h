// The types of element, each with a brief check that a driver computes it to full precision.
#pragma once

#include <glblas.hpp>

struct CheckedType {
  glblasDataType_t code;
  const char* name;
  /// Says what the first wrong result was, or gives null.
  const char* (*findFault)(const glblas::Handle& handle);
};

std::span<const CheckedType> checkedTypes();
