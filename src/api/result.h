// Delivers a reduction's result to a device address without waiting, or to a host address by waiting.
#pragma once

#include <cstring>

#include "api/call.h"
#include "kernels/elementwise.h"
#include "transfers/results.h"

namespace glblas::api {

/// The words of a result on the device, or nothing for one on the host.
inline std::optional<View> placeResult(Call& call, const void* result, NumberType type) {
  if (result == nullptr) refuse("result is NULL, but must be a host or device address");
  if (!Registry::instance().isDeviceAddress(result)) return std::nullopt;
  // It is written after everything has been read, so it may be an element of an input.
  return call.input(NAMED(result), View::vector(type, 1)).asWords();
}

/// `reduction(Device&, const View& words)` writes the result.
template <class Reduction>
void deliverResult(Call& call, const void* result, NumberType type, const Reduction& reduction) {
  if (const std::optional<View> words = placeResult(call, result, type)) {
    // A whole view would not fit the command.
    call.submit([reduction, storage = words->storage, offset = words->offset, type](Device& device) {
      reduction(device, View::vector(kWord, type.words()).in(storage, offset));
    });
  } else {
    transfers::fetchResult(call.handle(), const_cast<void*>(result), type.words(), std::cref(reduction));
  }
}

/// For a result that the host knows, and whose words are all alike.
inline void deliverValue(Call& call, const void* result, NumberType type, const Scalar& value) {
  if (const std::optional<View> words = placeResult(call, result, type)) {
    call.submit([words = *words, value](Device& device) { kernels::fill(device, words, value); });
  } else {
    const Scalar typed = value.as(type);
    std::memcpy(const_cast<void*>(result), typed.words().data(), typed.words().size_bytes());
  }
}

}  // namespace glblas::api
