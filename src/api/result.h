// Delivers a reduction's result to a device address without waiting, or to a host address by waiting.
#pragma once

#include <cstring>

#include "api/call.h"
#include "blas/elements.h"
#include "blas/transfers.h"

namespace glblas::api {

/// `reduction(Device&, const View& result)` writes `floats` words. If there is nothing to reduce, the result
/// is `emptyValue` in each word.
template <class Reduction>
void deliverResult(Call& call, void* result, int64_t floats, bool isEmpty, float emptyValue,
                   const Reduction& reduction) {
  if (result == nullptr) refuse("result is NULL, but must be a host or device address");
  if (Registry::instance().isDeviceAddress(result)) {
    // It is written after everything has been read, so it may be an element of an input.
    const View words = call.input(NAMED(result), View::vector(floats));
    if (words.offset % floats != 0)
      refuse("result is ", words.offset * kFloatBytes,
             " bytes into its allocation, but a double must be at a multiple of 8");
    if (isEmpty) {
      call.submit([=](Device& device) { blas::fill(device, words, emptyValue); });
    } else {
      call.submit([=](Device& device) { reduction(device, words); });
    }
  } else if (isEmpty) {
    const std::array words{emptyValue, emptyValue};
    std::memcpy(result, words.data(), bytesOf(floats));
  } else {
    blas::fetchResult(call.handle(), result, floats, std::cref(reduction));
  }
}

}  // namespace glblas::api
